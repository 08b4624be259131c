#include "engine/match/form.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "cli/catalogue.hpp"
#include "engine/match/roster.hpp"
#include "post/out/form_words.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

/// Fills in the form for one prompt, a line at a time.
class FormFiller {
 public:
  FormFiller(const Match& match, Side side, Random& random)
      : seen_(match.position().seen_by(viewer_of(side))),
        form_(*seen_, match.prompt(chief_of(side))),
        random_(&random) {}

  /// Returns how many answers it tried.
  int try_every_line() {
    EXPECT_FALSE(form_.lines().empty()) << form_.prompt().title;
    for (const FormLine& line : form_.lines()) {
      const std::string printed =
          fmt::format("{} {}:", form_mark, post::label_with_hint(line, form_.glossary()));
      EXPECT_EQ(form_.line_of(printed), &line) << printed;
      EXPECT_EQ(form_.read(printed), std::vector<std::string>()) << printed;
      try_answer(printed, line, random_->pick(line.stems));
    }
    return static_cast<int>(form_.lines().size());
  }

  /// Whoever a random order is for, and whatever it says, some line could have said it.
  void expect_a_line_for_all_of(const Commands& commands) const {
    for (const Command& command : commands) {
      const Choice& shape = *std::ranges::find(form_.prompt().choices, command.verb, &Choice::verb);
      if (shape.standing ||
          is_one_of(command.verb, {"on contact", "support", "no support", "delegate"}))
        continue;
      const bool is_there = std::ranges::any_of(form_.lines(), [&](const FormLine& line) {
        return std::ranges::any_of(line.stems,
                                   [&](const Stem& stem) { return could_give(stem, command); });
      });
      EXPECT_TRUE(is_there) << form_.prompt().title << ": " << command.verb;
    }
  }

 private:
  static bool could_give(const Stem& stem, const Command& command) {
    return stem.choice->verb == command.verb &&
           std::ranges::all_of(stem.choice->fields, [&](const Field& field) {
             return field.kind != FieldKind::one_of || !stem.given.has(field.name) ||
                    !command.has(field.name) ||
                    stem.given.ids(field.name) == command.ids(field.name);
           });
  }

  /// As the form prints it, with the id that it stands for.
  std::pair<std::string, std::vector<std::string>> any_answer_to(const Field& blank) {
    if (blank.kind == FieldKind::number) return {std::to_string(blank.max.value()), {}};
    if (blank.extent && blank.options.empty()) return {"20,30.5", {}};
    const Glossary& glossary = form_.glossary();
    const std::string id = random_->pick(blank.any ? glossary.ids(blank.of) : blank.options);
    return {glossary.names({id}, blank.of).front(), {id}};
  }

  void try_answer(const std::string& printed, const FormLine& line, const Stem& stem) {
    auto [answer, ids] = stem.needs_an_answer()
                             ? any_answer_to(*stem.blank())
                             : std::pair<std::string, std::vector<std::string>>();
    // With more to follow, a name that has a stop in it must be given by its id.
    if (stem.choice->needs_its_verb && !ids.empty() && answer.find(';') != std::string::npos)
      answer = ids[0];
    const bool is_implied = line.implies_a_verb && &stem == &line.stems.front() && !answer.empty();
    std::string typed =
        fmt::format("{} {} {}", printed, is_implied ? "" : stem.choice->verb, answer);
    for (const Field& field : stem.choice->fields) {
      if (stem.choice->needs_its_verb && !field.optional && &field != stem.blank() &&
          !stem.given.has(field.name))
        typed += fmt::format(" {} {}", field.lead,
                             field.max ? std::to_string(*field.max) : field.options.at(0));
    }
    SCOPED_TRACE(typed);
    const auto texts = form_.read(typed);
    ASSERT_TRUE(texts && texts->size() == 1);
    const auto commands =
        read_order(texts->front(), form_.prompt(), form_.glossary(), seen_->counsel());
    ASSERT_TRUE(commands) << texts->front() << ": " << commands.error().reason;
    const Command& command = commands->front();
    EXPECT_EQ(command.verb, stem.choice->verb);
    if (!ids.empty()) {
      EXPECT_EQ(command.ids(stem.blank()->name), ids);
    }
    for (const auto& [field, given] : stem.given.arguments) {
      if (given.ids.front() == all_of_them) continue;
      EXPECT_THAT(command.ids(field), testing::UnorderedElementsAreArray(given.ids));
    }
  }

  std::shared_ptr<const Perspective> seen_;
  Form form_;
  Random* random_;
};

/// Returns how many lines it filled in.
int fill_in_the_forms_of(const Ruleset& ruleset, int number) {
  constexpr int most_orders = 40;
  RandomGame played(ruleset, "form " + std::to_string(number));
  int lines = 0;
  for (int orders = 0; orders < most_orders && !played.match.outcome(); ++orders) {
    const Side side = played.match.lacks(chief_of(Side::first)) ? Side::first : Side::second;
    FormFiller filler(played.match, side, played.random);
    const std::string order = random_player()(played.match, chief_of(side), played.random);
    lines += filler.try_every_line();
    filler.expect_a_line_for_all_of(played.match.check(chief_of(side), order)->commands);
    if (testing::Test::HasFailure()) break;
    seal_text(played.match, chief_of(side), order);
  }
  return lines;
}

TEST(TheForm, SaysWhatItsLinesOfferInEveryGame) {
  for (const SharedRuleset& ruleset : catalogue().every_version()) {
    int lines = 0;
    for (int number = 0; number < games_to_play(5) && !HasFailure(); ++number) {
      SCOPED_TRACE(fmt::format("{} {}", ruleset->info().id, number));
      lines += fill_in_the_forms_of(*ruleset, number);
    }
    EXPECT_GT(lines, 0);
  }
}

TEST(TheForm, SaysWhatItsLinesOfferWhateverAClubCallsThings) {
  for (int seed = 0; seed < games_to_play(60) && !HasFailure(); ++seed) {
    SCOPED_TRACE("campaign " + std::to_string(seed));
    EXPECT_GT(fill_in_the_forms_of(*ruleset_of(random_campaign(seed)), seed), 0);
  }
}

}  // namespace
}  // namespace sealed
