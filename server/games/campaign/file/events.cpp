#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/conditions.hpp"
#include "games/campaign/text/condition_text.hpp"
#include "games/campaign/text/ruling_text.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed::campaign {
namespace {

// With `most_work_in_a_turn`, these bound what a turn's events can cost.
constexpr int most_events = 200;
constexpr std::size_t most_conditions = 10;
constexpr std::size_t most_effects = 20;
constexpr int most_effects_in_all = 500;
constexpr int most_cards = 100;
constexpr std::size_t longest_line = 1000;
/// Each takes a search of all the names.
constexpr int most_mistakes = 30;

/// The lines of an event, which can be read only once all else has been.
struct Unread {
  Entry entry;
  std::vector<std::string> when;
  std::vector<std::string> rulings;
};

Audience read_readers(Entry& entry, References& references) {
  const std::string typed = fold(entry.text("tell", longest_name));
  if (!references.sides.knows(typed)) {
    if (is_one_of(typed, {"both", "both sides", "all", "everybody", "everyone"}))
      return Audience::everyone();
    if (is_one_of(typed, {"", "nobody", "none"})) return Viewer::all_seeing;
  }
  const auto side = references.side(entry, "tell", "tells");
  return side ? Audience::only(*side) : Viewer::all_seeing;
}

CampaignEvent read_fields_of(Unread& unread, References& references, Names& names) {
  Entry& entry = unread.entry;
  const Names::Named named = Names::read(entry);
  names.add(entry, named);
  CampaignEvent event{.id = named.id,
                      .name = named.name,
                      .chance = entry.number("chance", {1, 100}).value_or(100),
                      .repeats = entry.flag("repeats"),
                      .cards = entry.number("cards", {1, most_cards}).value_or(0),
                      .readers = read_readers(entry, references),
                      .text = entry.text("text", 2000),
                      .is_public = entry.flag("public")};
  unread.when = entry.texts("when", most_conditions);
  unread.rulings = entry.texts("do", most_effects);
  entry.note_strangers();
  return event;
}

class LinesReader {
 public:
  explicit LinesReader(Definition& definition)
      : definition_(&definition), armies_(definition.armies) {
    learn_names();
  }

  /// So that any event can name a counter that another adds.
  void learn_additions(const std::vector<Unread>& all) {
    for (const Unread& unread : all) {
      for (const std::string& line : unread.rulings) learn_addition(line);
    }
    learn_names();
  }

  void read(const Unread& unread, CampaignEvent& event) {
    for (std::size_t each = 0; each < unread.when.size() && mistakes_ < most_mistakes; ++each) {
      auto condition = within_bounds(unread.when[each], read_condition, *words_of_conditions_);
      if (condition) event.when.push_back(std::move(*condition));
      if (!condition) note(unread, "when", each, condition.error());
    }
    for (std::size_t each = 0; each < unread.rulings.size() && mistakes_ < most_mistakes; ++each) {
      auto ruling = within_bounds(unread.rulings[each], read_ruling, *words_);
      if (ruling) event.effects.push_back({std::move(ruling->ruling), std::move(ruling->words)});
      if (!ruling) note(unread, "do", each, ruling.error());
    }
  }

 private:
  void learn_names() {
    // A stored file must always mean the same, which a guess at a short form might not.
    words_ = umpires_words(common_, definition_->setting,
                           {{&armies_[Side::first], &armies_[Side::second]}})
                 ->whole_names_only();
    words_of_conditions_ = words_of_conditions(*words_, definition_->setting, definition_->events);
  }

  /// It may be set down with another that is yet to be learned, so only its ends are looked at.
  void learn_addition(const std::string& line) {
    if (line.size() > longest_line) return;
    const auto face = addition_in(line, definition_->setting, *words_);
    if (!face || armies_[face->side].has_something_called(face->name)) return;
    armies_[face->side].counters.push_back({{id_from(face->name), face->name}});
    armies_[face->side].call_the_roll();
  }

