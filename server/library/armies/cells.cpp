#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "library/armies/blanks.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

using Words = std::vector<std::string>;

Words kinds_for(const Table& table) {
  const Words& own = table.request.kinds;
  return own.empty() ? Words{"infantry", "cavalry", "artillery", "ship", "leader", "decoy"} : own;
}

/// To a game with its own kinds, all troops are the first of them.
std::optional<Sense> in_own_kinds(const Table& table, std::optional<Sense> sense) {
  const Words& own = table.request.kinds;
  if (!sense || own.empty() || is_one_of(sense->meaning, {"leader", "decoy"})) return sense;
  return Sense{own.front(), sense->word};
}

std::optional<Sense> quality_for(const Table& table, const std::string& cell) {
  const std::string word = fold(cell);
  for (const std::string& own : table.request.qualities) {
    if (own == word || own == word + 's') return Sense{own, word};
  }
  return quality_in(cell);
}

std::vector<Choice> choices_of(const Words& words, const std::optional<Sense>& sense) {
  std::vector<Choice> choices;
  for (const std::string& word : words) choices.push_back({word, word});
  if (sense && std::ranges::count(words, sense->meaning) == 0)
    choices.push_back({sense->meaning, sense->meaning});
  return choices;
}

bool has_no_strength(const Recruit& recruit) {
  return is_one_of(recruit["kind"], {"leader", "decoy"});
}

class ColumnReader {
 public:
  ColumnReader(Table& table, const ColumnRead& column)
      : table_(&table), column_(&column), field_(field_called(column.field)) {}

  void read() {
    cells_ = cells_in(*table_, *column_);
    for (std::size_t number = 0; number < cells_.size(); ++number) {
      recruit_ = &table_->recruits[number];
      cell_ = cells_[number].text;
      if (!cells_[number].asked.empty()) recruit_->asked[column_->field] = cells_[number].asked;
      if (!cell_.empty()) read_cell();
      if (cell_.empty() && needs_a_strength())
        table_->interview.notebook().warning(
            cell(), table_->where(recruit_->row, *column_) + " is empty, so it has no strength.");
    }
  }

 private:
  void read_cell() {
    const Words& qualities = table_->request.qualities;
    if (field_->sort == Sort::number) return read_number();
    if (stands_for_nothing(cell_) && field_->sort != Sort::text) return;
    switch (field_->sort) {
      case Sort::kind: return read_kind();
      case Sort::quality:
        return choose(quality_for(*table_, cell_),
                      qualities.empty() ? Words{"raw", "trained", "veteran", "elite"} : qualities);
      case Sort::flag: return choose(yes_or_no_in(cell_), {"yes", "no"});
      case Sort::note: return add_note();
      case Sort::group: return recruit_->formations.push_back(text());
      default: value() = text();
    }
  }

  bool needs_a_strength() const {
    return field_->id == "strength" && !has_no_strength(*recruit_) && (*recruit_)["guns"].empty();
  }

  std::string& value() { return recruit_->values[column_->field]; }
  std::string cell() const { return cell_name(recruit_->row, column_->index); }
  std::string has() const {
    return fmt::format("{} has {}", table_->where(recruit_->row, *column_), quoted_extract(cell_));
  }

  /// A guess about the cell's blank is marked before anything that is known of its word.
  Question ask(Question question, const Unasked& unasked) {
    if (question.id.empty()) question.id = fmt::format("{}/{}", field_->id, fold(cell_));
    Question asked = table_->interview.ask(std::move(question), unasked);
    if (asked.standing != Standing::known) recruit_->asked[column_->field] = asked.id;
    return asked;
  }

  void choose(const std::optional<Sense>& sense, const Words& words) {
    const std::string text = fmt::format("{}: what is {}?", field_->label, quoted_extract(cell_));
    if (!sense) {
      const Question asked = ask(
          {"", text, Standing::open, "", choices_of(words, sense)},
          {cell(), "", fmt::format("{}, which must be {}.", has(), list_in_words(words, "or"))});
      value() = asked.answer.empty() ? cell_ : asked.answer;
    } else if (sense->meaning == fold(cell_)) {
      value() = sense->meaning;
    } else {
      const std::string warning = fmt::format("{}, which was taken for {}.", has(), sense->meaning);
      value() = ask({"", text, sense->is_a_guess ? Standing::guessed : Standing::known,
                     sense->meaning, choices_of(words, sense)},
                    {cell(), sense->is_a_guess ? warning : ""})
                    .answer;
    }
  }

