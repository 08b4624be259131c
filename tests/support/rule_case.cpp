#include "tests/support/rule_case.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <deque>
#include <limits>
#include <map>
#include <stdexcept>

#include "base/json_writer.hpp"
#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "engine/orders/order_text.hpp"
#include "referee/game/log.hpp"
#include "tests/support/files.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The rolls that a case has set, by purpose. Any other roll is a fault in the case.
struct Script {
  std::map<std::string, std::deque<int>, std::less<>> next;
  std::map<std::string, int, std::less<>> always;
};

class LoadedDice final : public Dice, public DiceBox {
 public:
  explicit LoadedDice(Script& script) : script_(&script) {}
  std::unique_ptr<Dice> dice_for(int /*number*/) const override {
    return std::make_unique<LoadedDice>(*script_);
  }

  int roll(std::string_view purpose, int sides) override {
    std::deque<int>& queue = script_->next[std::string(purpose)];
    if (queue.empty()) {
      const auto fixed = script_->always.find(purpose);
      if (fixed == script_->always.end())
        throw std::runtime_error(fmt::format("no die is set for “{}”", purpose));
      return std::min(fixed->second, sides);
    }
    const int result = queue.front();
    queue.pop_front();
    if (result > sides)
      throw std::runtime_error(fmt::format("a D{} cannot roll {}", sides, result));
    return result;
  }

 private:
  Script* script_;
};

struct Case {
  std::string file;
  int first_line = 0;
  std::string title;
  std::vector<std::string> lines{};
  /// The versions of the rules that it holds for.
  int from_version = 1;
  int before_version = std::numeric_limits<int>::max();
};

