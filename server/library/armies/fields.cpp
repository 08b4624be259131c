#include "library/armies/fields.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

/// A new column needs only its line here, and one in the editor's fields.js.
constexpr auto all_fields = std::to_array<Field>({
    {"side", "Side", Sort::side,
     "side army nation nationality faction allegiance country seite armee camp | force team fleet",
     true},
    {"name", "Name", Sort::text,
     "name unitname regimentname countername shipname unit regiment counter battalion regt "
     "einheit unite unidad nom nombre | title designation ship vessel"},
    {"kind", "Kind", Sort::kind,
     "kind type unittype trooptype typeofunit arm branch armofservice typ gattung arme tipo", true},
    {"strength", "Strength", Sort::number,
     "strength figures figs nooffigures numberoffigures figurecount men noofmen numberofmen str sp "
     "strengthpoints models effectives starke effectif effectifs | size points pts bases stands "
     "crew"},
    {"guns", "Guns", Sort::number, "guns noofguns numberofguns cannon cannons canons | pieces"},
    {"quality", "Quality", Sort::quality,
     "quality grade morale experience troopquality qualitat qualite | class rating training", true},
    {"at", "Begins at", Sort::places,
     "at location startsat start startingplace startinglocation startlocation beginsat place hex "
     "starthex startinghex deployment deploy | position where town station",
     true},
    {"group", "Group", Sort::group, "group brigade division corps formation bde div wing | command",
     true},
    {"speed", "Speed", Sort::number, "speed move movement moves mp movementpoints", true},
    {"sight", "Sight", Sort::number, "sight sightrange vision"},
    {"scout", "Scout", Sort::flag, "scout scouts scouting"},
    {"arrives", "Arrives", Sort::number, "arrives arrival arrivalturn arriveson enters | turn",
     true},
    {"rations", "Rations", Sort::number, "rations ration daysoffood turnsoffood | food supplies"},
    {"moves_on", "Moves on", Sort::number, "moveson marcheson activateson | activation initiative"},
    {"bonus", "Bonus", Sort::number, "bonus battlebonus leaderbonus"},
    {"carries", "Carries", Sort::number, "carries capacity transportcapacity | lift"},
    {"price", "Price", Sort::number, "price pricetoraise costtoraise"},
    {"note", "Note", Sort::note,
     "note notes comment comments remarks description weapons | co commandingofficer"},
    {"id", "Id", Sort::text, "id"},
});

const std::map<std::string, HeadingMatch>& by_heading() {
  static const auto all = [] {
    std::map<std::string, HeadingMatch> matches;
    for (const Field& field : all_fields) {
      HeadingMatch match{&field, HeadingMatch::sure, 0};
      for (const std::string_view word : split(field.headings, " ")) {
        if (word == "|") match.firmness = HeadingMatch::loose;
        matches.emplace(word, match);
        ++match.rank;
      }
    }
    return matches;
  }();
  return all;
}

std::optional<HeadingMatch> heading_spelt(const std::string& spelling) {
  const auto found = by_heading().find(spelling);
  return found == by_heading().end() ? std::nullopt : std::optional(found->second);
}

std::string_view less_brackets(std::string_view cell) {
  return cell.substr(0, cell.find_first_of("(["));
}

}  // namespace

std::span<const Field> fields() { return all_fields; }

const Field* field_called(std::string_view id) {
  const auto* found = std::ranges::find(all_fields, id, &Field::id);
  return found == all_fields.end() ? nullptr : found;
}

std::optional<HeadingMatch> heading_in(std::string_view cell) {
  if (const auto match = heading_spelt(run_together(less_brackets(cell)))) return match;
  for (const std::string_view part : split(less_brackets(cell), "/")) {
    if (const auto match = heading_spelt(run_together(part)))
      return HeadingMatch{match->field, HeadingMatch::loose, match->rank};
  }
  return std::nullopt;
}

std::optional<HeadingMatch> likely_heading_in(std::string_view cell) {
  if (const auto match = heading_in(cell)) return match;
  constexpr std::size_t shortest_slip = 5;
  const std::vector<std::string> words = plain_words(less_brackets(cell));
  const std::string spelling = run_together(less_brackets(cell));
  auto match = words.empty() ? std::nullopt : heading_spelt(words.back());
  for (const auto& [word, each] : by_heading()) {
    if (!match && std::min(word.size(), spelling.size()) >= shortest_slip &&
        edit_distance(word, spelling) == 1)
      match = each;
  }
  // "Commander's name" and "Parent unit" are not the counter's, and "Hit points" is no strength.
  if (!match || match->firmness != HeadingMatch::sure ||
      (words.size() > 1 && match->field->sort == Sort::text))
    return std::nullopt;
  match->firmness = HeadingMatch::far_fetched;
  return match;
}

}  // namespace sealed::armies
