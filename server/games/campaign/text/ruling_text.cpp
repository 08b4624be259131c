#include "games/campaign/text/ruling_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/files/names.hpp"
#include "engine/orders/command_reader.hpp"
#include "engine/orders/forms.hpp"
#include "engine/orders/order_text.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed::campaign {
namespace {

constexpr IndexedArray<PlaceFigure, int, 5> most_at_a_place{
    {most_works, most_points, most_turns, most_turns, most_money}};
constexpr IndexedArray<CounterFigure, int, 3> most_for_a_counter{
    {most_speed, most_sight, most_turns}};

Field of_any(Field field) {
  field.any = true;
  field.verbatim = field.kind == FieldKind::several_of;
  return field;
}
Field a_place(std::string name, std::string lead) {
  return of_any(one_of(std::move(name), std::move(lead), place_noun, {}));
}
Field counters(std::string lead = "", std::string name = "counters") {
  return of_any(several_of(std::move(name), std::move(lead), counter_noun, {}));
}
Field a_side(std::string lead, std::string noun = "side") {
  return of_any(one_of("side", std::move(lead), std::move(noun), {}));
}
Field an_amount(std::string lead, int least, int most, std::string name = "amount") {
  Field field = number_between(std::move(name), std::move(lead), least, most);
  field.or_dice = true;
  return field;
}

/// `where` is one of the ways to say where counters are set down.
Prompt prompt_for_rulings(const Field& where) {
  const Field place = a_place("place", "");
  const Field from = a_place("from", "from");
  const Field to = a_place("to", "to");
  const Field share = optional(one_of("share", "", "unit of strength", {"percent"}));
  const auto quality = [](const char* lead) {
    return one_of("quality", lead, "quality", names_of<Quality>());
  };
  const auto group = [](const char* lead) { return of_any(one_of("group", lead, group_noun, {})); };
  Prompt prompt{
      .title = "Make a ruling",
      .choices = {
          {"put", fields_of(counters(), where)},
          {"set", fields_of(counters(), an_amount("to", 0, most_strength))},
          {"remove", fields_of(counters())},
          {"add",
           fields_of(one_of("kind", "", "kind", names_of<Kind>()),
                     optional(an_amount("of", 1, most_strength)), a_side("to"), where,
                     optional(quality("as")), optional(an_amount("speed", 0, most_speed, "speed")),
                     optional(group("attached to")))},
          {"reinforce", fields_of(counters(), an_amount("by", 1, most_strength), share)},
          {"take", fields_of(an_amount("", 1, most_strength), share, counters("from"))},
          {"halt", fields_of(counters())},
          {"attach", fields_of(counters(), group("to"))},
          {"set quality of", fields_of(counters(), quality("to"))},
          {"close the route", fields_of(from, to)},
          {"make", fields_of(place, a_side("a depot of", owner_noun))},
          {"set turns to", fields_of(an_amount("", 1, most_turns))},
          {"give", fields_of(place, a_side("to", owner_noun))},
          {"award", fields_of(an_amount("", -most_points, most_points), a_side("to"))},
          {"pay", fields_of(an_amount("", -most_money, most_money), a_side("to"))},
          {"show", fields_of(place, a_side("to"))},
          {"roll", fields_of(an_amount("", 1, most_points), optional(a_side("for", hearer_noun)))},
          {"declare", fields_of(a_side(""), one_of("result", "", "result", {"the winner"}))},
          {"declare a draw"}}};
  for (const auto kind : values_of<RouteKind>())
    prompt.choices.push_back(
        {verb_for(kind), fields_of(from, to, optional(an_amount("at cost", 1, most_cost)),
                                   optional(a_side("only for")))});
  for (const auto figure : values_of<PlaceFigure>())
    prompt.choices.push_back(
        {verb_for(figure), fields_of(place, an_amount("to", 0, most_at_a_place[figure]))});
  for (const auto figure : values_of<CounterFigure>())
    prompt.choices.push_back(
        {verb_for(figure), fields_of(counters(), an_amount("to", 0, most_for_a_counter[figure]))});
  return prompt;
}

/// Those whose words the line has. The likeliest is first, since a refusal is slow to make.
std::vector<const Prompt*> prompts_for(const std::string& line) {
  static const Prompt at = prompt_for_rulings(a_place("places", "at"));
  static const Prompt at_one_of =
      prompt_for_rulings(of_any(several_of("places", "at one of", place_noun, {})));
  static const Prompt with = prompt_for_rulings(counters("with", "with"));
  const auto has = [folded = fold(line)](const char* words) {
    return folded.find(words) != std::string::npos;
  };
  if (has(" at one of ")) return {&at_one_of, &at};
  if (!has(" with ")) return {&at};
  return has(" at ") ? std::vector{&at, &with} : std::vector{&with, &at};
}

/// A new counter's name is kept as it was typed, so it is taken off before the parser sees it.
std::pair<std::string, std::string> without_new_name(std::string_view typed,
                                                     const Glossary& words) {
  const std::string line = single_line(typed);
  const auto verb = words.find_verb(split_words(line));
  if (!verb || verb->ids.at(0) != "add") return {line, ""};
  const std::vector<std::string_view> parts = split(line, " ");
  const auto lead = std::ranges::find_if(
      parts, [](std::string_view part) { return is_one_of(fold(part), {"called", "named"}); });
  if (lead == parts.end()) return {line, ""};
  const auto start = static_cast<std::size_t>(lead->data() - line.data());
  return {line.substr(0, start), single_line(line.substr(start + lead->size()))};
}

/// The parser takes that sign for idle punctuation, which would make 25 of 25%.
std::string with_percent_spelt(std::string line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    const std::size_t figure = line.find_last_not_of(' ', at - 1);
    const std::string rest = fold(line.substr(at + 1, 6));
    if (line[at] == '%' && figure != std::string::npos && std::isdigit(line[figure] & 0x7F) != 0 &&
        (is_one_of(rest, {"", "."}) || rest.starts_with(" from")))
      line.replace(at, 1, " percent");
  }
  return line;
}

