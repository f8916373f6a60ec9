#include "Server/Connection.h"
#include "Basic/JSONText.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Text.h"
#include "Server/JSONText.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace inclint {
namespace {

Message malformed(ErrorCode Code, const Twine &Why, json::Value Id = nullptr) {
  return {std::move(Id), Why.str(), nullptr, Code};
}

Message parseMessage(StringRef Text) {
  // A client may send back thousands, which are of no use here.
  llvm::Expected<json::Value> Parsed = parseJSON(Text, "\"diagnostics\"");
  if (!Parsed)
    return malformed(ErrorCode::ParseError, llvm::toString(Parsed.takeError()));
  json::Object *Body = Parsed->getAsObject();
  const json::Value &Id = at(*Parsed, {"id"});
  if (Id.kind() != json::Value::Null && !Id.getAsString() && !Id.getAsNumber())
    return malformed(ErrorCode::InvalidRequest,
                     "expected a number or a string as 'id'");
  if (Body && !Body->get("method") &&
      (Body->get("result") || Body->get("error")))
    return {Id, "", nullptr, std::nullopt,
            at(*Parsed, {"error"}).kind() == json::Value::Null};
  if (!Body || !Body->getString("method"))
    return malformed(ErrorCode::InvalidRequest,
                     "expected an object with a 'method'", Id);
  Message Read{Id, textAt(*Parsed, {"method"}).str()};
  if (json::Value *Params = Body->get("params"))
    Read.Params = std::move(*Params);
  return Read;
}

/// Cuts the bytes of standard input into the bodies of messages.
class Framer {
public:
  /// Calls \p Deliver for each message until the input ends.
  void run(function_ref<void(Message)> Deliver);

private:
  bool readMore();

  std::string Pending;
};

bool Framer::readMore() {
  char Block[1 << 16];
  llvm::Expected<size_t> Got =
      llvm::sys::fs::readNativeFile(llvm::sys::fs::getStdinHandle(), Block);
  if (!Got) {
    llvm::consumeError(Got.takeError());
    return false;
  }
  Pending.append(Block, *Got);
  return *Got != 0;
}

void Framer::run(function_ref<void(Message)> Deliver) {
  constexpr llvm::StringLiteral Field = "content-length:";
  for (;;) {
    size_t End = 0, Size = 0;
    while ((End = Pending.find("\r\n\r\n")) == std::string::npos)
      if (!readMore())
        return;
    // What a damaged message left over may stand before the header.
    StringRef Header = StringRef(Pending).take_front(End);
    size_t Start = Header.rfind_insensitive(Field);
    bool HasSize = Start != StringRef::npos &&
                   !Header.substr(Start + Field.size())
                        .split('\r')
                        .first.trim()
                        .getAsInteger(10, Size) &&
                   Size <= limits::FileBytes;
    Pending.erase(0, End + 4);
    if (!HasSize) {
      Deliver(malformed(ErrorCode::ParseError,
                        "expected a 'Content-Length' of at most " +
                            formatBytes(limits::FileBytes)));
      continue;
    }
    while (Pending.size() < Size)
      if (!readMore())
        return;
    Deliver(parseMessage(StringRef(Pending).take_front(Size)));
    Pending.erase(0, Size);
  }
}

} // namespace

struct Connection::Inbox {
  std::mutex Changing;
  std::condition_variable Changed;
  std::deque<Message> Queue;
  /// The requests that are not yet answered, and those of them that are
  /// cancelled.
  std::vector<json::Value> Open, Cancelled;
  /// For each request of ours, whether the client has granted it.
  llvm::StringMap<std::optional<bool>> Answers;
  bool Ended = false;

  void deliver(Message Read) {
    std::lock_guard<std::mutex> Lock(Changing);
    if (Read.Grants) {
      if (auto Ours = Answers.find(textAt(Read.Id, {})); Ours != Answers.end())
        Ours->second = Read.Grants;
      Changed.notify_all();
      return;
    }
    if (Read.Method == "$/cancelRequest") {
      if (const json::Value &Id = at(Read.Params, {"id"});
          llvm::is_contained(Open, Id))
        Cancelled.push_back(Id);
      return;
    }
    if (Read.Id.kind() != json::Value::Null)
      Open.push_back(Read.Id);
    Queue.push_back(std::move(Read));
    Changed.notify_all();
  }
};

