#include "games/louisbourg/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/files/names.hpp"
#include "engine/orders/words.hpp"

namespace sealed::louisbourg {
namespace {

/// With the leaders and decoys, the two armies then come to no more than `most_counters`.
constexpr int most_regiments = 14;

/// Whatever fights is a regiment here.
enum class RowKind : std::uint8_t { regiment, leader, infantry, cavalry, artillery, decoy };
BOOST_DESCRIBE_ENUM(RowKind, regiment, leader, infantry, cavalry, artillery, decoy)

/// A campaign's qualities will do for the classes of troops.
enum class RowQuality : std::uint8_t {
  militia,
  provincials,
  regulars,
  raw,
  trained,
  veteran,
  elite
};
BOOST_DESCRIBE_ENUM(RowQuality, militia, provincials, regulars, raw, trained, veteran, elite)

struct RosterRow {
  static constexpr bool sparse = true;
  std::string side;
  std::string name;
  CounterKind kind = CounterKind::decoy;
  std::optional<int> strength;
  std::optional<Troops> quality;
};
BOOST_DESCRIBE_STRUCT(RosterRow, (), (side, name, kind, strength, quality))

struct Roster {
  std::vector<RosterRow> counters{};
  std::vector<std::string> kinds{"regiment", "leader"};
  std::vector<std::string> qualities = names_of<Troops>();
  std::string help{};
};
BOOST_DESCRIBE_STRUCT(Roster, (), (counters, kinds, qualities, help))

/// At the largest scale it must still be within `most_figures`.
int largest_regiment(const ScenarioFile& scenario) {
  return most_figures / std::ranges::max(scenario.scales, {}, &Scale::multiple).multiple;
}

Troops troops_of(std::optional<RowQuality> quality) {
  switch (quality.value_or(RowQuality::provincials)) {
    case RowQuality::militia:
    case RowQuality::raw: return Troops::militia;
    case RowQuality::provincials:
    case RowQuality::trained: return Troops::provincials;
    default: return Troops::regulars;
  }
}

/// A counter, and the row that it came from if it is not a printed one.
struct Recruit {
  CounterInfo info;
  const Entry* row = nullptr;
};

std::optional<Recruit> read_recruit(Entry& row, const ScenarioFile& printed, const Names& sides) {
  const Names::Named named = Names::read(row);
  const std::string typed = row.text("side", longest_name, Need::required);
  const auto side = typed.empty() ? std::nullopt : sides.find(row, "side", typed, "is on the side");
  const RowKind kind = row.choice<RowKind>("kind").value_or(RowKind::regiment);
  if (!side || kind == RowKind::decoy) return std::nullopt;
  CounterInfo info{.side = printed.sides[static_cast<Side>(*side)].id,
                   .id = named.id,
                   .name = named.name,
                   .aliases = {},
                   .kind = CounterKind::leader,
                   .rank = {},
                   .quality = {},
                   .troops = {},
                   .figures = {}};
  if (kind != RowKind::leader) {
    info.kind = CounterKind::regiment;
    info.figures = row.number("strength", {1, largest_regiment(printed)}, Need::required);
    info.troops = troops_of(row.choice<RowQuality>("quality"));
    // A row may come from a campaign's army table.
    row.note_slips({"at", "speed", "sight", "scout", "arrives", "group", "note"});
  }
  // One that keeps its name keeps its id, and so its option for figures and its label on the map.
  for (const CounterInfo& same : printed.counters) {
    if (same.kind != CounterKind::decoy && spelling_of(same.name) == spelling_of(info.name))
      std::tie(info.id, info.aliases) = std::tie(same.id, same.aliases);
  }
  return Recruit{std::move(info), &row};
}

/// One side's counters of one kind.
std::vector<Recruit> fill_places(std::vector<Recruit> printed, std::vector<Recruit> listed,
                                 CounterKind kind, const std::string& side_name) {
  const bool leaders = kind == CounterKind::leader;
  const std::size_t most = leaders ? printed.size() : most_regiments;
  if (listed.size() > most) {
    listed[most].row->problem("name", fmt::format("is one too many. The {} side can have {} {}s.",
                                                  side_name, most, name_of(kind)));
    listed.resize(most);
  }
  if (!leaders) return listed.empty() ? printed : listed;
  for (std::size_t rank = 0; rank < listed.size(); ++rank) {
    listed[rank].info.rank = printed[rank].info.rank;
    listed[rank].info.quality = printed[rank].info.quality;
    printed[rank] = std::move(listed[rank]);
  }
  return printed;
}

/// A tabletop result names the counters of both sides, so no two may be alike.
void check_names(const std::vector<Recruit>& armies) {
  std::map<std::string, const Recruit*> spelt;
  for (const bool from_a_row : {false, true}) {
    for (const Recruit& each : armies) {
      if ((each.row != nullptr) != from_a_row || each.info.id.empty()) continue;
      for (const std::string& text : {each.info.name, each.info.id}) {
        const std::string spelling = spelling_of(text);
        const bool is_taken = spelt.emplace(spelling, &each).first->second != &each ||
                              is_one_of(spelling, {"all", "everyone", "everybody", "everything"});
        if (!is_taken || each.row == nullptr) continue;
        each.row->problem(
            "name",
            "needs a name that no other counter of either side has, and that is not “all”.");
        break;
      }
    }
  }
}

}  // namespace

std::vector<CounterInfo> muster(const ScenarioFile& printed, const Json& definition,
                                Notebook& notebook) {
  Entry table(definition, "", "The army table", notebook);
  Names sides("side");
  for (const SideInfo& side : printed.sides) sides.add(table, {side.id, side.name});
  std::vector<Entry> rows = table.list("counters", "Row", {1, 2 * static_cast<int>(most_counters)});
  table.note_strangers();
  std::vector<Recruit> listed;
  for (Entry& row : rows) {
    if (auto recruit = read_recruit(row, printed, sides)) listed.push_back(std::move(*recruit));
  }
  std::vector<Recruit> armies;
  for (const SideInfo& side : printed.sides) {
    for (const CounterKind kind :
         {CounterKind::leader, CounterKind::regiment, CounterKind::decoy}) {
      const auto fits = [&](const CounterInfo& info) {
        return info.side == side.id && info.kind == kind;
      };
      std::vector<Recruit> usual;
      std::vector<Recruit> own;
      for (const CounterInfo& info : printed.counters) {
        if (fits(info)) usual.push_back({info});
      }
      std::ranges::copy_if(listed, std::back_inserter(own), fits, &Recruit::info);
      std::ranges::move(fill_places(std::move(usual), std::move(own), kind, side.name),
                        std::back_inserter(armies));
    }
  }
  check_names(armies);
  std::vector<CounterInfo> counters(armies.size());
  std::ranges::transform(armies, counters.begin(), &Recruit::info);
  return counters;
}

RawJson roster_of(const ScenarioFile& scenario) {
  Roster roster;
  for (const CounterInfo& info : scenario.counters) {
    if (info.kind != CounterKind::decoy)
      roster.counters.push_back({info.side, info.name, info.kind, info.figures, info.troops});
  }
  roster.help = fmt::format(
      "A side can have up to {} regiments, each with a strength of up to {} figures, which the "
      "skirmish scale multiplies. Raw, trained and veteran are taken for militia, provincials and "
      "regulars. Its three leaders can only be renamed, in order of rank, and any that are not "
      "listed keep their printed names.",
      most_regiments, largest_regiment(scenario));
  return {to_json(roster)};
}

}  // namespace sealed::louisbourg
