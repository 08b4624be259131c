#pragma once

#include <set>

#include "post/out/blame.hpp"
#include "post/out/calls.hpp"
#include "post/out/letter_builder.hpp"

namespace sealed::post {

/// Sends what the outbox table holds: several letters at once, but one at a time to each recipient,
/// so that they arrive in order and a slow recipient holds up nobody else. A letter leaves the
/// table only once it has gone, so a crash may send one twice, with the same Message-ID, but loses
/// none.
class Outbox {
 public:
  /// Pushes go with the webhooks.
  enum class Lane : std::uint8_t { mail, webhooks };

  Outbox(const Services& services, Carrier& carrier, const Settings& settings, Lane lane)
      : services_(services),
        carrier_(&carrier),
        settings_(&settings),
        lane_(lane),
        calls_(services, carrier, settings) {}

  /// Starts on the letters that are due, as far as there is room.
  void send_due();
  /// A letter is waiting for the mail server to come back.
  bool down() const { return failures_ > 0; }

 private:
  /// One try at a letter.
  struct Errand {
    storage::LetterRow letter;
    std::string recipient;
    Running began = 0;
  };

  Running now() const { return services_.now().count(); }
  bool has_room() const;
  std::optional<Errand> next_errand();
  void prepare(const Errand& errand);
  void send(const Errand& errand, Decision decision);
  void sent(const Errand& errand, const std::vector<std::string>& covers, Delivery delivery);
  void called(const Errand& errand, const std::string& url, const Verdict& verdict);
  void note_refusal(const storage::LetterRow& letter);
  void failed(const Errand& errand, Delivery delivery);
  void stop_clock_for(const Errand& errand, Running next_try);
  bool is_hopeless(const Errand& errand, Delivery delivery) const;
  Running rest_after(const storage::LetterRow& letter, int attempts) const;
  void close(const Errand& errand, storage::Change change);

  Services services_;
  Carrier* carrier_;
  const Settings* settings_;
  Lane lane_;
  /// The recipients who have a letter on its way.
  std::set<std::string> busy_;
  Calls calls_;
  Blame blame_;
  int failures_ = 0;
  Running rest_until_ = 0;
};

}  // namespace sealed::post