  /// Where the type is only a size, the name or a row above may say more.
  void read_kind() {
    auto sense = kind_in(cell_);
    const bool says_no_arm = sense && is_only_a_size(*sense);
    if (says_no_arm && (!recruit_->kind_above.empty() || kind_in_a_name((*recruit_)["name"], true)))
      return;
    if (const auto above = kind_in(recruit_->kind_above); above && !sense)
      sense = Sense{above->meaning, "", true};
    recruit_->asked.erase("kind");
    choose(in_own_kinds(*table_, sense), kinds_for(*table_));
  }

  std::string text() {
    if (!is_mangled(cell_)) return cell_;
    return ask({"",
                fmt::format("{}: {} looks like the spreadsheet’s doing. What was typed?",
                            field_->label, quoted_extract(cell_)),
                Standing::open,
                cell_,
                {},
                Takes::text},
               {cell(), has() + ", which may not be what was typed."})
        .answer;
  }

  void add_note() {
    constexpr std::size_t longest = 3000;
    if (value().size() < longest) value() += (value().empty() ? "" : "; ") + cell_;
  }

  void read_number() {
    const bool is_a_size = is_one_of(field_->id, {"strength", "guns"});
    const auto guns = is_a_size ? guns_in(cell_) : std::nullopt;
    const auto number = guns ? guns : whole_number_in(cell_);
    if (guns) recruit_->values["guns"] = std::to_string(*guns);
    if (stands_for_nothing(cell_)) {
      if (needs_a_strength()) ask_for_a_number("", {cell(), has() + ", so it has no strength."});
    } else if (!number) {
      // A program's "Guns" may be of what sort they are.
      const std::string fault = has() + ", which must be a whole number.";
      ask_for_a_number(cell_, {cell(), fault, field_->id == "guns" ? "" : fault});
    } else if (is_a_size && table_->grid.is_covered(recruit_->row, column_->index)) {
      ask_for_a_share();
    } else {
      value() = std::to_string(*number / divisor(*number));
    }
  }

  void ask_for_a_number(const std::string& meanwhile, const Unasked& unasked) {
    take_number({"", fmt::format("{}: what number is {}?", field_->label, quoted_extract(cell_))},
                meanwhile, unasked);
  }

  void ask_for_a_share() {
    take_number(
        {"share/" + cell(),
         fmt::format("{}: {} shares {} with the row above. How many are its own?", field_->label,
                     quoted_extract((*recruit_)["name"]), quoted_extract(cell_))},
        "", {cell(), "", has() + ", which it shares with the row above."});
  }

  void take_number(Question question, const std::string& meanwhile, const Unasked& unasked) {
    question.takes = Takes::number;
    const Question asked = ask(std::move(question), unasked);
    const auto number = whole_number_in(asked.answer);
    value() = number ? std::to_string(*number) : asked.standing == Standing::open ? meanwhile : "";
  }

  /// Where every number in a column ends in ".000", nothing says whether those are decimals.
  int divisor(int number) {
    const std::string ending = cell_.substr(cell_.size() - std::min<std::size_t>(cell_.size(), 4));
    if (ending != ".000" && (ending != ",000" || table_->request.sheet.separator == ",")) return 1;
    const auto [known, is_new] = in_doubt_.emplace(ending, false);
    if (is_new) {
      known->second = std::ranges::all_of(cells_, [&](const CellRead& each) {
        return each.text.ends_with(ending) || !whole_number_in(each.text);
      });
    }
    if (!known->second) return 1;
    const Question asked =
        ask({"thousands/" + column_->letter,
             fmt::format("{}: what number is {}, and others like it?", field_->label,
                         quoted_extract(cell_)),
             Standing::open,
             "thousands",
             {{"thousands", std::to_string(number)}, {"decimals", std::to_string(number / 1000)}}},
            {cell(), "",
             fmt::format("{}, which could be {} or {}. Write it as one of those.", has(), number,
                         number / 1000)});
    return asked.answer == "decimals" ? 1000 : 1;
  }

