#include "games/campaign/text/condition_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "engine/orders/line_reader.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/text/ruling_words.hpp"
#include "games/campaign/text/words.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

using Test = Condition::Test;

constexpr const char* event_noun = "event";
constexpr const char* weather_noun = "kind of weather";

/// A condition is its subject, if it has one, then some fixed words, and then the rest.
struct Pattern {
  Test test;
  std::vector<Field> subject;
  std::vector<std::string_view> words;
  std::vector<Field> rest;
  /// How it is said, and denied, of {who}, with {number}, {places} and {name}.
  std::string_view said;
  std::string_view denied;
};

Field any_of(std::string name, const char* noun, FieldKind kind = FieldKind::one_of) {
  return {.name = std::move(name), .kind = kind, .of = noun, .verbatim = true, .any = true};
}

/// Where two could fit a line, the more particular comes first.
std::vector<Pattern> all_patterns() {
  const Field side = any_of("side", "side");
  const Field who = any_of("counters", counter_noun, FieldKind::several_of);
  const Field places = any_of("places", place_noun, FieldKind::several_of);
  const Field turn = number_between("number", "", 1, most_turns);
  const Field count = number_between("number", "", 1, most_places);
  const Field event = any_of("name", event_noun);
  Field of_places = places;
  of_places.lead = "of";
  // clang-format off
  return {
    {Test::turn, {}, {"turn", "on turn", "it is turn"}, {turn},
     "it is turn {number}", "it is not turn {number}"},
    {Test::from_turn, {}, {"from turn"}, {turn},
     "it is turn {number} or later", "it is before turn {number}"},
    {Test::until_turn, {}, {"until turn", "by turn"}, {turn},
     "it is turn {number} or earlier", "it is after turn {number}"},
    {Test::weather, {}, {"the weather is", "weather is"}, {any_of("name", weather_noun)},
     "the weather is {name}", "the weather is not {name}"},
    {Test::turns_after, {}, {"just after"}, {event},
     "“{name}” has just happened", "“{name}” has not just happened"},
    {Test::turns_after, {turn}, {"turns after", "turn after"}, {event},
     "it is {turns} since “{name}” last happened", "it is not {turns} since “{name}” last happened"},
    {Test::after, {}, {"after"}, {event}, "“{name}” has happened", "“{name}” has not happened"},
    {Test::owns, {side}, {"owns", "own", "holds", "hold"}, {places},
     "{who} owns {places}", "{who} does not own {places}"},
    {Test::owns, {side}, {"owns", "own", "holds", "hold"}, {count, of_places},
     "{who} owns {number} of {places}", "{who} owns fewer than {number} of {places}"},
    {Test::has_troops_at, {side}, {"has troops at", "have troops at"}, {places},
     "{who} has troops at {places}", "{who} has no troops at {places}"},
    {Test::wins_a_battle, {side}, {"wins a battle at", "win a battle at"}, {places},
     "{who} wins a battle at {places}", "{who} wins no battle at {places}"},
    {Test::wins_a_battle, {side}, {"wins a battle", "win a battle"}, {},
     "{who} wins a battle", "{who} wins no battle"},
    {Test::has_points, {side}, {"has", "have"}, {number_between("number", "", 1, most_money)},
     "{who} has a score of {number} or more", "{who} has a score below {number}"},
    {Test::is_lost, {who}, {"is lost", "are lost"}, {}, "{who} {is} lost", "{who} {is} not lost"},
    {Test::is_in_play, {who}, {"is on the map", "are on the map"}, {},
     "{who} {is} on the map", "{who} {is} not on the map"},
    {Test::is_at, {who}, {"is at", "are at"}, {places},
     "{who} {is} at {places}", "{who} {is} not at {places}"}};
  // clang-format on
}

Checked<Command> read_all(Words words, const std::vector<Field>& fields, const Glossary& glossary,
                          std::string_view name) {
  if (fields.empty() && !words.empty())
    return Refusal{fmt::format("{} does not belong in it.", quoted_extract(phrase_of(words)))};
  Checked<Command> read =
      read_fields(words, {std::string(name), fields}, glossary, Reasons::wanted);
  for (const Field& field : fields) {
    if (read && !read->has(field.name))
      return Refusal{fmt::format("The {} is missing.", field.of.empty() ? "number" : field.of)};
    if (read && field.min &&
        (read->number(field.name) < field.min || read->number(field.name) > field.max))
      return Refusal{
          fmt::format("The number must be from {} to {}.", *field.min, field.max.value())};
  }
  return read;
}

class ConditionReader {
 public:
  ConditionReader(const Setting& setting, const Glossary& glossary)
      : setting_(&setting), glossary_(&glossary) {}

