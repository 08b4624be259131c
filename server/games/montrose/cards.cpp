#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/montrose/turn.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::montrose {
namespace {

using pike::d6;

constexpr int deserts_on = 4;
constexpr int bases_to_a_regiment = 3;
constexpr int highlanders_to_a_unit = 4;
constexpr int units_to_a_gun = 3;

/// What there is to tell on a blank card, by season.
const char* weather_of(int turn) {
  static constexpr std::array<std::array<const char*, 3>, 4> seasons{
      {{"The harvest is in, and the army eats well.",
        "Rain swells the fords, and no messenger comes.", "Mist lies in the glens until noon."},
       {"Snow closes the passes.",
        "The men sleep in their plaids in the heather, and wake white with frost.",
        "The ministers preach against him from every pulpit, but nothing else stirs."},
       {"The thaw turns the roads to mire.",
        "A letter comes from the King, full of thanks and empty of horse.",
        "The cattle are lean, and the foragers come back with little."},
       {"It is light almost all night, and the pickets see nothing.",
        "Dust hangs over the road, but it is only drovers.",
        "The army lies in the sun and mends its shoes."}}};
  const auto count = static_cast<std::size_t>(turn) + 7;
  return seasons.at((count / 9 + 3) % 4).at(count % 3);
}

}  // namespace

Regiments roll_covenanters(const CovenantTables& tables, bool first, Resolution& resolution,
                           std::string& dice) {
  const auto look_up = [&](const char* purpose, const auto& table) {
    const int roll = resolution.roll(purpose, static_cast<int>(table.size()));
    dice += fmt::format("{}{} {}", dice.empty() ? "" : ", ", purpose, roll);
    return table.at(static_cast<std::size_t>(roll - 1));
  };
  const std::vector<Grade>& grades = first ? tables.first_grades : tables.later_grades;
  Regiments regiments;
  for (int left = look_up("horse", tables.horse_regiments); left > 0; --left) {
    const int bases = look_up("bases", tables.horse_bases);
    add(regiments, {Kind::horse, look_up("class", grades), bases});
  }
  const int foot = look_up("foot", tables.foot_regiments);
  for (int left = foot; left > 0; --left)
    add(regiments, {Kind::foot, look_up("class", grades), bases_to_a_regiment, true});
  const int highlanders = look_up("highlanders", tables.highlanders);
  add(regiments, {Kind::highlanders, Grade::D, highlanders});
  add(regiments,
      {Kind::guns, Grade::D, (foot + highlanders / highlanders_to_a_unit) / units_to_a_gun});
  return regiments;
}

void Turn::raise_army(bool first) {
  std::vector<Army>& armies = campaign_->armies;
  std::vector<Square> towns = map().towns;
  std::erase_if(towns, [&](Square town) {
    return standing_->is_taken(town) || campaign_->army_at(town) != nullptr;
  });
  if (towns.empty() || std::ssize(armies) == most_armies) {
    // In the hunt, even this would tell the Covenanter which card was drawn.
    if (standing_->hunt) return;
    return announce(towns.empty()
                        ? "The Estates call for a new army, but have no town to raise it in."
                        : "The Estates have three armies in the field, and can pay for no more.");
  }
  std::vector<Commander> idle = scenario_->troops.commanders;
  std::erase_if(idle, [&](const Commander& each) {
    return std::ranges::count(armies, each.id, &Army::commander) > 0;
  });
  const int town = resolution_->roll("town", static_cast<int>(towns.size()));
  const int rank = resolution_->roll("commander", static_cast<int>(idle.size()));
  std::string dice =
      fmt::format("town {} of {}, commander {} of {}", town, towns.size(), rank, idle.size());
  const Commander& commander = idle.at(static_cast<std::size_t>(rank - 1));
  const Army& army = armies.emplace_back(
      Army{commander.id, towns.at(static_cast<std::size_t>(town - 1)),
           roll_covenanters(scenario_->troops.covenant, first, *resolution_, dice)});
  confide(
      covenant,
      fmt::format("{}, who is {}, musters an army for the Covenant at {}: {}.", commander.name,
                  name_of(commander.rating), map().name(army.square), roll_call(army.regiments)),
      Weight::notable);
  confide(covenant, fmt::format("{}’s army was rolled: {}.", commander.name, dice), Weight::usual,
          LineKind::detail);
}

