#pragma once

#include "mail/out/clerk.hpp"

namespace sealed::mail {

/// Sends what the outbox table holds, a letter at a time. A letter leaves the table only once it
/// has gone, so a crash may send one twice, with the same Message-ID, but never loses one.
class Outbox {
 public:
  enum class Lane : std::uint8_t { mail, webhooks };

  Outbox(Referee& referee, Carrier& carrier, const Settings& settings, Lane lane)
      : referee_(&referee), carrier_(&carrier), settings_(&settings), lane_(lane) {}

  /// Starts on the letters that are due, unless it is at them already.
  void send_due();
  /// A letter is waiting for the mail server to come back.
  bool down() const { return failures_ > 0; }

 private:
  void prepare(const storage::LetterRow& letter);
  void send(const storage::LetterRow& letter, const Verdict& verdict);
  void sent(const storage::LetterRow& letter, const std::vector<std::string>& covers,
            Delivery delivery);
  storage::Write failed(const storage::LetterRow& letter, Delivery delivery) const;
  void close(storage::Change change);

  Referee* referee_;
  Carrier* carrier_;
  const Settings* settings_;
  Lane lane_;
  bool busy_ = false;
  int failures_ = 0;
  Running rest_until_ = 0;
};

}  // namespace sealed::mail
