// Verbs and leads of several words, names that an order gives, and dice.

#include <gmock/gmock.h>

#include "engine/orders/forms.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed {
namespace {

Prompt prompt_with_new_names() {
  Field units = several_of("units", "", "unit", {"guards", "rifles"});
  units.verbatim = units.or_new = true;
  const Field to = one_of("to", "to", "place", {"ashby", "holt"});
  const Field turn = optional(number_between("turn", "on turn", 2, 9));
  Field amount = number_between("amount", "", 1, 100);
  amount.or_dice = true;
  Prompt prompt{"Test",
                {repeating("move", {units, to, turn}), repeating("force march", {units, to}),
                 repeating("detach", {number_between("strength", "", 1, 20),
                                      one_of("unit", "from", "unit", {"guards", "rifles"}),
                                      optional(new_name("name", "unit"))}),
                 repeating("cut the bridge", {one_of("from", "from", "place", {"ashby"}), to}),
                 repeating("pay", {amount})}};
  for (Choice& choice : prompt.choices) choice.needs_its_verb = choice.verb != "move";
  return prompt;
}

std::string as_sealed(const std::string& text) {
  static const Glossary glossary({{"move", "", "", {"send"}},
                                  {"force march", "", "", {"forced march"}},
                                  {"detach", "", ""},
                                  {"cut the bridge", "", "", {"cut bridge"}},
                                  {"pay", "", ""}},
                                 {{"place", "ashby", "Ashby"},
                                  {"place", "holt", "Holt"},
                                  {"unit", "guards", "Guards"},
                                  {"unit", "rifles", "Rifles"}});
  const Prompt prompt = prompt_with_new_names();
  const Checked<Commands> commands = read_order(text, prompt, glossary, {});
  return commands ? write_order(*commands, prompt) : commands.error().reason;
}

TEST(OrderText, ReadsLongerVerbsAndLeadsAndWritesWhatReadsBack) {
  for (const auto& [typed, sealed] : std::map<std::string, std::string>{
           {"move Guards and Rifles to Holt on turn 5", "move guards, rifles to holt on turn 5"},
           {"move Guards on turn five to Holt", "move guards to holt on turn 5"},
           {"On turn 5 the Guards march to Holt.", "move guards to holt on turn 5"},
           {"Guards to Holt", "move guards to holt"},
           {"The Guards make a forced march to Holt", "force march guards to holt"},
           {"Cut the bridge between Ashby and Holt", "cut the bridge from ashby to holt"},
           {"pay 2D6; pay d8; pay 7", "pay 2d6\npay 1d8\npay 7"},
           {"detach 6 from Guards", "detach 6 from guards"},
           {"move guards 2 and Rifles to Holt\nDetach six from the Guards, named “Guards 2”.",
            "move Guards-2, rifles to holt\ndetach 6 from guards called Guards 2"},
           {"Detach 6 from Guards called Picket and send Picket to Holt",
            "detach 6 from guards called Picket\nmove Picket to holt"}}) {
    EXPECT_EQ(as_sealed(typed), sealed);
    EXPECT_EQ(as_sealed(sealed), sealed);
  }
}

TEST(OrderText, RefusesANameInUseAStrayNumberAndTooManyDice) {
  using testing::HasSubstr;
  EXPECT_THAT(as_sealed("detach 6 from Guards called Rifles"), HasSubstr("not in use"));
  EXPECT_THAT(as_sealed("move Picket to Holt"), HasSubstr("There is no unit called"));
  EXPECT_THAT(as_sealed("move Guards to Holt 5"), HasSubstr("Expected “on turn”"));
  EXPECT_THAT(as_sealed("pay 20d6"), HasSubstr("a number from 1 to 100, or dice"));
}

}  // namespace
}  // namespace sealed
