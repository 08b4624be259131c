#include "games/campaign/text/ruling_text.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "engine/files/names.hpp"
#include "engine/orders/forms.hpp"
#include "engine/orders/order_text.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/rulings.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed::campaign {

namespace {

constexpr int most_awarded = 10'000;
/// It is no id that a file can give a side.
constexpr const char* nobody = "no:side";

std::string ruled_id(const SideFacts& side, const std::string& id) { return side.id + ':' + id; }

std::vector<Verb> verbs_of_rulings(const Setting& setting) {
  const std::string& place = setting.places.at(0).name;
  const std::string& side = setting[Side::first].name;
  return {
      {"put",
       "Move counters or groups to any place, or bring back any that were lost.",
       "put NAME at " + place,
       {"move", "place"}},
      {"set", "Change a counter’s strength.", "set NAME to 18", {"strengthen", "weaken", "reduce"}},
      {"remove", "Take counters out of the campaign.", "remove NAME", {"destroy", "eliminate"}},
      {"give", "Change the owner of a place.", fmt::format("give {} to {}", place, side)},
      {"award", "Add to a side’s score, or with a minus sign take from it.", "award 2 to " + side},
      {"show",
       "Let a side see all that is at a place.",
       fmt::format("show {} to {}", place, side),
       {"reveal"}},
      {"add",
       "Bring on a new counter. Its name comes last.",
       fmt::format("add infantry of 12 to {} at {} as raw speed 1 called Militia", side, place),
       {"raise"}}};
}

Prompt prompt_for_rulings(const Campaign& campaign) {
  const Setting& setting = campaign.setting();
  std::vector<std::string> counters;
  std::vector<std::string> sides;
  for (const Side side : both_sides) {
    sides.push_back(setting[side].id);
    for (const CounterInfo& each : campaign.army(side).counters) {
      if (!each.has_joined_another) counters.push_back(ruled_id(setting[side], each.id));
    }
    for (const auto& [id, group] : campaign.army(side).groups)
      counters.push_back(ruled_id(setting[side], id));
  }
  Field who = several_of("counters", "", counter_noun, std::move(counters));
  who.verbatim = true;
  const auto place = [](const char* lead) {
    Field field = one_of("place", lead, place_noun, {});
    field.any = true;
    return field;
  };
  const Field to_side = one_of("side", "to", "side", sides);
  sides.emplace_back(nobody);
  return {
      .title = "Make a ruling",
      .choices = {
          {"put", fields_of(who, place("at"))},
          {"set", fields_of(who, number_between("strength", "to", 0, most_strength))},
          {"remove", fields_of(who)},
          {"give", fields_of(place(""), one_of("side", "to", "owner", sides))},
          {"award", fields_of(number_between("points", "", -most_awarded, most_awarded), to_side)},
          {"show", fields_of(place(""), to_side)},
          {"add",
           fields_of(one_of("kind", "", "kind", names_of<Kind>()),
                     optional(number_between("strength", "of", 1, most_strength)), to_side,
                     place("at"), optional(one_of("quality", "as", "quality", names_of<Quality>())),
                     optional(number_between("speed", "speed", 0, most_speed)))}}};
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

class RulingReader {
 public:
  RulingReader(const Campaign& campaign, const Command& command)
      : campaign_(&campaign), command_(&command) {}

  Checked<Ruling> read(const std::string& new_name) const {
    const std::string& verb = command_->verb;
    if (verb == "put") return Ruling(Put{counters(), place()});
    if (verb == "set") return Ruling(SetStrength{counters(), command_->number("strength")});
    if (verb == "remove") return Ruling(Remove{counters()});
    if (verb == "give") return Ruling(Give{place(), side()});
    if (verb == "award") return Ruling(Award{command_->number("points"), side().value()});
    if (verb == "show") return Ruling(Show{place(), side().value()});
    return addition(new_name);
  }

 private:
  const Setting& setting() const { return campaign_->setting(); }
  Place place() const { return setting().places_by_id.at(command_->id("place")); }

  std::optional<Side> side() const {
    for (const Side each : both_sides) {
      if (setting()[each].id == command_->id("side")) return each;
    }
    return std::nullopt;
  }

  /// A group stands for those of it that are still in the campaign, unless none is.
  Named counters() const {
    Named named;
    const std::vector<std::string>& ids = command_->ids("counters");
    for (const Side each : both_sides) {
      const Force& force = campaign_->forces[each];
      const auto is_in_play = [&](Counter counter) { return force[counter].is_in_play(); };
      const Army& army = campaign_->army(each);
      for (const Counter counter : army.counters.numbers()) {
        const CounterInfo& info = army[counter];
        const bool with_its_group =
            !info.group.empty() && includes(ids, ruled_id(setting()[each], info.group)) &&
            (is_in_play(counter) ||
             std::ranges::none_of(army.groups.at(info.group).counters, is_in_play));
        if (!info.has_joined_another &&
            (with_its_group || includes(ids, ruled_id(setting()[each], info.id))))
          named[each].push_back(counter);
      }
    }
    return named;
  }

  Checked<Ruling> addition(const std::string& name) const {
    CounterInfo counter{{id_from(name), name, enum_in<Kind>(*command_, "kind")}};
    if (name.empty()) return Refusal{"End the line with “called” and the new counter’s name."};
    const Side own = side().value();
    if (auto objection = objection_to_name(name, campaign_->army(own), setting()[own]))
      return Refusal{std::move(*objection)};
    if (is_troops(counter.kind) != command_->has("strength"))
      return Refusal{is_troops(counter.kind)
                         ? "Troops need a strength, such as 12."
                         : fmt::format("A {} has no strength.", name_of(counter.kind))};
    if (command_->has("strength")) counter.strength = command_->number("strength");
    if (command_->has("quality")) counter.quality = enum_in<Quality>(*command_, "quality");
    counter.speed =
        command_->has("speed") ? command_->number("speed") : usual_speed(counter.kind, own);
    counter.at = {place()};
    if (is_troops(counter.kind)) counter.rations = setting().rules.rations;
    return Ruling(Add{own, std::move(counter)});
  }

  /// That of the side's first counter of the kind, since a file may count in any unit.
  int usual_speed(Kind kind, Side own) const {
    const auto& counters = campaign_->army(own).counters;
    const auto like = std::ranges::find(counters, kind, &Face::kind);
    return std::max(1, (like == counters.end() ? counters.front() : *like).speed);
  }

  const Campaign* campaign_;
  const Command* command_;
};

}  // namespace

std::shared_ptr<const Glossary> umpires_words(std::shared_ptr<const Glossary> common,
                                              const Setting& setting,
                                              const BySide<const Army*>& armies) {
  std::vector<Term> terms{{"owner", nobody, "nobody", {"no one", "none", "neither"}}};
  for (const Side side : both_sides) {
    const auto add = [&](const std::string& id, const std::string& name) {
      Term& term = terms.emplace_back(term_for(counter_noun, ruled_id(setting[side], id), name));
      term.aliases.insert(term.aliases.end(), {id, setting[side].name + ' ' + name});
    };
    terms.push_back(term_for("owner", setting[side].id, setting[side].name));
    for (const auto& [id, counter] : armies[side]->counters_by_id)
      add(id, (*armies[side])[counter].name);
    for (const auto& [id, group] : armies[side]->groups) add(id, group.name);
  }
  for (const std::string& kind : names_of<Kind>()) terms.push_back({"kind", kind, kind});
  for (const std::string& quality : names_of<Quality>())
    terms.push_back({"quality", quality, quality});
  return std::make_shared<const Glossary>(std::move(common), std::move(terms),
                                          verbs_of_rulings(setting));
}

Checked<std::string> rule(Campaign& campaign, std::string_view line, const Glossary& words,
                          Resolution& resolution) {
  const auto [text, new_name] = without_new_name(line, words);
  const Prompt prompt = prompt_for_rulings(campaign);
  const Checked<Commands> commands = read_order(text, prompt, words, {});
  if (!commands) return commands.error();
  const Checked<Ruling> ruling = RulingReader(campaign, commands->at(0)).read(new_name);
  if (!ruling) return ruling.error();
  if (auto objection = make_ruling(Arbiter(campaign, resolution), *ruling))
    return Refusal{std::move(*objection)};
  return write_order(*commands, prompt) + (new_name.empty() ? "" : " called " + new_name);
}

}  // namespace sealed::campaign