void Turn::draw_card() {
  Deck& deck = royal_->deck;
  if (std::reduce(deck.begin(), deck.end()) == 0) deck = scenario_->full_deck();
  int place = resolution_->roll("card", std::reduce(deck.begin(), deck.end()));
  const CardInfo& drawn = *std::ranges::find_if(
      scenario_->cards, [&](const CardInfo& each) { return (place -= deck[each.card]) <= 0; });
  --deck[drawn.card];
  royal_->cards.push_back(drawn.card);
  const Troops& troops = scenario_->troops;
  const auto tell = [&](std::string_view words, Weight weight = Weight::usual) {
    confide(royalist, fmt::format("{}. {}", drawn.title, words), weight);
  };
  switch (drawn.card) {
    case Card::forced_march:
      return tell("The men are in good heart, and will go twice as far as anybody thinks they can.",
                  Weight::notable);
    case Card::rest:
      return tell("Half the army is barefoot, and the other half is asleep. It will not march.",
                  Weight::notable);
    case Card::highlanders:
      tell("The fiery cross has gone round the glens.");
      return welcome_highlanders();
    case Card::gordons: {
      tell("Huntly’s sons have tired of waiting for their father.");
      const int roll = resolution_->roll("gordons", d6);
      return welcome(troops.gordons.at(static_cast<std::size_t>(roll - 1)),
                     fmt::format(", on a roll of {}", roll));
    }
    case Card::desertion:
      tell("The chief of the Gordons will not see them serve under a Graham.");
      return lose_gordons();
    case Card::lowland_foot:
      tell("A laird of Angus brings in his tenants.");
      return welcome({troops.lowland_foot}, "");
    case Card::horse: tell("The Ogilvies ride into camp."); return welcome({troops.horse}, "");
    case Card::maccolla: return play_maccolla();
    case Card::levy:
      tell("Word comes that the Estates have ordered a levy.");
      return raise_army(false);
    case Card::blank: tell(weather_of(standing_->turn), Weight::none);
  }
}

void Turn::welcome(const Regiments& recruits, const std::string& dice) {
  const bool gordon_comes = bases_of(royal_->regiments, Kind::gordon_horse) == 0 &&
                            bases_of(recruits, Kind::gordon_horse) > 0;
  for (const Regiment& regiment : recruits) add(royal_->regiments, regiment);
  confide(royalist,
          fmt::format("The army is joined by {}{}.{}", roll_call(recruits), dice,
                      gordon_comes ? " Lord Gordon, who is rash, rides at their head." : ""),
          Weight::notable);
}

void Turn::welcome_highlanders() {
  const int one = resolution_->roll("clans", d6);
  const int other = resolution_->roll("clans", d6);
  welcome({{Kind::highlanders, Grade::D, one + other}},
          fmt::format(", on rolls of {} and {}", one, other));
}

void Turn::lose_gordons() {
  Regiments& regiments = royal_->regiments;
  if (std::ranges::none_of(regiments, &Regiment::is_gordon))
    return confide(royalist, "There are none with the army to hear it.");
  const bool had_horse = bases_of(regiments, Kind::gordon_horse) > 0;
  for (Regiment& regiment : regiments) {
    if (!regiment.is_gordon()) continue;
    const int roll = resolution_->roll("desertion", d6);
    confide(royalist,
            fmt::format("A regiment of {} rolls {}, needing {} to stay, and {}.", regiment.name(),
                        roll, deserts_on + 1, roll <= deserts_on ? "goes home" : "stays"),
            roll <= deserts_on ? Weight::setback : Weight::usual);
    if (roll <= deserts_on) regiment.bases = 0;
  }
  std::erase_if(regiments, [](const Regiment& regiment) { return regiment.bases == 0; });
  if (had_horse && bases_of(regiments, Kind::gordon_horse) == 0)
    confide(royalist, "Lord Gordon goes with the last of his horse.", Weight::setback);
}

/// He takes his base from the strongest Irish regiment, and brings it back to the weakest.
void Turn::play_maccolla() {
  Regiments& regiments = royal_->regiments;
  const auto irish = std::ranges::equal_range(regiments, Kind::irish, {}, &Regiment::kind);
  if (!royal_->maccolla_away) {
    royal_->maccolla_away = irish.empty() ? 0 : 1;
    confide(
        royalist,
        fmt::format("Alasdair MacColla has business with the Campbells. He goes off to the west{}.",
                    irish.empty() ? "" : " with a base of the Irish"),
        Weight::setback);
    if (irish.empty()) return;
    const auto strongest = std::ranges::max_element(irish, {}, &Regiment::bases);
    if (--strongest->bases == 0) regiments.erase(strongest);
    return;
  }
  const int bases = std::exchange(royal_->maccolla_away, std::nullopt).value();
  confide(
      royalist,
      fmt::format("Alasdair MacColla is back from the west, with {}the Macdonalds at his heels.",
                  bases > 0 ? "his Irish, and with " : ""));
  const auto weakest = std::ranges::min_element(irish, {}, &Regiment::bases);
  if (!irish.empty() && weakest->bases < bases_to_a_regiment) {
    weakest->bases += bases;
  } else {
    add(regiments, {Kind::irish, Grade::C, bases});
  }
  welcome_highlanders();
}

}  // namespace sealed::montrose
