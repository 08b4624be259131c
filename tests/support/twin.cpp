#include "tests/support/twin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/json_writer.hpp"
#include "engine/orders/order_text.hpp"
#include "tests/support/rule_case.hpp"

namespace sealed {
namespace {

Options random_options(const Ruleset& ruleset, Options given, Random& random) {
  for (const OptionSpec& spec : ruleset.info().options) {
    if (!spec.choices.empty()) {
      given.emplace(spec.id, random.pick(spec.choices).id);
    } else if (random.chance(10)) {
      given.emplace(spec.id, std::to_string(random.between(spec.min.value(), spec.max.value())));
    }
  }
  return *settle_options(ruleset.info().options, given);
}

std::string verdict_on(const Match& match, Headquarters hq, const std::string& text) {
  const Checked<Order> order = match.check(hq, text);
  if (!order) return refusal_message(order.error(), text);
  const auto perspective = match.position().seen_by(viewer_of(hq));
  const Remarks remarks = match.remarks(hq, *order);
  return order->text + order->words + to_json(order->commands) + to_json(remarks.notes) +
         to_json(remarks.warnings) + to_json(remarks.instead) + remarks.ending +
         (match.at_table() ? "" : perspective->plan(*order).text);
}

}  // namespace

std::string tampered(const std::string& order, const Glossary& glossary, Random& random) {
  std::vector<std::string> words = split_list(order, " ");
  const auto& names = glossary.names_by_id();
  const std::string other = random.chance(85) && !names.empty()
                                ? random.pick(names).first
                                : std::to_string(random.between(-1, 120));
  words.at(static_cast<std::size_t>(random.below(static_cast<int>(words.size())))) = other;
  return fmt::format("{}", fmt::join(words, " "));
}

std::string all_that_is_told(const Match& match, Viewer viewer, Effort effort, Random random) {
  const auto perspective = match.position().seen_by(viewer);
  std::string told =
      perspective->board().text + to_json(perspective->sheets()) + to_json(match.outcome());
  for (const Headquarters each : match.headquarters())
    told += match.waits_for(each) ? " awaited" : " not awaited";
  const auto hq = headquarters_of(viewer);
  // A briefing is large, and comes from the same view as the board.
  if (hq && random.chance(10)) told += to_json(perspective->briefing());
  if (!hq || !(match.asks(*hq) || match.lacks(*hq))) return told;
  const Prompt prompt = match.prompt(*hq);
  told += prompt.title + to_json(prompt.choices) + to_json(prompt.withheld) + prompt.default_ +
          to_json(prompt.in_force);
  told += computer_player(effort)(match, *hq, random);
  const Glossary& glossary = perspective->glossary();
  if (&glossary != &match.ruleset().glossary()) told += to_json(glossary.names_by_id());
  for (const std::string& order :
       {perspective->random_order(random), random.pick(glossary.verbs()).example}) {
    told +=
        verdict_on(match, *hq, order) + verdict_on(match, *hq, tampered(order, glossary, random));
  }
  return told;
}

bool twins_look_alike(const Match& match, Viewer viewer, Effort effort, Random& random) {
  const Random questions = random.fork();
  return all_that_is_told(match, viewer, effort, questions) ==
         all_that_is_told(match.twin(viewer, random), viewer, effort, questions);
}

RandomGame::RandomGame(const Ruleset& ruleset, const std::string& seed, Options given)
    : secret(ruleset.info().id + "/" + seed),
      random(derive_key({"test", secret})),
      options(random_options(ruleset, std::move(given), random)),
      match(Match::begin(ruleset, options, seeded_dice(dice_seed(secret, "", "")), start)) {}

int games_to_play(int usual) {
  const char* percent = secure_getenv("SEALED_GAMES_PERCENT");
  return percent == nullptr ? usual : std::max(1, usual * std::stoi(percent) / 100);
}

}  // namespace sealed