  template <class Read>
  std::invoke_result_t<Read, std::string_view, const Setting&, const Glossary&> within_bounds(
      const std::string& line, Read reader, const Glossary& words) const {
    if (line.size() > longest_line)
      return Refusal{fmt::format("A line can have at most {} characters.", longest_line)};
    return reader(line, definition_->setting, words);
  }

  void note(const Unread& unread, std::string_view key, std::size_t number, const Refusal& why) {
    ++mistakes_;
    const bool is_a_condition = key == "when";
    unread.entry.problem(
        fmt::format("{}[{}]", key, number),
        fmt::format("has the {} {}. {}", is_a_condition ? "condition" : "ruling",
                    quoted_extract((is_a_condition ? unread.when : unread.rulings)[number]),
                    why.reason));
  }

  Definition* definition_;
  BySide<Army> armies_;
  std::shared_ptr<const Glossary> common_ =
      std::make_shared<const Glossary>(common_words(definition_->setting));
  std::optional<Glossary> words_;
  std::optional<Glossary> words_of_conditions_;
  int mistakes_ = 0;
};

Who named_in(const CampaignEvent& event) {
  Who named;
  const auto add = [&](const Who& who) { named.insert(named.end(), who.begin(), who.end()); };
  for (const Condition& condition : event.when) add(condition.who);
  for (const Effect& effect : event.effects) {
    std::visit(
        [&](const auto& ruling) {
          if constexpr (requires { ruling.who; }) add(ruling.who);
          if constexpr (requires { ruling.where; }) add(ruling.where.with);
        },
        effect.ruling);
  }
  return named;
}

/// Those of the file's counters and groups that it names, unless the organiser's own words do too.
std::vector<std::string> secret_names_in(const CampaignEvent& event, const Definition& definition) {
  const Setting& setting = definition.setting;
  std::vector<std::string> names;
  if (setting.rules.fog == Fog::open) return names;
  const std::string published = fold(setting.title + '\n' + setting.summary + '\n' + setting.notes);
  for (const auto& [side, id] : named_in(event)) {
    const Army& army = definition.armies[side];
    const std::string name = army.counters_by_id.contains(id)
                                 ? army[army.counters_by_id.at(id)].name
                             : army.groups.contains(id) ? army.groups.at(id).name
                                                        : "";
    if (published.find(fold(name)) == std::string::npos && !includes(names, name))
      names.push_back(name);
  }
  return names;
}

/// Why a ruling would always be passed over, if it would.
std::string_view why_idle(const Ruling& ruling, const Setting& setting) {
  const auto* place = std::get_if<SetPlace>(&ruling);
  const auto sets = [&](PlaceFigure figure) { return place != nullptr && place->figure == figure; };
  const auto* counter = std::get_if<SetCounter>(&ruling);
  if ((is_any_of<Pay>(ruling) || sets(PlaceFigure::income)) && !setting.has_money())
    return "nothing to spend money on";
  if (sets(PlaceFigure::fort) && !setting.uses.forts) return "no forts";
  if (sets(PlaceFigure::forage) && !setting.uses.forage && !setting.uses.rations)
    return "no forage or rations";
  if (counter != nullptr && counter->figure == CounterFigure::rations && !setting.uses.rations)
    return "no rations";
  return "";
}

void check_secrecy(const Entry& entry, const CampaignEvent& event, const Definition& definition) {
  if (event.bears_on_victory() && !event.is_public)
    entry.problem("public",
                  "ends the game or gives points, so it must be public. Both sides have "
                  "a right to know how the campaign is won.");
  if (!event.is_public) return;
  if (const auto names = secret_names_in(event, definition); !names.empty())
    entry.warning("public", fmt::format("is public, so the rulebook tells the enemy of {}.",
                                        list_in_words(names)));
  for (const Condition& each : event.when) {
    const auto other = std::ranges::find(definition.events, each.name, &CampaignEvent::id);
    if (each.test != Condition::Test::weather && other != definition.events.end() &&
        !other->is_public)
      entry.warning("public", fmt::format("is public, so the rulebook gives away the name of {}.",
                                          quoted_extract(other->name)));
  }
}

void check_use(const Entry& entry, const CampaignEvent& event, const Setting& setting) {
  if (!event.text.empty() && !event.tells_a_side() && !event.is_public)
    entry.warning("tell", "has a text, but tells nobody. Add “tell”, with a side or “both”.");
  int first_turn = 1;
  for (const Condition& each : event.when) {
    if (!each.is_negated &&
        (each.test == Condition::Test::turn || each.test == Condition::Test::from_turn))
      first_turn = std::max(first_turn, each.number);
  }
  if (first_turn > setting.turns || has_lapsed(event, first_turn))
    entry.warning("when", "has no turn on which it could happen.");
  for (std::size_t each = 0; each < event.effects.size(); ++each) {
    if (const auto lack = why_idle(event.effects[each].ruling, setting); !lack.empty())
      entry.warning(fmt::format("do[{}]", each),
                    fmt::format("can never {}, since the campaign has {}.",
                                quoted_extract(event.effects[each].words), lack));
  }
}

bool is_put_on_by(const CampaignEvent& event, Side side, const CounterInfo& counter) {
  const auto is_it = [&](const Naming& each) {
    return each.side == side && is_one_of(each.id, {counter.id, counter.group, everybody});
  };
  return std::ranges::any_of(event.effects, [&](const Effect& effect) {
    const auto* put = std::get_if<Put>(&effect.ruling);
    return put != nullptr && std::ranges::any_of(put->who, is_it);
  });
}

/// A change of their owner is then news, and they are marked on the map.
void mark_places_in_the_terms(const CampaignEvent& event, Setting& setting) {
  if (!event.bears_on_victory()) return;
  for (const Condition& condition : event.when) {
    for (const Place place : condition.places) setting.places[place].is_in_the_terms = true;
  }
}

}  // namespace

