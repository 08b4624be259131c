#include "tests/fuzz/targets.hpp"

#include <set>
#include <stdexcept>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "engine/match/record.hpp"
#include "engine/orders/order_text.hpp"
#include "library/armies/army_table.hpp"
#include "library/armies/opening.hpp"
#include "library/campaign_file.hpp"
#include "post/basics/address.hpp"
#include "post/english/intent.hpp"
#include "post/reading/incoming.hpp"
#include "referee/seats/founding.hpp"
#include "tests/fuzz/zipping.hpp"

namespace sealed {
namespace {

/// Whatever came in, the refusal must be JSON that a client can read.
bool refused(const std::string& reason) {
  Json::parse(error_json({ErrorCode::bad_request, reason}));
  return false;
}

template <class Request>
bool reads_as(const Json& message) {
  const auto request = read_request<Request>(message);
  if (!request) return refused(request.error().message);
  if constexpr (std::same_as<Request, CreateRequest>) {
    const auto ruleset = catalogue().find(request->scenario, request->rules_version);
    return ruleset && plan_game(*request, *ruleset);
  }
  if constexpr (std::same_as<Request, EmailRequest>)
    return static_cast<bool>(post::read_address(request->address));
  return true;
}

template <class... Requests>
bool reads_as_any(const Json& message) {
  return (static_cast<int>(reads_as<Requests>(message)) + ...) > 0;
}

bool fuzz_message(std::string_view bytes) {
  const auto message = parse_message(bytes);
  if (!message) return refused(message.error().message);
  id_in(*message);
  return reads_as_any<CreateRequest, JoinRequest, Hello, OrderRequest, ChatRequest, OfferRequest,
                      ClockRequest, EmailRequest>(*message);
}

/// A side that is asked, for each set of verbs that a few seeded games offer.
const std::vector<std::pair<Match, Headquarters>>& decisions() {
  static const auto found = [] {
    std::map<std::set<std::string>, std::pair<Match, Headquarters>> by_verbs;
    for (const SharedRuleset& ruleset : catalogue().every_version()) {
      for (const std::string_view seed : {"1", "2", "3"}) {
        Options options;
        // The last choice of an option is its least usual, such as tabletop battles.
        for (const OptionSpec& spec : ruleset->info().options) {
          if (seed == "1" && !spec.choices.empty()) options[spec.id] = spec.choices.back().id;
        }
        Progress start;
        Match match = Match::begin(*ruleset, *settle_options(ruleset->info().options, options),
                                   seeded_dice(derive_key({seed})), start);
        const Player noting = [&](const Match& now, Headquarters hq, Random& random) {
          std::set<std::string> verbs{ruleset->info().id};
          for (const Choice& choice : now.prompt(hq).choices) verbs.insert(choice.verb);
          by_verbs.try_emplace(verbs, now, hq);
          return computer_player(Effort::reflex)(now, hq, random);
        };
        play_out(match, {{noting, noting}}, seed);
      }
    }
    std::vector<std::pair<Match, Headquarters>> list;
    list.reserve(by_verbs.size());
    for (const auto& [verbs, decision] : by_verbs) list.push_back(decision);
    return list;
  }();
  return found;
}

/// An order that is accepted must mean the same in its canonical form, and be playable.
bool fuzz_order(std::string_view bytes) {
  bool accepted = false;
  for (auto [match, hq] : decisions()) {
    const Checked<Order> order = match.check(hq, bytes);
    if (!order) {
      refused(refusal_message(order.error(), bytes));
      continue;
    }
    accepted = true;
    if (match.check(hq, order->text)->words != order->words)
      throw std::logic_error("the canonical text differs");
    match.seal(hq, *order);
    if (const auto other = match.first_lacking())
      seal_text(match, *other, match.prompt(*other).default_);
    match.position().check_invariants();
  }
  return accepted;
}

Desk desk_at(const Match& match, Headquarters hq) {
  return Desk::for_orders(match, hq, match.position().seen_by(viewer_of(hq)));
}

/// A reading with no fault is legal, and one with any doubt is refused to a program.
bool fuzz_prose(std::string_view bytes) {
  bool accepted = false;
  for (const auto& [match, hq] : decisions()) {
    const Likeliest read = desk_at(match, hq).read(prose_of(bytes));
    for (const Doubt& doubt : read.doubts) refused(doubt.in_words());
    if (!read.doubts.empty() && match.check(hq, bytes))
      throw std::logic_error("a guess was accepted");
    if (read.text.empty() || read.has(Doubt::Kind::fault)) continue;
    accepted = true;
    if (!match.check(hq, read.text)) throw std::logic_error("an illegal order was read back");
  }
  return accepted;
}

bool fuzz_mail(std::string_view bytes) {
  const post::Incoming incoming = post::read_mail(bytes);
  const auto& [match, hq] = decisions().at(bytes.size() % decisions().size());
  const post::Intent intent =
      post::intent_of(incoming, desk_at(match, hq), {{}, "Ben"}, {match.prompt(hq).default_});
  for (const std::string& fault : intent.faults) refused(fault);
  return !incoming.keys.empty();
}

/// A file that is accepted must be playable, and drawable for a mail.
bool fuzz_campaign(std::string_view bytes) {
  const CampaignFile file = read_campaign_file(bytes, catalogue());
  Json::parse(to_json(file.findings));
  if (!file.findings.problems.empty()) return false;
  const SharedRuleset ruleset = *catalogue().make(file.spec("fuzzed", 1));
  Progress start;
  Match match =
      Match::begin(*ruleset, *settle_options(ruleset->info().options, {}), seeded_dice({}), start);
  Random random(Key{});
  for (int orders = 0; orders < 12 && !match.outcome(); ++orders) {
    const Headquarters hq = match.first_lacking().value();
    seal_text(match, hq,
              (side_of(hq) == Side::first ? computer_player(Effort::reflex) : random_player())(
                  match, hq, random));
    match.position().check_invariants();
  }
  const auto seen = match.position().seen_by(Viewer::first);
  Json::parse(seen->board().text);
  return seen->briefing().map.size.x > 0;
}

/// As a program has it read, and then as the editor does, with an answer to every question.
bool fuzz_sheet(const Sheet& sheet) {
  armies::ReadingRequest request{sheet};
  const bool suits_a_program = armies::read_army(request).findings.problems.empty();
  request.sides = {{"American"}, {"French", true}};
  for (const armies::Question& question : armies::read_army(request).questions) {
    const std::size_t pick = question.text.size() + sheet.rows.size();
    if (pick % 3 == 0)
      request.answers[question.id] =
          question.choices.empty() ? "7" : question.choices[pick % question.choices.size()].value;
  }
  const armies::Reading reading = armies::read_army(request);
  Json::parse(to_json(reading));
  const Json definition = Json::parse(R"({"counters":)" + to_json(reading.counters()) + "}");
  const bool suits_a_siege =
      catalogue().maker("louisbourg")->check(definition, {}).problems.empty();
  if (suits_a_siege && !catalogue().make({"louisbourg", 2, definition.text()}))
    throw std::logic_error("armies that passed the check make no ruleset");
  return suits_a_program;
}

bool fuzz_armies(std::string_view bytes) {
  const Sheets sheets = armies::open_tables(bytes);
  return sheets && std::ranges::count_if(*sheets, fuzz_sheet) > 0;
}

/// A zip's checksums would stop nearly every change, so the input is the XML, and is zipped here.
/// A line of "==" parts an .ods's content, or an .xlsx's sheet, from its strings and its styles.
bool fuzz_workbook(std::string_view bytes) {
  const std::string parted = replaced(std::string(bytes), "\n==\n", "\f");
  std::vector<std::string_view> parts = split(parted, "\f");
  if (parts.size() == 1) return fuzz_armies(zipped({{"content.xml", std::string(parts[0])}}));
  parts.resize(3);
  return fuzz_armies(xlsx_of(parts[0], parts[1], parts[2]));
}

bool fuzz_record(std::string_view bytes) {
  return static_cast<bool>(verify_record(bytes, catalogue()));
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"messages", fuzz_message}, {"orders", fuzz_order},       {"mail", fuzz_mail},
      {"prose", fuzz_prose},      {"campaigns", fuzz_campaign}, {"armies", fuzz_armies},
      {"records", fuzz_record},   {"workbooks", fuzz_workbook}};
  return targets;
}

}  // namespace sealed
