#include "games/campaign/terms.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sealed::campaign {

std::vector<const CampaignEvent*> terms_in_force(const View& seen) {
  std::vector<const CampaignEvent*> terms;
  for (const CampaignEvent& event : seen.public_events) {
    if (event.declaration() != nullptr && !has_lapsed(event, seen.turn)) terms.push_back(&event);
  }
  return terms;
}

bool has_a_score(const View& seen) {
  const Setting& setting = *seen.setting;
  const auto has_points = [&](Place place) { return setting[place].points > 0; };
  return std::ranges::none_of(seen.public_events, &CampaignEvent::declaration) ||
         setting.rules.losses_a_point || std::ranges::any_of(setting.prizes, has_points) ||
         std::ranges::any_of(seen.awards, std::identity());
}

std::string occasion_in_words(const CampaignEvent& event) {
  std::string words;
  const auto add = [&](const std::string& more) {
    words += (words.empty() ? "if " : ", and ") + more;
  };
  if (event.cards > 0) add("its card is drawn");
  for (const Condition& condition : event.when) add(condition.words);
  if (event.chance < 100)
    words += fmt::format("{}with a chance of {}%{}", words.empty() ? "" : ", ", event.chance,
                         event.cards > 0 ? "" : " each turn");
  return words;
}

std::string term_in_words(const CampaignEvent& term, const Setting& setting) {
  const auto winner = term.declaration()->winner;
  const bool is_a_date = term.cards == 0 && term.chance == 100 && term.when.size() == 1 &&
                         term.when[0].test == Condition::Test::turn && !term.when[0].is_negated;
  std::string occasion =
      is_a_date ? fmt::format("when turn {} ends", term.when[0].number) : occasion_in_words(term);
  if (occasion.empty()) occasion = "when the first turn ends";
  if (!winner) return "It is a draw " + occasion;
  const std::string side = setting[*winner].name + " side";
  return fmt::format("The {} wins {}", side, replaced(occasion, "if the " + side, "if it"));
}

std::string nearness_in_words(const Condition& condition, const Nearness& nearness) {
  if (!nearness.holds) return "not known";
  if (nearness.turns_to_go > 0 && !condition.is_negated)
    return "in " + counted(nearness.turns_to_go, "turn");
  if (nearness.has && condition.number > 1 && !condition.is_negated)
    return fmt::format("{} of {}", *nearness.has, condition.number);
  return *nearness.holds ? "yes" : "no";
}

}  // namespace sealed::campaign