  Table* table_;
  const ColumnRead* column_;
  const Field* field_;
  std::vector<CellRead> cells_;
  Recruit* recruit_ = nullptr;
  std::string cell_;
  std::map<std::string, bool> in_doubt_;
};

/// With no type of its own, a counter's arm is that of the row that heads it, or is in its name.
void guess_kind(Table& table, Recruit& recruit) {
  const Words kinds = kinds_for(table);
  const std::string strength = table.own(recruit.row, "strength");
  const std::string guns = table.own(recruit.row, "guns");
  const bool has_guns =
      guns_in(strength) || (stands_for_nothing(strength) && whole_number_in(guns) > 0);
  const ColumnRead* names = table.column_for("name");
  const bool are_ships =
      names != nullptr && kind_in(names->heading).value_or(Sense{}).meaning == "ship";
  const auto named = kind_in_a_name(recruit["name"], has_guns || whole_number_in(strength) > 1);
  if (are_ships && (!named || named->meaning != "leader")) recruit.kind_above = "ship";
  const auto above = in_own_kinds(table, kind_in(recruit.kind_above));
  if (above && (!named || named->meaning != "leader")) {
    recruit.values["kind"] = above->meaning;
    return;
  }
  const auto sense = in_own_kinds(table, named || !has_guns ? named : Sense{"artillery", ""});
  Question question{"arm", "What are those whose arm is not given?", Standing::guessed, kinds[0],
                    choices_of(kinds, sense)};
  Unasked unasked;
  if (sense && (sense->meaning != kinds[0] || table.request.kinds.empty())) {
    const std::string whom =
        named ? fmt::format("with “{}” in their names", sense->word) : "with only guns";
    question = {"arm/" + sense->word, fmt::format("What are those {}?", whom), Standing::guessed,
                sense->meaning, question.choices};
    if (sense->meaning != kinds[0])
      unasked = {cell_name(recruit.row, 0),
                 fmt::format("Those {} were taken for {}.", whom, sense->meaning)};
  }
  const Question asked = table.interview.ask(std::move(question), unasked);
  recruit.asked["kind"] = asked.id;
  if (asked.answer != kinds[0] || table.column_for("kind") != nullptr)
    recruit.values["kind"] = asked.answer;
}

}  // namespace

void read_cells(Table& table) {
  const auto read = [&](auto is_due) {
    for (const ColumnRead& column : table.columns) {
      if (!column.field.empty() && is_due(column.field)) ColumnReader(table, column).read();
    }
  };
  // What is asked of the others hangs on these.
  const auto leading = {"side", "name", "kind", "guns"};
  for (const std::string_view each : leading) {
    read([&](const std::string& field) { return field == each; });
    for (Recruit& recruit : table.recruits) {
      if (each == "kind" && recruit["kind"].empty()) guess_kind(table, recruit);
    }
  }
  read([&](const std::string& field) { return std::ranges::count(leading, field) == 0; });
}

void ask_of_speeds(Table& table) {
  if (table.request.sides.empty() || table.column_for("speed") != nullptr ||
      !table.can_have("speed"))
    return;
  const Words kinds = kinds_for(table);
  for (Recruit& recruit : table.recruits) {
    const std::string kind = recruit["kind"].empty() ? "infantry" : recruit["kind"];
    if (std::ranges::count(kinds, kind) == 0) continue;
    const bool is_swift = is_one_of(kind, {"cavalry", "ship", "leader"});
    const Question asked = table.interview.ask(
        {"pace/" + kind,
         fmt::format("No column has speeds. What is the speed of each {} counter?", kind),
         is_swift ? Standing::guessed : Standing::known,
         "1",
         {},
         Takes::number});
    const auto speed = whole_number_in(asked.answer);
    if (speed && asked.standing == Standing::answered)
      recruit.values["speed"] = std::to_string(*speed);
  }
}

}  // namespace sealed::armies
