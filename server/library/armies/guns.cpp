#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "library/armies/table.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

/// Regiments of this many are counted in men, and not in figures.
constexpr int fewest_men = 100;
constexpr int largest_battery = 50;

bool fights_with_guns(const Recruit& recruit) {
  return is_one_of(recruit["kind"], {"artillery", "ship"});
}

int usual_strength(const std::vector<Recruit>& recruits) {
  std::vector<int> strengths;
  for (const Recruit& recruit : recruits) {
    const auto strength = to_integer(recruit["strength"]);
    if (strength > 1 && !fights_with_guns(recruit) && recruit["guns"].empty())
      strengths.push_back(*strength);
  }
  std::ranges::sort(strengths);
  return strengths.empty() ? 0 : strengths[strengths.size() / 2];
}

Question ask_of_guns(Table& table, const Recruit& first, bool is_in_doubt, int usual) {
  const std::string scale =
      usual == 0 ? "" : fmt::format(" The other counters have about {} each.", usual);
  return table.interview.ask(
      {"gun",
       fmt::format("How much strength is one gun worth?{} A battery then counts by its guns, and "
                   "others add theirs. With 0, guns are not counted.",
                   scale),
       is_in_doubt ? Standing::open : Standing::guessed,
       is_in_doubt ? "" : "1",
       {},
       Takes::number},
      {cell_name(first.row, 0),
       is_in_doubt ? fmt::format("Row {} has guns. Nothing says what one is worth, so strengths "
                                 "are as they were written.",
                                 first.row + 1)
                   : "Each gun was counted as a strength of 1."});
}

}  // namespace

void count_guns(Table& table) {
  const int usual = usual_strength(table.recruits);
  std::vector<Recruit*> gunners;
  bool is_in_doubt = usual >= fewest_men;
  for (Recruit& recruit : table.recruits) {
    const int strength = to_integer(recruit["strength"]).value_or(0);
    if (recruit["kind"] == "artillery" && recruit["guns"].empty() && usual >= fewest_men &&
        strength <= largest_battery && strength * 10 <= usual)
      recruit.values["guns"] = recruit["strength"];
    if (to_integer(recruit["guns"]).value_or(0) <= 0) continue;
    gunners.push_back(&recruit);
    is_in_doubt = is_in_doubt || (strength > 0 && recruit["guns"] != recruit["strength"]);
  }
  if (gunners.empty()) return;
  const Question asked = ask_of_guns(table, *gunners[0], is_in_doubt, usual);
  const std::int64_t worth = whole_number_in(asked.answer).value_or(0);
  for (Recruit* recruit : gunners) {
    recruit->asked["strength"] = asked.id;
    const int guns = to_integer((*recruit)["guns"]).value();
    const bool has_men =
        !fights_with_guns(*recruit) && (*recruit)["strength"] != (*recruit)["guns"];
    const std::int64_t men = has_men ? to_integer((*recruit)["strength"]).value_or(0) : 0;
    if (worth > 0)
      recruit->values["strength"] = std::to_string(
          std::min<std::int64_t>(men + worth * guns, std::numeric_limits<int>::max()));
    // The table will want to know how many there are.
    std::string& note = recruit->values["note"];
    if (worth != 1 || men > 0) note.insert(0, counted(guns, "gun") + (note.empty() ? "" : "; "));
  }
}

}  // namespace sealed::armies
