#pragma once

#include <string>
#include <variant>
#include <vector>

#include "post/basics/services.hpp"
#include "post/carrying/carrier.hpp"
#include "post/notices/verdict.hpp"
#include "post/out/letters.hpp"
#include "post/out/message.hpp"

namespace sealed::post {

/// A letter that is ready to go once its keys are stored.
struct Ready {
  std::string to;
  Carrier::Write write;
  /// The nonces of the letters that it does duty for.
  std::vector<std::string> covers;
};
/// The same for a webhook or a push service.
struct ReadyToCall {
  Channel channel = Channel::webhook;
  std::string url;
  std::function<Post()> write;
  /// For a webhook that turns out to be a forum's.
  std::function<Post()> write_as_thread{};
  /// The host may have shortened the list of those that can be called.
  MaybeError objection{};
};
struct NotYet {
  Running due = 0;
};
struct NoLonger {};
using Decision = std::variant<NoLonger, NotYet, Ready, ReadyToCall>;

/// Decides what a letter should say as things now stand, if anything. Make one for each letter.
class LetterBuilder {
 public:
  LetterBuilder(const Services& services, const Settings& settings, storage::LetterRow letter)
      : services_(services), settings_(&settings), letter_(std::move(letter)) {}

  /// For a letter about one game.
  Decision prepare(const HostedGame& game);
  /// For any other.
  Decision prepare();

  /// The keys and tokens that must be stored before it is sent.
  storage::Change writes;

 private:
  Decision prepare_dispatch(const HostedGame& game);
  Decision prepare_receipt(const HostedGame& game);
  Decision prepare_confirmation(const HostedGame& game);
  Decision prepare_webhook(const HostedGame& game);
  Decision prepare_push(const HostedGame& game);
  Decision prepare_players_confirmation();
  std::string code_for(const std::string& player, storage::CodeKind kind);
  Envelope envelope_for_a_player();
  std::optional<Running> wait_for_browser(const HostedGame& game, Running posted) const;
  SeatPapers papers_for(const HostedGame& game);
  std::string link_to(const Seat& seat);
  std::string issue(storage::MailKeyRow key);
  Envelope envelope_for(const storage::MailKeyRow& key);
  Ready ready(Envelope envelope, std::function<Page()> page) const;

  Services services_;
  const Settings* settings_;
  storage::LetterRow letter_;
};

}  // namespace sealed::post
