#include "mail/in/obey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "mail/in/instructions.hpp"
#include "protocol/limits.hpp"
#include "referee/notices.hpp"
#include "referee/play.hpp"
#include "referee/refusals.hpp"

namespace sealed::mail {
namespace {

constexpr std::size_t most_lines_owned_up_to = 5;

template <class Request>
Complaint attempt(Draft& draft, Side side, const Request& request) {
  const Answer answer = perform(draft, side, request);
  return answer ? std::nullopt : Complaint(answer.error());
}

class Obedience {
 public:
  Obedience(Draft& draft, const storage::MailKeyRow& key, std::string id, bool mailbox_read)
      : draft_(&draft),
        key_(&key),
        side_(static_cast<Side>(key.side)),
        id_(std::move(id)),
        mailbox_read_(mailbox_read) {}

  /// The order goes first, since a claim needs it sealed and a reveal would end an offer.
  Complaint follow(const Instructions& instructions) {
    if (Complaint complaint = instructions.order.empty() ? std::nullopt : seal(instructions.order))
      return complaint;
    const std::size_t told = draft_->entries().size();
    for (const TableCommand& command : instructions.commands) {
      if (Complaint complaint = grant(command)) return complaint;
    }
    for (const Entry& entry : std::span(draft_->entries()).subspan(told)) {
      const bool of_note = entry.kind == LineKind::table || entry.kind == LineKind::chat ||
                           entry.kind == LineKind::outcome;
      if (of_note && entry.to.includes(viewer_of(side_))) receipt.lines.push_back(entry.text);
    }
    return std::nullopt;
  }

  Receipt receipt;

 private:
  int step() const { return draft_->table.match ? draft_->table.match->step(side_) : 0; }

  Complaint seal(const std::string& text) {
    const Answer ack = perform(*draft_, side_, OrderRequest{id_, step(), text}, key_->last_line);
    if (!ack) return ack.error();
    const Json understood = Json::parse(ack->text);
    receipt.order = understood.find("text").value().string();
    receipt.words = understood.find("words").value().string();
    return std::nullopt;
  }

  Complaint say(ChatRequest request) {
    if (Complaint complaint = request.tidy()) return complaint;
    return attempt(*draft_, side_, request);
  }

  Complaint offer(Offer what) { return attempt(*draft_, side_, OfferRequest{.offer = what}); }

  Complaint decline_offers() {
    const auto offers = draft_->table.books.offers;
    for (const auto& [name, by] : offers) {
      if (Complaint complaint =
              attempt(*draft_, side_, OfferRequest{{}, enum_named<Offer>(name).value(), false}))
        return complaint;
    }
    return std::nullopt;
  }

  Complaint work_clock(ClockAction action, std::optional<int> days = {}) {
    const ClockRequest request{{}, action, days};
    return request.presses() && !mailbox_read_ ? mailbox_unread()
                                               : attempt(*draft_, side_, request);
  }

  Complaint grant(const TableCommand& command) {
    switch (command.wish) {
      case Wish::say: return say({.text = command.text});
      case Wish::draw: return offer(Offer::draw);
      case Wish::mend: return offer(Offer::mend);
      case Wish::pause: return offer(Offer::pause);
      case Wish::decline: return decline_offers();
      case Wish::resume: return work_clock(ClockAction::resume);
      case Wish::holiday: return work_clock(ClockAction::holiday, command.days);
      case Wish::give_time: return work_clock(ClockAction::give_time);
      case Wish::play_default: return work_clock(ClockAction::play_default);
      case Wish::claim: return work_clock(ClockAction::claim);
      case Wish::resign: return attempt(*draft_, side_, ResignRequest{});
      case Wish::unseal:
        receipt.lines.emplace_back("No order of yours is sealed now.");
        return attempt(*draft_, side_, UnsealRequest{id_, step()});
      case Wish::status:
        receipt.lines.emplace_back("A fresh dispatch follows.");
        notify(*draft_, side_, Occasion::asked);
        break;
      case Wish::stop: receipt.farewell = true;
    }
    return std::nullopt;
  }

  Draft* draft_;
  const storage::MailKeyRow* key_;
  Side side_;
  std::string id_;
  bool mailbox_read_;
};

/// Whether it would mean the same whenever it came.
bool is_timeless(const Instructions& instructions) {
  return instructions.order.empty() &&
         std::ranges::all_of(instructions.commands, [](const TableCommand& command) {
           return command.wish == Wish::say || command.wish == Wish::status ||
                  command.wish == Wish::stop;
         });
}

Receipt refusal(std::string reason) { return {.refused = true, .lines = {std::move(reason)}}; }

bool asks_to_stop(const TypedLine& line) {
  const std::vector<Word> words = split_words(line.text);
  if (line.setting != Setting::body || words.empty()) return false;
  const auto command = table_command(line.text, words);
  return command && command->wish == Wish::stop;
}

Receipt obey_all(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail,
                 bool mailbox_read) {
  const auto side = static_cast<Side>(key.side);
  if (mail.too_large) {
    return refusal(fmt::format(
        "A reply may be {} MiB, with {} KiB of your own text. Send it again without the extras.",
        limits::mail_bytes / limits::mebibyte, limits::message_bytes / limits::kibibyte));
  }
  const auto instructions = read_instructions(mail.lines, draft.table.charter->rules->glossary(),
                                              {mail.from_name, draft.table.seat(side).name});
  if (key.events != draft.table.books.events && !(instructions && is_timeless(*instructions))) {
    Receipt late = refusal(
        "You answered an earlier mail, and the game has moved on since. A fresh dispatch follows: "
        "please answer that.");
    late.outdated = true;
    return late;
  }
  if (!instructions) return refusal(instructions.error().reason);

  Draft trial = draft;
  Obedience obedience(trial, key, "mailed " + mail.fingerprint, mailbox_read);
  if (const Complaint complaint = obedience.follow(*instructions))
    return refusal(complaint->message);
  Receipt receipt = std::move(obedience.receipt);
  draft = std::move(trial);
  if (instructions->order.empty() && instructions->commands.empty())
    receipt = refusal("There is no order in your reply.");
  const auto& prose = instructions->passed_over;
  for (const std::string& line :
       std::span(prose).first(std::min(prose.size(), most_lines_owned_up_to)))
    receipt.lines.push_back(
        fmt::format("Passed over, and shown to nobody: {}", quoted_extract(line)));
  return receipt;
}

}  // namespace

Receipt obey(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail,
             bool mailbox_read) {
  Receipt receipt = obey_all(draft, key, mail, mailbox_read);
  if (receipt.refused) receipt.farewell = std::ranges::any_of(mail.lines, asks_to_stop);
  return receipt;
}

}  // namespace sealed::mail
