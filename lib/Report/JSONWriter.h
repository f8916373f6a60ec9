#ifndef INCLINT_REPORT_JSONWRITER_H
#define INCLINT_REPORT_JSONWRITER_H

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Report/Findings.h"
#include "llvm/Support/JSON.h"
#include <functional>

namespace inclint {

/// LLVM's streaming writer, with the helpers that keep its output valid
/// whatever bytes a name holds.
class JSONWriter : public llvm::json::OStream {
public:
  explicit JSONWriter(raw_ostream &Out, unsigned Indent = 2)
      : OStream(Out, Indent), Out(Out) {}
  ~JSONWriter();

  /// Writes any bytes as a string in which nothing can act as a terminal escape
  /// or a CI command.
  void text(StringRef Text);
  void text(StringRef Key, StringRef Text);
  /// As text(), but null if \p Text is empty.
  void textOrNull(StringRef Key, StringRef Text);
  void number(StringRef Key, uint64_t Value) {
    attribute(Key, static_cast<int64_t>(Value));
  }

  /// Writes an array with an object for each of \p Items.
  template <typename Range, typename Writer>
  void objects(StringRef Key, const Range &Items, Writer WriteKeys) {
    attributeArray(Key, [&] {
      for (const auto &Item : Items)
        object([&] { WriteKeys(Item); });
    });
  }
  /// The same with an array for each.
  template <typename Range, typename Writer>
  void rows(StringRef Key, const Range &Items, Writer WriteColumns) {
    attributeArray(Key, [&] {
      for (const auto &Item : Items)
        array([&] { WriteColumns(Item); });
    });
  }
  /// Writes an array with the text that \p TextOf gives for each of \p Items.
  template <typename Range,
            typename Namer = std::function<StringRef(StringRef)>>
  void texts(
      StringRef Key, const Range &Items,
      Namer TextOf = [](StringRef Text) { return Text; }) {
    attributeArray(Key, [&] {
      for (const auto &Item : Items)
        text(TextOf(Item));
    });
  }

  /// Writes one of inclint's own documents: `version`, `root` and `directory`,
  /// and then what \p Contents writes.
  void document(const Places &Paths, function_ref<void()> Contents);

private:
  raw_ostream &Out;
};

} // namespace inclint

#endif // INCLINT_REPORT_JSONWRITER_H