/// The parser takes "by" for "to", which here would make 4 of 24 and not 20. So it is that word,
/// and not the verb, which says whether a strength is set or changed.
Checked<std::string> with_verb_to_suit(const std::string& line, const Glossary& words) {
  const std::vector<std::string_view> parts = split(line, " ");
  const auto is_of_an_amount = [](std::string_view part) {
    const std::string word = fold(part);
    return word.find_first_not_of("0123456789d.") == std::string::npos ||
           is_one_of(word, {"percent", "per", "cent"});
  };
  std::size_t amount = parts.size();
  while (amount > 0 && is_of_an_amount(parts[amount - 1])) --amount;
  const auto verb = words.find_verb(split_words(line));
  if (!verb || amount < 3 || amount == parts.size()) return line;
  const auto from = [&](std::size_t first, std::size_t last) {
    return fmt::format("{}", fmt::join(std::span(parts).subspan(first, last - first), " "));
  };
  const std::string lead = fold(parts[amount - 1]);
  const std::string& meant = verb->ids.at(0);
  const std::string who = from(1, amount - 1);
  const std::string figure = from(amount, parts.size());
  if (lead == "to" && fold(figure).find("cent") != std::string::npos)
    return Refusal{"Give the new figure itself, or say what to change it by."};
  if (lead == "to" && meant == "reinforce") return fmt::format("set {} to {}", who, figure);
  if (lead != "by" || !meant.starts_with("set")) return line;
  if (is_one_of(fold(parts[0]), {"weaken", "reduce"}))
    return fmt::format("take {} from {}", figure, who);
  if (fold(parts[0]) == "strengthen") return fmt::format("reinforce {} by {}", who, figure);
  return Refusal{"Give the new figure itself, after “to”."};
}

class RulingReader {
 public:
  RulingReader(const Setting& setting, const Command& command)
      : setting_(&setting), command_(&command) {}

  Checked<Ruling> read(const std::string& new_name) const {
    const std::string& verb = command_->verb;
    if (verb == "add") return addition(new_name);
    if (command_->has("from")) return route();
    if (command_->has("counters")) return about_counters();
    for (const auto figure : values_of<PlaceFigure>()) {
      if (verb == verb_for(figure)) return Ruling(SetPlace{place(), figure, amount()});
    }
    if (verb == "make") return Ruling(MakeDepot{place(), side()});
    if (verb == "set turns to") return Ruling(SetTurns{amount()});
    if (verb == "give") return Ruling(Give{place(), side()});
    if (verb == "award") return Ruling(Award{amount(), side().value()});
    if (verb == "pay") return Ruling(Pay{amount(), side().value()});
    if (verb == "show") return Ruling(Show{place(), side().value()});
    if (verb == "roll") return roll();
    return Ruling(Declare{side()});
  }

 private:
  Place place(const std::string& field = "place") const {
    return setting_->places_by_id.at(command_->id(field));
  }
  std::optional<Side> side() const {
    return command_->has("side") ? side_with_id(*setting_, command_->id("side")) : std::nullopt;
  }
  Who who(const std::string& field = "counters") const {
    return who_has_ids(*setting_, command_->ids(field));
  }
  Amount amount(const std::string& field = "amount") const {
    return {command_->number(field), command_->at(field).sides};
  }
  Where where() const {
    return command_->has("with") ? Where{.with = who("with")}
                                 : Where{places_with_ids(*setting_, command_->ids("places"))};
  }

