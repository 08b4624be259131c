#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"
#include "post/reading/incoming.hpp"

namespace sealed::post {

enum class Delivery : std::uint8_t {
  done,
  deferred,  ///< this one may go later, and nothing says that its address is to blame
  refused,   ///< its address is to blame
  down,      ///< the mail server failed before it knew whom the letter was for
};

/// An HTTP request, to a webhook or a push service.
struct Post {
  std::string body;
  std::vector<std::string> headers{};
};

/// What came of one.
struct Called {
  /// 0 if there was no answer, and then `failure` says why.
  long status = 200;
  std::string body{};
  /// By their names in lower case.
  std::map<std::string, std::string> headers{};
  std::chrono::seconds retry_after{};
  std::string failure{};
};

/// How many letters, and how many calls of webhooks and push services, a carrier can have on their
/// way at once.
inline constexpr std::size_t letters_at_once = 4;
inline constexpr std::size_t calls_at_once = 16;

/// How far the mailbox has been read.
struct Bookmark {
  std::int64_t validity = 0;
  std::int64_t next_uid = 1;
  bool operator==(const Bookmark&) const = default;
};
BOOST_DESCRIBE_STRUCT(Bookmark, (), (validity, next_uid))

/// Where a mail lies in the mailbox.
struct Shelf {
  std::int64_t validity = 0;
  std::int64_t uid = 0;
  bool operator==(const Shelf&) const = default;
};
BOOST_DESCRIBE_STRUCT(Shelf, (), (validity, uid))

struct Arrival {
  std::shared_ptr<const Incoming> mail = std::make_shared<const Incoming>();
  /// Empty for a mail that was piped in.
  std::optional<Shelf> shelf{};
  /// If not, `mail` is what its headers say, or is blank.
  bool whole = true;
};

struct Collection {
  /// In the order that they arrived.
  std::vector<Arrival> mails;
  Bookmark after;
  bool more = false;
};

/// The way to other servers. No call makes its caller wait, and each `done` is called later on the
/// referee's thread.
class Carrier {
 public:
  /// Makes the text to send. It is slow, and is called on another thread.
  using Write = std::function<std::string()>;

  virtual ~Carrier() = default;
  virtual void send_mail(std::string to, Write write, std::function<void(Delivery)> done) = 0;
  virtual void call(std::string url, std::function<Post()> write,
                    std::function<void(Called)> done) = 0;
  /// Gives nothing if the mailbox could not be read.
  virtual void collect(Bookmark from, std::function<void(std::optional<Collection>)> done) = 0;
  /// Fetches one mail again, without holding up `collect`.
  virtual void fetch(Shelf shelf, std::function<void(const Arrival&)> done) = 0;
};

}  // namespace sealed::post
