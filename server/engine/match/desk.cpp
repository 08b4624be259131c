#include "engine/match/desk.hpp"

#include "base/text.hpp"

namespace sealed {
namespace {

/// Only the rules can read a ruling, so each line or sentence of the game is put to them.
Likeliest rulings_in(const std::vector<ProseLine>& lines, const Reading& reading,
                     const Desk& desk) {
  constexpr int most_tries = 60;
  Likeliest rulings;
  int tries = 0;
  int ruled_line = 0;
  const auto objection_to = [&](const std::string& line) -> std::optional<Refusal> {
    if (++tries > most_tries) return Refusal{"There is too much here to rule on."};
    auto objection = desk.judge(rulings.text + line);
    if (!objection) rulings.text += line + '\n';
    return objection;
  };
  for (Doubt doubt : reading.doubts) {
    if (doubt.line == ruled_line && doubt.line > 0) continue;
    if (doubt.kind != Doubt::Kind::talk && !doubt.typed.empty()) {
      const std::string& line = lines[static_cast<std::size_t>(doubt.line - 1)].text;
      if (!objection_to(line)) ruled_line = doubt.line;
      const auto objection = ruled_line == doubt.line ? std::nullopt : objection_to(doubt.typed);
      if (!objection) continue;
      const bool is_meant = desk.glossary().find_verb(split_words(doubt.typed)).has_value();
      doubt.kind = is_meant ? Doubt::Kind::fault : Doubt::Kind::left_out;
      doubt.reason = is_meant ? objection->reason : "";
    }
    rulings.doubts.push_back(std::move(doubt));
  }
  if (!rulings.text.empty()) rulings.text.pop_back();
  return rulings;
}

}  // namespace

Desk Desk::for_orders(const Match& match, Headquarters hq,
                      const std::shared_ptr<const Perspective>& seen, bool is_a_verdict) {
  return {match.ruleset().shared_from_this(), seen, match.prompt(hq, *seen),
          [=](const std::string& text) {
            const Checked<Order> order =
                is_a_verdict ? match.check_verdict(text) : match.check(hq, *seen, text);
            return order ? std::nullopt : std::optional(order.error());
          }};
}

Desk Desk::for_rulings(const Match& match, std::shared_ptr<const Perspective> seen) {
  const auto judge = [match](const std::string& text) {
    ByHeadquarters<std::string> returned;
    const Checked<Progress> ruled = Match(match).rule(text, returned, Earnest::no);
    return ruled ? std::nullopt : std::optional(ruled.error());
  };
  return {match.ruleset().shared_from_this(), std::move(seen), {}, judge, true};
}

Likeliest Desk::read(const std::vector<ProseLine>& lines) const {
  const Hearing hearing{&prompt, &glossary(), seen ? seen->counsel() : Counsel{}, Wording::typed,
                        judge};
  Reading reading = read_prose(lines, hearing);
  if (takes_rulings) return rulings_in(lines, reading, *this);
  // Each reason takes a search of all the names.
  int reasons_left = 10;
  for (Doubt& doubt : reading.doubts) {
    const bool was_meant = doubt.kind == Doubt::Kind::left_out && doubt.reason.empty() &&
                           glossary().find_verb(split_words(doubt.typed));
    if (was_meant && !prompt.choices.empty() && --reasons_left >= 0)
      doubt.reason = hearing.reason_against(doubt.typed);
  }
  return {write_order(reading.commands, prompt), std::move(reading.doubts), reading.is_exact};
}

}  // namespace sealed
