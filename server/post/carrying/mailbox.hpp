#pragma once

#include <chrono>
#include <stdexcept>

#include "post/carrying/carrier.hpp"
#include "post/carrying/transfer.hpp"

namespace sealed::post {

/// An IMAP mailbox. Reading it changes nothing in it.
class Mailbox {
 public:
  Mailbox(const Settings& settings, std::stop_token stop);

  /// The next few mails. Throws std::runtime_error with words for the log.
  Collection collect(Bookmark from);
  /// Throws likewise, if the mailbox cannot be opened or has been numbered afresh.
  Arrival fetch_again(Shelf shelf);

  /// The bookmark of a mailbox that has been read to its end. It throws likewise.
  Bookmark examine();

 private:
  std::optional<Incoming> read(std::int64_t uid, const std::string& section = "");
  Arrival fetch(Shelf shelf);
  void check_fetching(std::int64_t before);
  const std::string& ask(const std::string& command, const std::string& part = "");
  std::vector<std::int64_t> search(std::int64_t first, std::int64_t end,
                                   const std::string& also = "");
  std::int64_t first_recent(std::int64_t end);

  Transfer transfer_;
  std::string url_;
  std::string name_;
};

}  // namespace sealed::post
