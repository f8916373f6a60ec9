#include "Driver/Exploring.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

void checkCommandOptions(const Options &Opts, Console &Terminal) {
  using C = Command;
  auto OnlyFor = [&](StringRef Name, bool IsGiven, ArrayRef<Command> Commands,
                     StringRef Those) {
    if (IsGiven && !llvm::is_contained(Commands, Opts.Run))
      Terminal.error(Name + " is an option of " + Those + " only");
  };
  OnlyFor("-o", !Opts.OutputFile.empty(),
          {C::Why, C::Cost, C::Graph, C::Report},
          "'why', 'cost', 'graph' and 'report'");
  OnlyFor("--chains", Opts.Chains.has_value(), C::Why, "'inclint why'");
  OnlyFor("--top", Opts.Top.has_value(), {C::Cost, C::Report},
          "'cost' and 'report'");
  OnlyFor("--depth", Opts.Depth.has_value(), {C::Graph, C::Init},
          "'graph' and 'init'");
  for (auto [Name, IsGiven] :
       {std::pair("--by", !Opts.GroupBy.empty()),
        std::pair("--focus", !Opts.Focus.empty()),
        std::pair("--reverse", Opts.Reverse),
        std::pair("--max-nodes", Opts.MaxNodes.has_value())})
    OnlyFor(Name, IsGiven, C::Graph, "'inclint graph'");
}

StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal) {
  if (Given.empty() || llvm::is_contained(Known, Given))
    return Given.empty() ? Known[0] : Given;
  std::string Hint = didYouMean(Given, Known);
  Terminal.error(
      "unknown " + What + " " + quote(Given) +
      (Hint.empty() ? "; the choices are " + llvm::join(Known, ", ") : Hint));
  return "";
}

size_t rowsToShow(const Options &Opts, size_t Default) {
  size_t Rows = Opts.Top ? *Opts.Top : Default;
  return Rows ? Rows : SIZE_MAX;
}

bool namesWholeProject(const Project &Where) {
  return llvm::any_of(
      Where.Named, [&](StringRef Path) { return isUnder(Where.Root, Path); });
}

Named lookUp(const Snapshot &State, const View &In, StringRef Name) {
  return resolveName(In, State.Settings, State.members(), Name,
                     realPath(Name, State.Where.Directory));
}

bool requireOneMeaning(Workspace &Work, const View &In, StringRef Name,
                       const Named &Found) {
  constexpr size_t MostShown = 20;
  size_t Count = Found.Meanings.size();
  if (Count == 0) {
    std::vector<StringRef> Known;
    for (FileId F = 0; F < In.G.Files.size(); ++F)
      if (In.holds(F))
        Known.push_back(baseName(In.G.Files[F].Path));
    Work.Terminal.error(
        "no file, directory or component in the graph is called " +
        quote(Name) + didYouMean(baseName(Name), Known));
  } else if (Count > 1) {
    Work.Terminal.error(quote(Name) +
                        " is ambiguous; it could be any of these " +
                        Twine(Count) + ":");
    Work.Terminal.flush();
    for (StringRef Path :
         ArrayRef<std::string>(Found.Meanings).take_front(MostShown))
      Work.Terminal.say("  " + quote(shortPath(Path, Work.Where.Directory)));
    if (Count > MostShown)
      Work.Terminal.say("  and " + std::to_string(Count - MostShown) + " more");
  }
  return Count == 1;
}

void emit(Workspace &Work, Snapshot &State,
          function_ref<void(raw_ostream &)> Print) {
  StringRef Path = Work.Opts.OutputFile;
  if (Path.empty() || Path == "-")
    return Print(Work.Terminal.out());
  if (!State.checkOutput(Path, Work.Terminal.Errors))
    return;
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  Print(Stream);
  Work.Terminal.save(Path, Stream.str());
}

} // namespace inclint