Connection::Connection() : In(std::make_shared<Inbox>()) {
  std::thread([Box = In] {
    Framer().run([&](Message Read) { Box->deliver(std::move(Read)); });
    std::lock_guard<std::mutex> Lock(Box->Changing);
    Box->Ended = true;
    Box->Changed.notify_all();
  }).detach();
}

std::optional<Message> Connection::receive(std::chrono::milliseconds Patience) {
  std::unique_lock<std::mutex> Lock(In->Changing);
  In->Changed.wait_for(Lock, Patience,
                       [&] { return !In->Queue.empty() || In->Ended; });
  Lock.unlock();
  sendGranted();
  Lock.lock();
  if (In->Queue.empty())
    return std::nullopt;
  Message Next = std::move(In->Queue.front());
  In->Queue.pop_front();
  return Next;
}

bool Connection::hasEnded() const {
  std::lock_guard<std::mutex> Lock(In->Changing);
  return In->Ended && In->Queue.empty();
}

bool Connection::isIdle() const {
  std::lock_guard<std::mutex> Lock(In->Changing);
  return In->Queue.empty();
}

bool Connection::isCancelled(const json::Value &Id) const {
  std::lock_guard<std::mutex> Lock(In->Changing);
  return llvm::is_contained(In->Cancelled, Id);
}

void Connection::send(json::Object Head, StringRef Key,
                      const JSONText &Content) {
  if (const json::Value *Id = Head.get("method") ? nullptr : Head.get("id")) {
    std::lock_guard<std::mutex> Lock(In->Changing);
    for (std::vector<json::Value> *Ids : {&In->Open, &In->Cancelled})
      llvm::erase_if(*Ids,
                     [&](const json::Value &Each) { return Each == *Id; });
  }
  Head["jsonrpc"] = "2.0";
  JSONText Body(std::move(Head));
  const std::string &Text = Body.add(Key, Content).str();
  llvm::outs() << "Content-Length: " << Text.size() << "\r\n\r\n" << Text;
  llvm::outs().flush();
}

void Connection::reply(const json::Value &Id, const JSONText &Result) {
  send(json::Object{{"id", Id}}, "result", Result);
}

void Connection::fail(const json::Value &Id, ErrorCode Code, const Twine &Why) {
  send(json::Object{{"id", Id}}, "error",
       JSONText(json::Object{{"code", static_cast<int>(Code)},
                             {"message", validUTF8(Why.str())}}));
}

void Connection::notify(StringRef Method, const JSONText &Params) {
  send(json::Object{{"method", Method}}, "params", Params);
}

void Connection::log(Level As, StringRef Text) {
  notify("window/logMessage",
         JSONText(json::Object{{"type", static_cast<int>(As)},
                               {"message", validUTF8(Text)}}));
}

void Connection::show(Level As, StringRef Text) {
  notify("window/showMessage",
         JSONText(json::Object{{"type", static_cast<int>(As)},
                               {"message", "inclint: " + validUTF8(Text)}}));
}

std::string Connection::ask(StringRef Method, const json::Value &Params) {
  std::string Id = "inclint-" + std::to_string(++Asked);
  {
    std::lock_guard<std::mutex> Lock(In->Changing);
    In->Answers.try_emplace(Id);
  }
  send(json::Object{{"id", Id}, {"method", Method}}, "params",
       JSONText(Params));
  return Id;
}

void Connection::await(const std::string &Request,
                       std::chrono::milliseconds Patience) {
  std::unique_lock<std::mutex> Lock(In->Changing);
  In->Changed.wait_for(Lock, Patience, [&] {
    return In->Answers.lookup(Request).has_value() || In->Ended;
  });
}

void Connection::notifyOnceGranted(std::string Request, StringRef Method,
                                   const json::Value &Params) {
  Held.push_back({std::move(Request), Method.str(), JSONText(Params)});
  sendGranted();
}

void Connection::sendGranted() {
  if (Held.empty())
    return;
  // An answer that came halfway would let a later notification pass another.
  std::unique_lock<std::mutex> Lock(In->Changing);
  llvm::StringMap<std::optional<bool>> Answers = In->Answers;
  Lock.unlock();
  for (Waiting &Each : std::exchange(Held, {}))
    if (std::optional<bool> Granted = Answers.lookup(Each.Request); !Granted)
      Held.push_back(std::move(Each));
    else if (*Granted)
      notify(Each.Method, Each.Params);
}

} // namespace inclint
