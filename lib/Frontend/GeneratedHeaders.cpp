// A build writes its headers wherever it likes, so only their names are
// compared with those of the generators' inputs.

#include "Frontend/GeneratedHeaders.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

/// For the extension of an input, the names of its outputs; `%` is the rest of
/// its name.
const llvm::StringMap<StringRef> &generators() {
  static const llvm::StringMap<StringRef> Table = {
      {"in", "%"},
      {"cmake", "%"},
      {"cmakein", "%"},
      {"meson", "%"},
      {"template", "%"},
      {"tmpl", "%"},
      {"tpl", "%"},
      {"j2", "%"},
      {"jinja", "%"},
      {"m4", "%"},
      {"hin", "%.h"},
      {"ac", "config.h"},
      {"proto", "%.pb.h %.grpc.pb.h %.pb-c.h %.proto.h %.upb.h %.upbdefs.h "
                "%.upb_minitable.h %.pbobjc.h"},
      {"fbs", "%_generated.h"},
      {"capnp", "%.capnp.h"},
      {"thrift", "%_types.h %_constants.h"},
      {"idl", "%.h"},
      {"asn1", "%.asn1.h"},
      {"ui", "ui_%.h"},
      {"y", "%.h %.hh %.hpp %.tab.h y.tab.h"},
      {"yy", "%.h %.hh %.hpp %.tab.h %.tab.hh"},
      {"ypp", "%.h %.hpp %.tab.hpp"},
      {"l", "%.h %.lex.h %.yy.h %.lex.c lex.yy.c"},
      {"td", "%.inc %.h.inc %.cpp.inc"},
  };
  return Table;
}

/// \p Name less the mark of a template that stands within it, as in
/// `config.h.cmake.in`, `config.in.h` or `config-cmake.h.in`.
std::string withoutInnerMark(StringRef Name) {
  for (StringRef Mark : {".in.", ".cmake.", "-cmake.", "_cmake."})
    if (size_t At = Name.find(Mark); At != StringRef::npos)
      return (Name.take_front(At) + Name.substr(At + Mark.size() - 1)).str();
  return "";
}

/// Qt's moc writes these for the includer's own class.
bool isMocOutput(StringRef Name) {
  return endsWith(Name, ".moc") ||
         (startsWith(Name, "moc_") && endsWith(Name, ".cpp"));
}

} // namespace

void addGeneratedNames(StringRef Input, llvm::StringSet<> &Names) {
  if (Input.count('.') > 1)
    if (std::string Plain = withoutInnerMark(Input); !Plain.empty()) {
      Names.insert(Plain);
      addGeneratedNames(Plain, Names);
    }
  auto [Stem, Extension] = Input.rsplit('.');
  if (Extension == "c" || Extension == "h")
    return;
  for (StringRef Output : llvm::split(generators().lookup(Extension), ' ')) {
    auto [Prefix, Suffix] = Output.split('%');
    if (!Output.empty())
      Names.insert(Output.contains('%') ? (Prefix + Stem + Suffix).str()
                                        : Output.str());
  }
}

GeneratedHeaders::GeneratedHeaders(const DiscoveredFiles &Walk) {
  for (const DirEntry *Entry : Walk.Entries)
    addGeneratedNames(Entry->name(), Outputs);
  if (!Outputs.empty())
    for (const DirEntry *Directory : Walk.Directories)
      Directories.insert(Directory->name());
}

void GeneratedHeaders::mark(IncludeGraph &G) const {
  // `<openssl/config.h>` is not made from the project's `config.h.in`.
  auto MayBeOwn = [&](const Include &I) {
    return I.How != Via::External || !I.Spelling.contains('/') ||
           Directories.contains(baseName(parentPath(I.Spelling)));
  };
  constexpr size_t Grain = 1 << 14;
  parallelFor(G.Includes.size(), Grain, [&](size_t Id, unsigned) {
    Include &I = G.Includes[Id];
    if (I.To != NoFile || I.Form.Nameless || I.Form.Next)
      return;
    StringRef Name = baseName(I.Spelling);
    I.Doubt.Generated =
        isMocOutput(Name) || (Outputs.contains(Name) &&
                              !isStandardHeader(I.Spelling) && MayBeOwn(I));
  });
}

} // namespace inclint
