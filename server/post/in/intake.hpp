#pragma once

#include <map>
#include <string>
#include <vector>

#include "post/carrying/carrier.hpp"
#include "post/in/reply_handler.hpp"

namespace sealed::post {

/// What is stored of a mail that is kept apart. Its text stays with the mail server.
struct Slip {
  static constexpr bool sparse = true;
  Shelf shelf{};
  /// The hash of its key, if that is known.
  std::string key{};
  int tries = 0;
  /// The seats whose orders have been changed by later mail.
  std::vector<std::string> overtaken_in{};
};
BOOST_DESCRIBE_STRUCT(Slip, (), (shelf, key, tries, overtaken_in))

/// The way in for every mail. One that fails is kept apart and tried again by itself, so that it
/// holds up nothing but the defaults and claims of its own game. In the end its sender is told.
class Intake {
 public:
  Intake(const Services& services, Carrier& carrier, ReplyHandler& handler);

  /// `done` gets an error if the mail server must bring the mail again. For a mail in the mailbox,
  /// that is only when nothing can be stored.
  void take(const Arrival& arrival, bool mailbox_read, const OnAnswer& done);

  /// Tries again those that are due.
  void tick(bool mailbox_works);

  /// Whether a mail that is kept apart may have an order for this game, from a seat but `except`.
  bool may_hold_order(const std::string& game_id, std::optional<SeatId> except = {}) const;

 private:
  using Key = std::optional<storage::MailKeyRow>;

  struct Apart {
    Slip slip;
    Key key{};
    /// Only for one that was piped in, and so cannot be fetched again.
    std::shared_ptr<const Incoming> mail{};
    std::int64_t number = 0;
    Running due = 0;
    bool in_hand = false;
  };

  Standing standing_of(const std::string& name, const storage::MailKeyRow& key,
                       bool mailbox_read) const;
  void settle(const std::string& name, const Key& ordered_with);
  void keep_apart(const Arrival& arrival, const Key& key, const Error& why, const OnAnswer& done);
  void retry(const std::string& name, bool mailbox_works);
  void retried(const Arrival& arrival);
  void give_up(const Arrival& arrival, const Key& key);
  void store(storage::Committer::Done done);

  Services services_;
  Carrier* carrier_;
  ReplyHandler* handler_;
  /// By a name that is the same each time a mail is brought.
  std::map<std::string, Apart> apart_;
  /// Numbers them in the order that they came.
  std::int64_t kept_ = 0;
};

}  // namespace sealed::post