std::pair<std::string, std::string> cut(const std::string& text, const std::string& separator) {
  const auto at = text.find(separator);
  if (at == std::string::npos) return {text, ""};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

class CaseTest : public testing::Test {
 public:
  CaseTest(RulesetSpec spec, std::shared_ptr<const CaseDialect> dialect, Case text)
      : spec_(std::move(spec)), dialect_(std::move(dialect)), case_(std::move(text)) {}

  void TestBody() override {
    for (const std::string& line : case_.lines) {
      SCOPED_TRACE(line);
      const auto [word, rest] = cut(line, " ");
      const auto [subject, text] = cut(rest, ": ");
      if (word == "option") {
        options_[subject] = text;
      } else if (word == "given") {
        given_.push_back(rest);
      } else if (word == "dice") {
        load_dice(subject, text);
      } else if (word == "then") {
        check(subject, text);
      } else {
        act(word, subject, text);
      }
    }
    EXPECT_GT(checks_, 0) << "The case checks nothing.";
    for (const auto& [purpose, left] : script_.next)
      EXPECT_THAT(left, testing::IsEmpty()) << purpose;
  }

 private:
  Side side(const std::string& id) { return *match().ruleset().info().side_named(id); }

  Match& match() {
    if (match_) return *match_;
    ruleset_ = dialect_->define(spec_.version, given_);
    if (ruleset_) given_.clear();
    if (!ruleset_) ruleset_ = *catalogue().make(spec_);
    LoadedDice loaded(script_);
    // A case that gives its position has no interest in what the game rolls at its start.
    const auto unseen = seeded_dice({})->dice_for(0);
    Resolution resolution(given_.empty() ? loaded : *unseen, report_);
    auto start = ruleset_->start(*settle_options(ruleset_->info().options, options_), resolution);
    auto position =
        given_.empty() ? std::move(start) : dialect_->arrange(*ruleset_, std::move(start), given_);
    position->check_invariants();
    return match_.emplace(*ruleset_, std::make_shared<LoadedDice>(script_), std::move(position));
  }

  void load_dice(const std::string& purpose, const std::string& rolls) {
    if (rolls.starts_with("always ")) {
      script_.always[purpose] = std::stoi(cut(rolls, " ").second);
      return;
    }
    for (const std::string& roll : split_list(rolls, " "))
      script_.next[purpose].push_back(std::stoi(roll));
  }

  void give(Side who, const std::string& text) {
    const Progress progress = seal_text(match(), chief_of(who), text);
    match().position().check_invariants();
    if (progress.event) report_ = progress.report;
  }

  void rule(const std::string& verb, const std::string& text) {
    const auto [ruling, expected] = cut(text, " => ");
    ByHeadquarters<std::string> returned;
    Match tried = match();
    const Checked<Progress> ruled = tried.rule(replaced(ruling, "; ", "\n"), returned,
                                               verb == "previews" ? Earnest::no : Earnest::yes);
    checks_ += expected.empty() ? 0 : 1;
    if (verb == "is refused") {
      ASSERT_FALSE(ruled);
      EXPECT_THAT(ruled.error().reason, HasSubstr(expected));
      return;
    }
    ASSERT_TRUE(ruled) << ruled.error().reason;
    report_ = ruled->report;
    EXPECT_THAT(told(Viewer::all_seeing) + report_.ending, HasSubstr(expected));
    tried.position().check_invariants();
    // What is stored of it must mean the same.
    EXPECT_EQ(Match(match()).rule(ruled->event.value().text, returned, Earnest::no)->event->text,
              ruled->event->text);
    if (verb == "rules") match_ = std::move(tried);
  }

  void act(const std::string& who, const std::string& verb, const std::string& text) {
    if (who == "the" && verb == "table gives") {
      give(Side::first, text);
      give(Side::second, "confirm");
    } else if (who == "the" && verb.starts_with("umpire ")) {
      rule(cut(verb, " ").second, text);
    } else if (verb == "orders") {
      give(side(who), text);
    } else if (verb == "previews") {
      const auto [order, part] = cut(text, " => ");
      const Checked<Order> checked = match().check(chief_of(side(who)), order);
      ++checks_;
      ASSERT_TRUE(checked) << checked.error().reason;
      const Remarks remarks = match().remarks(chief_of(side(who)), *checked);
      EXPECT_THAT(checked->words +
                      match().position().seen_by(viewer_of(side(who)))->plan(*checked).text +
                      to_json(remarks.notes) + remarks.ending + to_json(remarks.warnings) +
                      to_json(remarks.instead),
                  HasSubstr(part));
    } else if (verb == "is not warned") {
      const Checked<Order> checked = match().check(chief_of(side(who)), text);
      ++checks_;
      ASSERT_TRUE(checked) << checked.error().reason;
      const Remarks remarks = match().remarks(chief_of(side(who)), *checked);
      EXPECT_EQ(remarks.ending, "");
      EXPECT_THAT(remarks.warnings, testing::IsEmpty());
    } else if (verb == "is refused") {
      const auto [order, reason] = cut(text, " => ");
      const Checked<Order> checked = match().check(chief_of(side(who)), order);
      ++checks_;
      ASSERT_FALSE(checked);
      EXPECT_THAT(refusal_message(checked.error(), order), HasSubstr(reason));
    } else {
      FAIL() << "This is not a line of a case.";
    }
  }

  /// What a viewer was told of the last event.
  std::string told(Viewer viewer) const {
    std::string text;
    for (const ReportLine& line : report_.lines)
      text += line.audience.includes(viewer) ? line.text + "\n" : "";
    return text;
  }

  /// The line of that which leads the viewer's news, after its weight.
  std::string told_first(Viewer viewer) const {
    Headline news;
    for (int number = 0; const ReportLine& line : report_.lines) {
      ++number;
      if (line.audience.includes(viewer))
        add_to_news(news, number, LogEntry{line.audience, line.kind, ""}.weighing(line.weights),
                    viewer);
    }
    if (news.line == 0) return "none";
    return fmt::format("{}, {}", name_of(news.weight),
                       report_.lines.at(static_cast<std::size_t>(news.line - 1)).text);
  }

  std::string answer(const std::string& question) {
    const auto& sides = ruleset_->info().sides;
    std::vector<std::string> words;
    if (question == "asked") {
      for (const Side each : both_sides) {
        if (match().asks(chief_of(each))) words.push_back(sides[each].id);
      }
    } else if (question == "prompt") {
      for (const Side each : both_sides) {
        if (match().asks(chief_of(each))) words.push_back(match().prompt(chief_of(each)).title);
      }
    } else if (question == "delegated") {
      for (const Side each : both_sides) {
        if (match().position().delegated(each)) words.push_back(sides[each].id);
      }
    } else if (question.ends_with(" carries on")) {
      const std::string text = match().position().lasting_order(
          chief_of(question.starts_with(sides[Side::first].id) ? Side::first : Side::second));
      return text.empty() ? "none" : text;
    } else if (question == "outcome") {
      if (const auto outcome = match().outcome()) {
        words = {outcome->winner ? sides[*outcome->winner].id : "draw", outcome->code};
      }
    } else if (question == "turn") {
      return std::to_string(match().position().turn());
    } else {
      return dialect_->answer(match().position(), question);
    }
    return words.empty() ? "none" : fmt::format("{}", fmt::join(words, ", "));
  }

  void check(const std::string& subject, const std::string& expected) {
    ++checks_;
    match();
    const auto [who, verb] = cut(subject, " ");
    const auto viewer = [&, name = who] {
      return name == "spectator" ? Viewer::spectator
             : name == "umpire"  ? Viewer::all_seeing
                                 : viewer_of(side(name));
    };
    const auto board = [&] { return match().position().seen_by(viewer())->board().text; };
    if (verb == "reads") {
      EXPECT_THAT(told(viewer()), HasSubstr(expected));
    } else if (verb == "reads first") {
      EXPECT_THAT(told_first(viewer()), HasSubstr(expected));
    } else if (verb == "does not read") {
      EXPECT_THAT(told(viewer()), Not(HasSubstr(expected)));
    } else if (verb == "sees") {
      EXPECT_THAT(board(), HasSubstr(expected));
    } else if (verb == "does not see") {
      EXPECT_THAT(board(), Not(HasSubstr(expected)));
    } else if (verb == "sheet says") {
      EXPECT_THAT(to_json(match().position().seen_by(Viewer::spectator)->sheets()),
                  HasSubstr(expected));
    } else {
      EXPECT_EQ(answer(subject), expected);
    }
  }

  RulesetSpec spec_;
  SharedRuleset ruleset_;
  std::shared_ptr<const CaseDialect> dialect_;
  Case case_;
  Options options_;
  std::vector<std::string> given_;
  Script script_;
  std::optional<Match> match_;
  Report report_;
  int checks_ = 0;
};

/// The lines before a file's first case open every case in it.
std::vector<Case> cases_in(const std::filesystem::path& file) {
  std::vector<std::string> preamble;
  std::vector<Case> cases;
  int number = 0;
  int from_version = 1;
  for (const std::string& line : split_list(read_file(file), "\n")) {
    ++number;
    if (line.starts_with("== ")) {
      cases.push_back({file, number, line.substr(3), preamble, from_version});
    } else if (line.starts_with("from version ")) {
      (cases.empty() ? from_version : cases.back().from_version) =
          std::stoi(cut(line, "version ").second);
    } else if (line.starts_with("before version ")) {
      cases.back().before_version = std::stoi(cut(line, "version ").second);
    } else if (!line.empty() && !line.starts_with('#')) {
      (cases.empty() ? preamble : cases.back().lines).push_back(line);
    }
  }
  return cases;
}

}  // namespace

std::vector<std::string> split_list(const std::string& text, const std::string& separator) {
  std::vector<std::string> items;
  for (std::string rest = text; !rest.empty();) {
    auto [item, after] = cut(rest, separator);
    items.push_back(std::move(item));
    rest = std::move(after);
  }
  return items;
}

bool register_rule_cases(const std::string& scenario,
                         const std::shared_ptr<const CaseDialect>& dialect) {
  const int newest = catalogue().maker(scenario)->newest_version;
  for (const auto& file : test_files(fmt::format("games/{}/cases", scenario))) {
    for (const Case& each : cases_in(file)) {
      for (int version = each.from_version; version <= newest && version < each.before_version;
           ++version) {
        testing::RegisterTest(
            fmt::format("{}-{}/{}", scenario, version, file.stem().string()).c_str(),
            each.title.c_str(), nullptr, nullptr, each.file.c_str(), each.first_line,
            [=] { return new CaseTest({scenario, version}, dialect, each); });
      }
    }
  }
  return true;
}

}  // namespace sealed
