#include "Report/JSONWriter.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace inclint {

JSONWriter::~JSONWriter() { Out << '\n'; }

void JSONWriter::text(StringRef Text) {
  raw_ostream &Raw = rawValueBegin();
  Raw << '"';
  for (StringRef Whole = Text; !Text.empty();) {
    StringRef Plain = Text.take_while([](char C) {
      return llvm::isPrint(C) && C != '"' && C != '\\' && C != '[';
    });
    Raw << Plain;
    StringRef Before = Text = Text.drop_front(Plain.size());
    if (Text.empty())
      break;
    uint32_t Point = takeCodePoint(Text).value_or(0xFFFD);
    if (Point == '"' || Point == '\\' || Point == '\n')
      Raw << '\\' << (Point == '\n' ? 'n' : static_cast<char>(Point));
    else if (isUnsafeCodePoint(Point) || Point == 0xFFFD ||
             (Point == '[' && endsWith(Whole.drop_back(Before.size()), "##")))
      Raw << llvm::format("\\u%04x", Point);
    else
      Raw << Before.drop_back(Text.size());
  }
  Raw << '"';
  rawValueEnd();
}

void JSONWriter::text(StringRef Key, StringRef Text) {
  attributeBegin(Key);
  text(Text);
  attributeEnd();
}

void JSONWriter::textOrNull(StringRef Key, StringRef Text) {
  if (Text.empty())
    attribute(Key, nullptr);
  else
    text(Key, Text);
}

void JSONWriter::document(const Places &Paths, function_ref<void()> Contents) {
  object([&] {
    attribute("version", 1);
    text("root", Paths.Root);
    text("directory", Paths.Directory);
    Contents();
  });
}

} // namespace inclint
