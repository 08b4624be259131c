#include "engine/orders/entries.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sealed::prose {
namespace {

using Ids = std::vector<std::string>;

/// Each of those in a field for whom the names stand.
Ids members_in(const Field& field, const Ids& names, const Command& command,
               const Hearing& hearing) {
  Ids members;
  for (const std::string& name : names) {
    for (std::string& id : field.offers(name) ? hearing.counsel.members_of(command, name) : Ids{}) {
      if (field.offers(id) && std::ranges::count(members, id) == 0)
        members.push_back(std::move(id));
    }
  }
  return members;
}

/// Takes some out of a command's first field, and says whether anybody is left.
bool take_out(Command& command, const Ids& names, const Hearing& hearing) {
  const Choice& form = form_of(command, *hearing.prompt);
  if (names.empty() || form.fields.empty() || !command.has(form.fields[0].name)) return true;
  const Field& field = form.fields[0];
  Ids rest = members_in(field, command.ids(field.name), command, hearing);
  const Ids gone = members_in(field, names, command, hearing);
  if (std::erase_if(rest, [&](auto& id) { return std::ranges::count(gone, id) > 0; }) == 0)
    return true;
  command.arguments[field.name] = {rest};
  return !rest.empty();
}

class Adder {
 public:
  Adder(std::vector<Entry> entries, const Hearing& hearing, Reading& reading)
      : entries_(std::move(entries)), hearing_(&hearing), reading_(&reading) {}

  void add_up() {
    const auto is_firm = [](const Entry& each) {
      return !each.is_faint && !each.shape->standing && !each.rests;
    };
    const bool has_a_firm_one = std::ranges::any_of(entries_, is_firm);
    const auto is_outweighed = [&](const Entry& each) { return each.is_faint && has_a_firm_one; };
    for (Entry& entry : entries_) {
      if (is_outweighed(entry))
        reject(entry, "", Doubt::Kind::left_out);
      else if (!entry.rests)
        enter(entry);
    }
    for (Entry& entry : entries_) {
      if (entry.rests && !is_outweighed(entry)) let_rest(entry);
    }
    judge();
    for (const Entry& entry : entries_) own_up_to(entry);
    for (Line& line : lines_) reading_->commands.push_back(std::move(line.command));
  }

 private:
  struct Line {
    Command command;
    Entry* entry = nullptr;
  };

  const Choice& form(const Command& command) const { return form_of(command, *hearing_->prompt); }
  Line* main_line() {
    const auto found = std::ranges::find_if(
        lines_, [&](const Line& line) { return !form(line.command).standing; });
    return found == lines_.end() ? nullptr : &*found;
  }

  void reject(Entry& entry, std::string reason, Doubt::Kind kind = Doubt::Kind::fault) {
    std::erase_if(lines_, [&](const Line& line) { return line.entry == &entry; });
    reading_->doubts.push_back(
        {std::exchange(entry.is_a_guess, false) ? Doubt::Kind::left_out : kind, entry.line,
         entry.typed, std::move(reason)});
  }

  void enter(Entry& entry) {
    Checked<Commands> commands = commands_of(entry, *hearing_, Reasons::wanted);
    if (!commands) return reject(entry, commands.error().reason);
    for (Command& command : *commands) {
      command.line = entry.line;
      const auto repeats_it = [&](const Line& line) {
        return entry.sentence > 0 && same_commands({line.command}, {command});
      };
      if (!spare_others(command, entry) || std::ranges::any_of(lines_, repeats_it)) continue;
      // Of two that cannot both be ordered, the later is the likelier.
      if (const Line* first = main_line();
          first != nullptr && !go_together(form(first->command), form(command))) {
        const std::string reason = fmt::format(
            "Only one of these can be ordered now, and line {} already says “{}”. Keep one of "
            "them.",
            first->command.line, first->command.verb);
        if (entry.sentence + first->entry->sentence == 0 ||
            (entry.is_a_guess && !first->entry->is_a_guess))
          return reject(entry, reason);
        reject(*first->entry, "Only one of these can be ordered now.", Doubt::Kind::left_out);
      }
      lines_.push_back({std::move(command), &entry});
    }
  }

  /// "Everyone else" is none of those who are named, and "all" none who are told to stay. Nor is an
  /// earlier order for those who have a later one.
  bool spare_others(Command& command, Entry& entry) const {
    return std::ranges::all_of(entries_, [&](const Entry& other) {
      const bool is_later = entry.is_earlier && !other.is_earlier && !other.is_for_the_rest;
      if (is_later && other.rests && other.subject().all) return false;
      if (is_later && !other.is_faint && !other.subject().all && other.rivals(entry))
        return take_out(command, other.subject().ids, *hearing_);
      if (&other == &entry || other.shape->standing ||
          !(entry.is_for_the_rest || (other.rests && entry.moves())))
        return true;
      if (!other.rests && other.shape != entry.shape && !other.moves()) entry.is_a_guess = true;
      const auto is_named_too = [&](const std::string& id) {
        return std::ranges::count(entry.subject().ids, id) > 0;
      };
      if (other.rests && std::ranges::any_of(other.subject().ids, is_named_too))
        entry.is_a_guess = true;
      return take_out(command, other.subject().ids, *hearing_);
    });
  }

