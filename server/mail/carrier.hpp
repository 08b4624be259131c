#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"
#include "mail/in/incoming.hpp"

namespace sealed::mail {

enum class Delivery : std::uint8_t {
  done,
  deferred,  ///< this one may go later
  refused,   ///< this one is not wanted
  down,      ///< the mail server is taking nothing
};

/// How far the mailbox has been read.
struct Bookmark {
  std::int64_t validity = 0;
  std::int64_t next_uid = 1;
  bool operator==(const Bookmark&) const = default;
};
BOOST_DESCRIBE_STRUCT(Bookmark, (), (validity, next_uid))

struct Collection {
  /// In the order that they arrived.
  std::vector<Incoming> mails;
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
  virtual void call_webhook(std::string url, Write write, std::function<void(Delivery)> done) = 0;
  /// Gives nothing if the mailbox could not be read.
  virtual void collect(Bookmark from, std::function<void(std::optional<Collection>)> done) = 0;
};

}  // namespace sealed::mail