void read_events(Entry& file, std::vector<Entry> entries, References& references,
                 Definition& definition) {
  Names names("event");
  std::vector<Unread> all;
  int effects = 0;
  for (Entry& entry : entries) {
    Unread& unread = all.emplace_back(Unread{std::move(entry), {}, {}});
    definition.events.push_back(read_fields_of(unread, references, names));
    effects += count_of(unread.rulings);
  }
  if (effects > most_effects_in_all)
    file.problem("events", fmt::format("has {} rulings in its events, and can have at most {}.",
                                       effects, most_effects_in_all));
  if (all.empty() || file.notebook().has_problems()) return;
  LinesReader reader(definition);
  reader.learn_additions(all);
  for (std::size_t each = 0; each < all.size(); ++each)
    reader.read(all[each], definition.events[each]);
  for (std::size_t each = 0; each < all.size(); ++each) {
    CampaignEvent& event = definition.events[each];
    if (event.declaration() != nullptr) event.readers = Audience::everyone();
    check_secrecy(all[each].entry, event, definition);
    check_use(all[each].entry, event, definition.setting);
    mark_places_in_the_terms(event, definition.setting);
    if (event.is_public) definition.public_events.push_back(event);
  }
}

void warn_of_idle_reserves(const std::vector<Reserve>& reserves, const Definition& definition) {
  for (const Reserve& reserve : reserves) {
    const CounterInfo& info = definition.armies[reserve.side][reserve.counter];
    if (std::ranges::none_of(definition.events, [&](const CampaignEvent& event) {
          return is_put_on_by(event, reserve.side, info);
        }))
      reserve.entry.warning(
          "arrives",
          fmt::format("arrives on turn {}, after the campaign has ended.", info.arrives));
  }
}

std::vector<Entry> list_events(Entry& file) {
  std::vector<Entry> entries;
  file.since(2, [&] { entries = file.list("events", "Event", {0, most_events}); });
  return entries;
}

}  // namespace sealed::campaign
