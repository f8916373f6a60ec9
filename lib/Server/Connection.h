// JSON-RPC messages on standard input and output, framed as LSP frames them.

#ifndef INCLINT_SERVER_CONNECTION_H
#define INCLINT_SERVER_CONNECTION_H

#include "Basic/LLVM.h"
#include "Server/JSONText.h"
#include "llvm/Support/JSON.h"
#include <chrono>

namespace inclint {

enum class ErrorCode : int32_t {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  NotInitialized = -32002,
  Cancelled = -32800,
};

struct Message {
  /// Null for a notification.
  json::Value Id = nullptr;
  std::string Method;
  json::Value Params = nullptr;
  /// If set, the message is malformed, and Method says how.
  std::optional<ErrorCode> Fault;
  /// If set, it answers a request of ours, with a result or with an error.
  std::optional<bool> Grants;
};

/// A thread reads ahead, so that a burst of edits is checked once and a request
/// can be cancelled while it waits.
class Connection {
public:
  Connection();

  /// The next request or notification; nothing if none comes within \p
  /// Patience, or the input has ended.
  std::optional<Message> receive(std::chrono::milliseconds Patience);
  bool hasEnded() const;
  bool isIdle() const;

  /// Whether the client has cancelled the request \p Id, which is not yet
  /// answered.
  bool isCancelled(const json::Value &Id) const;

  void reply(const json::Value &Id, const JSONText &Result);
  void fail(const json::Value &Id, ErrorCode Code, const Twine &Why);
  void notify(StringRef Method, const JSONText &Params);
  enum class Level : uint8_t { Error = 1, Warning = 2 };
  /// Writes \p Text to the client's log, or shows it to the user.
  void log(Level As, StringRef Text);
  void show(Level As, StringRef Text);
  /// Sends a request, and returns its id.
  std::string ask(StringRef Method, const json::Value &Params);
  /// Waits at most \p Patience for the answer to \p Request.
  void await(const std::string &Request, std::chrono::milliseconds Patience);
  /// Notifies once the client has granted \p Request, and never if it refuses.
  void notifyOnceGranted(std::string Request, StringRef Method,
                         const json::Value &Params);

private:
  struct Inbox;

  /// Sends \p Head, with \p Content under \p Key.
  void send(json::Object Head, StringRef Key, const JSONText &Content);
  void sendGranted();

  /// Shared with the thread, which may still wait for input at the end.
  std::shared_ptr<Inbox> In;
  int64_t Asked = 0;
  struct Waiting {
    std::string Request, Method;
    JSONText Params;
  };
  std::vector<Waiting> Held;
};

} // namespace inclint

#endif // INCLINT_SERVER_CONNECTION_H