  Checked<Ruling> about_counters() const {
    using Way = ChangeStrength::Way;
    const std::string& verb = command_->verb;
    for (const auto figure : values_of<CounterFigure>()) {
      if (verb == verb_for(figure)) return Ruling(SetCounter{who(), figure, amount()});
    }
    if (verb == "put") return Ruling(Put{who(), where()});
    if (verb == "remove") return Ruling(Remove{who()});
    if (verb == "halt") return Ruling(Halt{who()});
    if (verb == "attach") return Ruling(Attach{who(), who("group").at(0)});
    if (command_->has("quality"))
      return Ruling(SetQuality{who(), enum_in<Quality>(*command_, "quality")});
    const Way way = verb == "set" ? Way::to : verb == "take" ? Way::down : Way::up;
    return Ruling(ChangeStrength{who(), way, amount(), command_->has("share")});
  }

  Checked<Ruling> route() const {
    const std::array between{place("from"), place("to")};
    if (between[0] == between[1]) return Refusal{"A route is between two different places."};
    for (const auto kind : values_of<RouteKind>()) {
      if (command_->verb == verb_for(kind))
        return Ruling(Open{between, kind,
                           command_->has("amount") ? std::optional(amount()) : std::nullopt,
                           side()});
    }
    return Ruling(Close{between});
  }

  Checked<Ruling> roll() const {
    if (!amount().sides) return Refusal{"Say which dice to roll, such as 2d6."};
    const auto hearer = side();
    return Ruling(RollDice{amount(), hearer                  ? Audience::only(*hearer)
                                     : command_->has("side") ? Audience::everyone()
                                                             : Audience(Viewer::all_seeing)});
  }

  Checked<Ruling> addition(const std::string& name) const {
    if (name.empty()) return Refusal{"End the line with “called” and the new counter’s name."};
    Add add{.side = side().value(),
            .face = {id_from(name), name, enum_in<Kind>(*command_, "kind")},
            .where = where()};
    if (auto objection = objection_to_name(name, {}, (*setting_)[add.side]))
      return Refusal{std::move(*objection)};
    if (is_troops(add.face.kind) != command_->has("amount"))
      return Refusal{is_troops(add.face.kind)
                         ? "Troops need a strength, such as 12."
                         : fmt::format("A {} has no strength.", name_of(add.face.kind))};
    if (command_->has("amount")) add.strength = amount();
    if (command_->has("quality")) add.face.quality = enum_in<Quality>(*command_, "quality");
    if (command_->has("speed")) add.speed = amount("speed");
    if (command_->has("group")) add.group = who("group").at(0);
    if (add.group && add.group->side != add.side) return Refusal{"That group is the other side’s."};
    return Ruling(std::move(add));
  }

  const Setting* setting_;
  const Command* command_;
};

}  // namespace

Checked<RulingAsRead> read_ruling(std::string_view line, const Setting& setting,
                                  const Glossary& words) {
  const auto [typed, new_name] = without_new_name(line, words);
  const Checked<std::string> plain =
      with_verb_to_suit(with_percent_spelt(with_ids_set_apart(typed, words)), words);
  if (!plain) return plain.error();
  const std::string& text = *plain;
  const std::string called = new_name.empty() ? "" : " called " + new_name;
  Refusal refusal;
  for (const Prompt* prompt : prompts_for(text)) {
    const Checked<Commands> commands = read_order(text, *prompt, words, {});
    if (!commands) {
      if (refusal.reason.empty()) refusal = commands.error();
      continue;
    }
    const Command& command = commands->at(0);
    Checked<Ruling> ruling = RulingReader(setting, command).read(new_name);
    if (!ruling) return ruling.error();
    return RulingAsRead{
        {std::move(*ruling), in_names(command, form_of(command, *prompt), words) + called},
        write_order(*commands, *prompt) + called};
  }
  return refusal;
}

std::optional<NewName> addition_in(std::string_view line, const Setting& setting,
                                   const Glossary& words) {
  const auto [text, name] = without_new_name(line, words);
  const std::vector<Word> all = split_words(text);
  for (Words rest = all; !name.empty() && !rest.empty(); rest = rest.subspan(1)) {
    const auto after = after_any(rest, {"to", "to the"});
    const auto side = after ? words.find("side", *after) : std::nullopt;
    if (side) return NewName{side_with_id(setting, side->ids.at(0)).value(), name};
  }
  return std::nullopt;
}

}  // namespace sealed::campaign
