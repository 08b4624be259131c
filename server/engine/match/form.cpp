#include "engine/match/form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "engine/match/roster.hpp"
#include "engine/orders/forms.hpp"

namespace sealed {
namespace {

using Offered = std::vector<const Choice*>;

bool needs_nothing(const Choice* choice) {
  return std::ranges::all_of(choice->fields, &Field::optional);
}

bool says_who(const Choice* choice) {
  if (choice->fields.empty()) return false;
  const Field& first = choice->fields.front();
  return first.kind == FieldKind::several_of ? !first.optional
                                             : first.kind == FieldKind::one_of && choice->repeats;
}

bool has_verb(const std::vector<Stem>& stems, const std::string& verb) {
  return std::ranges::any_of(stems, [&](const Stem& stem) { return stem.choice->verb == verb; });
}

/// The lines for those who are given orders. `chief` is the first choice that names them.
class RollCall {
 public:
  RollCall(const Perspective& seen, const Offered& offered, const Choice& chief)
      : seen_(&seen), offered_(&offered), chief_(&chief) {}

  void add_those_in(const Choice& choice) {
    const Field* subject = subject_of(choice);
    const auto is_called = [&](const std::string& id) { return called_.contains(id); };
    if (subject == nullptr || std::ranges::all_of(subject->options, is_called)) return;
    for (const Party& party : parties_in(*seen_, choice, *subject)) {
      if (!std::ranges::all_of(party.members, is_called)) lines.push_back(line_for(party));
    }
    called_.insert(subject->options.begin(), subject->options.end());
  }

  /// Where they are ordered one by one, what can be said to them all at once goes first.
  void add_lines_for_all() {
    if (chief_->fields.front().kind != FieldKind::one_of || lines.size() < 2) return;
    FormLine all{.label = "All", .is_for_somebody = true};
    for (const Choice* choice : *offered_) {
      const Field* subject = subject_of(*choice);
      if (subject != nullptr && subject->kind == FieldKind::several_of)
        all.stems.push_back({choice, {choice->verb, {{subject->name, naming(all_of_them)}}}});
    }
    const std::optional<FormLine> squadron = with_followers(lines.front());
    if (!all.stems.empty()) lines.insert(lines.begin(), std::move(all));
    if (squadron) lines.insert(lines.begin(), *squadron);
  }

  std::vector<FormLine> lines;

 private:
  const Field* subject_of(const Choice& choice) const {
    const Field& model = chief_->fields.front();
    if (const Field* same = field_called(choice, model.name)) return same;
    const bool is_alike = !choice.fields.empty() && choice.fields.front().lead.empty() &&
                          choice.fields.front().of == model.of;
    return is_alike ? &choice.fields.front() : nullptr;
  }

  std::optional<Stem> stem_for(const Party& party, const Choice& choice) const {
    const Field* subject = subject_of(choice);
    if (subject == nullptr) return std::nullopt;
    Command given{choice.verb};
    std::vector<std::string> ids = party.members;
    if (const Field* where = field_called(choice, stacks_field); where != nullptr && party.place) {
      if (!where->offers(*party.place)) return std::nullopt;
      given.arguments[stacks_field] = naming(*party.place);
    }
    // Without its place, the name of a stack would stand for more than the stack.
    if (!party.place || given.has(stacks_field)) ids = {party.id};
    const bool fits = std::ranges::all_of(
        ids, [&](const std::string& id) { return id == all_of_them || subject->offers(id); });
    if (!fits || (subject->kind == FieldKind::one_of && party.members.size() > 1))
      return std::nullopt;
    given.arguments[subject->name].ids = std::move(ids);
    return Stem{&choice, std::move(given)};
  }

  FormLine line_for(const Party& party) {
    FormLine line{.label = party.label, .is_for_somebody = true, .is_part = party.is_part};
    for (const Choice* choice : *offered_) {
      if (has_verb(line.stems, choice->verb)) continue;
      if (auto stem = stem_for(party, *choice)) line.stems.push_back(std::move(*stem));
    }
    Stem& first = line.stems.at(0);
    line.implies_a_verb = first.choice->verb == chief_->verb && first.needs_an_answer();
    if (line.implies_a_verb && !party.place) narrow(first, party);
    return line;
  }

  /// As when each counter has its own few places to begin at.
  void narrow(Stem& stem, const Party& party) {
    const Field& blank = *stem.blank();
    if (blank.kind != FieldKind::one_of || !subject_of(*stem.choice)->offers(all_of_them)) return;
    for (const std::string& option : blank.options) {
      const auto [open, is_new] = open_to_.try_emplace(option);
      if (is_new) {
        const auto ids =
            seen_->members_of({stem.choice->verb, {{blank.name, naming(option)}}}, all_of_them);
        open->second = {ids.begin(), ids.end()};
      }
      const std::set<std::string>& those = open->second;
      if (std::ranges::any_of(party.members, [&](const auto& id) { return those.contains(id); }))
        stem.options.push_back(option);
    }
  }

  std::optional<FormLine> with_followers(const FormLine& leaders) const {
    Stem stem = leaders.stems.front();
    const Field& last = stem.choice->fields.back();
    if (last.kind != FieldKind::several_of || !last.optional || last.options.size() < 2 ||
        last.of != chief_->fields.front().of)
      return std::nullopt;
    stem.given.arguments[last.name] = naming(all_of_them);
    return FormLine{fmt::format("{} {} all", leaders.label, last.lead), {stem}, true, true};
  }