  /// Empty if the line does not have the pattern's words.
  std::optional<Checked<Condition>> read(Words words, const Pattern& pattern, bool negated) const {
    std::optional<Checked<Condition>> read;
    // Those words may be in a name too, so each place where they stand is tried.
    const std::size_t last_start = pattern.subject.empty() ? 0 : words.size() - 1;
    for (std::size_t at = pattern.subject.empty() ? 0 : 1; at <= last_start; ++at) {
      for (const std::string_view fixed : pattern.words) {
        const auto rest = after_any(words.subspan(at), {fixed});
        if (rest && !(read && *read)) read = read_parts(words.first(at), *rest, pattern, negated);
      }
    }
    return read;
  }

 private:
  Checked<Condition> read_parts(Words subject, Words rest, const Pattern& pattern,
                                bool negated) const {
    if (pattern.test == Test::has_points) {
      if (rest.empty() || !is_one_of(rest.back().text, {"points", "point"})) return Refusal{};
      rest = rest.first(rest.size() - 1);
    }
    Checked<Command> parts = read_all(subject, pattern.subject, *glossary_, pattern.words[0]);
    if (!parts) return parts.error();
    Checked<Command> others = read_all(rest, pattern.rest, *glossary_, pattern.words[0]);
    if (!others) return others.error();
    parts->arguments.merge(others->arguments);
    return made_from(*parts, pattern, negated);
  }

  Checked<Condition> made_from(const Command& parts, const Pattern& pattern, bool negated) const {
    Condition condition{.test = pattern.test, .is_negated = negated};
    std::string who;
    if (parts.has("side")) {
      condition.side = side_with_id(*setting_, parts.id("side")).value();
      who = fmt::format("the {} side", (*setting_)[condition.side].name);
    }
    if (parts.has("counters")) {
      condition.who = who_has_ids(*setting_, parts.ids("counters"));
      who = list_in_words(glossary_->names(parts.ids("counters"), counter_noun),
                          pattern.test == Test::is_lost ? "and" : "or");
    }
    if (parts.has("places")) condition.places = places_with_ids(*setting_, parts.ids("places"));
    condition.number = parts.has("number") ? parts.number("number") : count_of(condition.places);
    if (pattern.test == Test::owns && condition.number > count_of(condition.places))
      return Refusal{
          fmt::format("It names only {}.", counted(count_of(condition.places), "place"))};
    if (parts.has("name")) condition.name = parts.id("name");
    const bool are_all = pattern.test == Test::is_lost && condition.who.size() > 1;
    const std::string places =
        parts.has("places") ? list_in_words(glossary_->names(parts.ids("places"), place_noun),
                                            pattern.test == Test::owns ? "and" : "or")
                            : "";
    const std::string name =
        parts.has("name") ? glossary_->name(condition.name, pattern.rest.at(0).of) : "";
    condition.words =
        fmt::format(fmt::runtime(negated ? pattern.denied : pattern.said), fmt::arg("who", who),
                    fmt::arg("is", are_all ? "are" : "is"), fmt::arg("number", condition.number),
                    fmt::arg("turns", counted(condition.number, "turn")),
                    fmt::arg("places", places), fmt::arg("name", name));
    return condition;
  }

  const Setting* setting_;
  const Glossary* glossary_;
};

}  // namespace

Glossary words_of_conditions(const Glossary& umpires, const Setting& setting,
                             const std::vector<CampaignEvent>& events) {
  std::vector<Term> terms;
  terms.reserve(events.size() + setting.weather.size());
  for (const CampaignEvent& event : events)
    terms.push_back(term_for(event_noun, event.id, event.name));
  for (const Weather& row : setting.weather) terms.push_back({weather_noun, row.name, row.name});
  return umpires.with(std::move(terms));
}

Checked<Condition> read_condition(std::string_view line, const Setting& setting,
                                  const Glossary& words) {
  static const std::vector<Pattern> patterns = all_patterns();
  const std::vector<Word> whole = split_words(with_ids_set_apart(line, words));
  const auto denied = after_any(whole, {"not"});
  const Words rest = denied.value_or(whole);
  const bool has_a_count = std::ranges::adjacent_find(rest, [](const Word& one, const Word& next) {
                             return number_of(one) && next.text == "of";
                           }) != rest.end();
  Refusal refusal;
  for (const Pattern& pattern : patterns) {
    if (rest.empty()) break;
    const auto read = ConditionReader(setting, words).read(rest, pattern, denied.has_value());
    if (read && *read) return *read;
    if (read && (refusal.reason.empty() || (has_a_count && pattern.rest.size() == 2)))
      refusal = read->error();
  }
  if (!refusal.reason.empty()) return refusal;
  return Refusal{fmt::format(
      "It is like no condition. Some are “from turn 3”, “{0} owns {1}”, “{0} has troops at {1}”, "
      "“{0} wins a battle”, “{0} has 12 points”, “NAME is lost” and “after EVENT”. Any can begin "
      "with “not”.",
      setting[Side::first].name, setting.places.at(0).name)};
}

}  // namespace sealed::campaign
