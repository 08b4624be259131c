#include "engine/basics/knowledge.hpp"

#include <gtest/gtest.h>

#include "base/json_writer.hpp"
#include "engine/basics/side.hpp"

namespace sealed::knowledge_test {

struct Wagon {
  int wheels = 0;
  int gold = 0;
};
KNOWN_IN_PART(Wagon, (), open(wheels), secret(gold))

struct Train {
  std::vector<Wagon> wagons{};
  std::optional<Wagon> last{};
};
KNOWN_WHOLE(Train, (), (wagons, last))

struct Convoy : Wagon {
  BySide<Train> trains{};
  std::string password{};
  const int* orders = nullptr;
};
KNOWN_IN_PART(Convoy, (Wagon), open(trains), secret(password), unsaved(orders))

TEST(Knowledge, SavesSecretsAndShowsNoneHoweverDeepTheyLie) {
  const int orders = 1;
  const Convoy convoy{{4, 9}, {{Train{{{2, 9}}, Wagon{6, 9}}, Train{}}}, "Nine", &orders};
  EXPECT_EQ(to_json(convoy),
            R"({"wheels":4,"gold":9,"trains":[{"wagons":[{"wheels":2,"gold":9}],)"
            R"("last":{"wheels":6,"gold":9}},{"wagons":[],"last":null}],"password":"Nine"})");
  EXPECT_EQ(to_json(open_part(convoy)),
            R"({"wheels":4,"gold":0,"trains":[{"wagons":[{"wheels":2,"gold":0}],)"
            R"("last":{"wheels":6,"gold":0}},{"wagons":[],"last":null}],"password":""})");
  EXPECT_EQ(open_part(convoy).orders, nullptr);
}

}  // namespace sealed::knowledge_test