  /// To hold takes no command, except from those who would otherwise go on.
  void let_rest(Entry& entry) {
    const Prompt& prompt = *hearing_->prompt;
    const auto stop = std::ranges::find_if(prompt.choices, [](const Choice& each) {
      return is_one_of(each.verb, {"halt", "heave to"});
    });
    const auto has = [&](const char* word) {
      return fold(entry.typed).find(word) != std::string::npos;
    };
    if (stop != prompt.choices.end() && !has("course") && !has("carry") && !has("continu") &&
        !has("going")) {
      Command command{stop->verb, {}, entry.line};
      Ids moving = members_in(stop->fields.at(0), entry.subject().ids, command, *hearing_);
      std::erase_if(moving,
                    [&](auto& id) { return std::ranges::count(prompt.under_way, id) == 0; });
      command.arguments[stop->fields[0].name].ids = moving;
      if (!moving.empty()) lines_.push_back({std::move(command), &entry});
      if (!moving.empty() || (entry.subject().all && !prompt.under_way.empty() && !has("hold")))
        entry.is_a_guess = true;
    }
    if (main_line() == nullptr) lines_.push_back({{"hold", {}, entry.line}, &entry});
  }

  /// The rules give one objection at a time, so each line that has one is set aside in turn.
  void judge() {
    constexpr int most_objections = 10;
    for (int tries = 0; hearing_->judge && tries < most_objections && main_line() != nullptr;
         ++tries) {
      Commands commands;
      for (const Line& line : lines_) commands.push_back(line.command);
      const auto refusal = hearing_->judge(write_order(commands, *hearing_->prompt));
      if (!refusal) return;
      if (refusal->line < 1 || refusal->line > std::ssize(lines_)) {
        // What is wrong with the whole may be only that a part has been set aside.
        if (!reading_->has(Doubt::Kind::fault))
          reading_->doubts.push_back({Doubt::Kind::fault, 0, "", refusal->reason});
        return;
      }
      reject(*lines_[static_cast<std::size_t>(refusal->line - 1)].entry, refusal->reason);
    }
  }

  void own_up_to(const Entry& entry) {
    if (!entry.is_a_guess) return;
    std::vector<std::string> taken;
    for (const auto& [command, from] : lines_) {
      if (from == &entry)
        taken.push_back(fmt::format("“{}”", in_names(command, form(command), *hearing_->glossary)));
    }
    reading_->doubts.push_back(
        {Doubt::Kind::guess, entry.line, entry.typed,
         taken.empty() ? "no new order" : list_in_words(taken),
         entry.verbs.size() < 2
             ? ""
             : fmt::format("That could be {}.", list_in_words(entry.verbs, "or"))});
  }

  std::vector<Entry> entries_;
  const Hearing* hearing_;
  Reading* reading_;
  std::vector<Line> lines_;
};

}  // namespace

Checked<Commands> commands_of(const Clause& clause, const Hearing& hearing, Reasons reasons) {
  Commands each_way{{clause.shape->verb, clause.command.arguments}};
  Ids spared;
  for (const Field& field : clause.shape->fields) {
    if (!clause.command.has(field.name)) continue;
    Argument argument = clause.command.at(field.name);
    if (argument.all && field.verbatim) argument = {.ids = {"all"}, .except = argument.except};
    if (argument.all && field.kind == FieldKind::one_of) {
      argument.ids = hearing.glossary->ids(field.of);
      std::erase_if(argument.ids, [&](auto& id) {
        return !is_offered(*hearing.prompt, *clause.shape, field, id);
      });
    }
    // To leave out one who was never named is no fault.
    if (!argument.all && &field == clause.shape->fields.data())
      spared = std::exchange(argument.except, {});
    if (argument.ids.empty() && !argument.all && !argument.number && !argument.point &&
        !spared.empty())
      return Refusal{"That leaves nobody."};
    for (Command& command : each_way) command.arguments[field.name] = argument;
    if (field.kind == FieldKind::several_of || argument.ids.size() + (argument.all ? 1 : 0) < 2)
      continue;
    for (const Command& command : std::exchange(each_way, {})) {
      for (const std::string& id : argument.ids)
        each_way.emplace_back(command).arguments[field.name] = {{id}};
    }
  }
  Commands commands;
  for (Command& each : each_way) {
    auto command = CommandReader(*hearing.prompt, *hearing.glossary, hearing.counsel, reasons)
                       .fitted(std::move(each));
    if (!command) return command.error();
    if (take_out(*command, spared, hearing)) commands.push_back(std::move(*command));
  }
  return commands;
}

void add_up(std::vector<Entry> entries, const Hearing& hearing, Reading& reading) {
  Adder(std::move(entries), hearing, reading).add_up();
}

}  // namespace sealed::prose