  const Perspective* seen_;
  const Offered* offered_;
  const Choice* chief_;
  std::set<std::string> called_;
  /// Who can take each of the chief's options.
  std::map<std::string, std::set<std::string>> open_to_;
};

FormLine line_for_verb(const Offered& offered, const std::string& verb) {
  FormLine line{capitalised(verb)};
  for (const Choice* choice : offered) {
    if (choice->verb == verb) line.stems.push_back({choice, {verb}});
  }
  const Stem& first = line.stems.at(0);
  if (first.needs_an_answer() && !first.blank()->lead.empty())
    line.label += ' ' + first.blank()->lead;
  line.implies_a_verb = first.blank() != nullptr;
  return line;
}

/// For a question, such as whether to stand or retreat.
FormLine line_for_any(const Offered& offered) {
  FormLine line{"Order"};
  for (const Choice* choice : offered) line.stems.push_back({choice, {choice->verb}});
  return line;
}

/// One who is in a group has no line of his own, so a verb that is for one alone may need its own.
bool is_covered(const Choice& choice, const std::vector<FormLine>& lines) {
  const bool is_for_one = choice.needs_its_verb && !choice.fields.empty() &&
                          choice.fields.front().kind == FieldKind::one_of;
  std::set<std::string> named;
  for (const FormLine& line : lines) {
    for (const Stem& stem : line.stems) {
      if (stem.choice->verb != choice.verb) continue;
      if (!is_for_one || !stem.given.has(choice.fields.front().name)) return true;
      named.insert(stem.given.id(choice.fields.front().name));
    }
  }
  return is_for_one && std::ranges::all_of(choice.fields.front().options,
                                           [&](const auto& id) { return named.contains(id); });
}

std::vector<FormLine> lines_for(const Perspective& seen, const Offered& offered,
                                const std::string& default_order) {
  if (offered.empty()) return {};
  if (needs_nothing(offered.front()) && !offered.front()->repeats) return {line_for_any(offered)};
  const auto plain = std::ranges::find_if(offered, needs_nothing);
  const Offered business(offered.begin(), plain == offered.end() ? plain : plain + 1);
  std::vector<FormLine> lines;
  if (const auto chief = std::ranges::find_if(business, says_who); chief != business.end()) {
    RollCall roll(seen, offered, **chief);
    for (const Choice* choice : business) roll.add_those_in(*choice);
    roll.add_lines_for_all();
    lines = std::move(roll.lines);
  }
  for (const Choice* choice : offered) {
    if ((std::ranges::count(business, choice) > 0 || choice->verb == default_order) &&
        !is_covered(*choice, lines))
      lines.push_back(line_for_verb(offered, choice->verb));
  }
  return lines;
}

/// `battle` is empty in a game that has only one at a time.
void add_verdicts(std::vector<FormLine>& lines, const Offered& verdicts, const std::string& battle,
                  const std::string& at) {
  FormLine result{.label = "Result" + at, .implies_a_verb = true};
  for (const Choice* choice : verdicts) {
    Stem stem{choice, {choice->verb}};
    if (const Field* where = field_called(*choice, "battle")) {
      if (!where->offers(battle)) continue;
      stem.given.arguments[where->name] = naming(battle);
    }
    if (choice->verb == confirm_verb) {
      lines.push_back({"Confirm" + at, {std::move(stem)}});
    } else {
      result.stems.insert(choice->verb == "winner" ? result.stems.begin() : result.stems.end(),
                          std::move(stem));
    }
  }
  lines.push_back(std::move(result));
}

/// Each battle's verdict, and then its units as its sheet lists them.
std::vector<FormLine> lines_for_results(const Perspective& seen, const Offered& offered) {
  Offered verdicts, losses;
  for (const Choice* choice : offered) {
    const bool is_a_verdict =
        is_one_of(choice->verb, {"winner", "undecided", "fled", quick_verb, confirm_verb});
    (is_a_verdict ? verdicts : losses).push_back(choice);
  }
  std::map<std::string, FormLine> units;
  for (FormLine& line : lines_for(seen, losses, ""))
    units.emplace(line.stems.at(0).given.arguments.begin()->second.ids.at(0), std::move(line));
  std::vector<FormLine> lines;
  const std::vector<BattleSheet> sheets = seen.sheets();
  for (const BattleSheet& sheet : sheets) {
    add_verdicts(lines, verdicts, sheet.id,
                 sheets.size() > 1 ? " at " + seen.glossary().name(sheet.id, battle_noun) : "");
    for (const SheetForce& force : sheet.forces) {
      for (const auto* some : {&force.units, &force.leaders}) {
        for (const SheetUnit& unit : *some) {
          if (auto found = units.extract(unit.id)) lines.push_back(std::move(found.mapped()));
        }
      }
    }
  }
  return lines;
}

}  // namespace

const Field* Stem::blank() const {
  for (const bool optional : {false, true}) {
    for (const Field& field : choice->fields) {
      if (field.optional == optional && !given.has(field.name)) return &field;
    }
  }
  return nullptr;
}

Form::Form(const Perspective& seen, Prompt prompt)
    : prompt_(std::make_shared<const Prompt>(std::move(prompt))), glossary_(&seen.glossary()) {
  Offered offered;
  for (const Choice& choice : prompt_->choices) {
    if (!choice.standing) offered.push_back(&choice);
  }
  const bool at_table = std::ranges::count(prompt_->choices, quick_verb, &Choice::verb) > 0;
  lines_ =
      at_table ? lines_for_results(seen, offered) : lines_for(seen, offered, prompt_->default_);
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    // A club may give two counters one name, or call one "Hold".
    std::string& label = lines_[index].label;
    const std::string name = label;
    for (int number = 2; !by_spelling_.emplace(spelling_of(label), index).second; ++number)
      label = fmt::format("{} no. {}", name, number);
  }
}

}  // namespace sealed
