// JSON that is already written out. Each of LLVM's objects takes over 4 KiB, so
// a list that grows with a file is never held as values.

#ifndef INCLINT_SERVER_JSONTEXT_H
#define INCLINT_SERVER_JSONTEXT_H

#include "Basic/JSONText.h"
#include "Basic/LLVM.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

class JSONText {
public:
  /// An empty list.
  JSONText() = default;
  explicit JSONText(const json::Value &Value) : Text() {
    llvm::raw_string_ostream(Text) << Value;
  }

  /// Adds to a list.
  void add(const json::Value &Item) { insert(']', JSONText(Item).Text); }
  /// Adds to an object.
  JSONText &add(StringRef Key, const JSONText &Value) {
    insert('}', JSONText(Key).Text + ":" + Value.Text);
    return *this;
  }

  const std::string &str() const { return Text; }

private:
  void insert(char Closer, StringRef Element) {
    assert(Text.back() == Closer && "not that kind of value");
    Text.pop_back();
    Text.append(Text.size() > 1 ? "," : "").append(Element) += Closer;
  }

  std::string Text = "[]";
};

} // namespace inclint

#endif // INCLINT_SERVER_JSONTEXT_H
