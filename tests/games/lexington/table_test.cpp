#include <gtest/gtest.h>

#include "base/json_writer.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

const Scenario& farm() {
  static const Scenario scenario(1);
  return scenario;
}

Point somewhere_in(const Box& box, Random& random) {
  for (;;) {
    const Point point{random.between(box.least.x, box.most.x),
                      random.between(box.least.y, box.most.y)};
    if (!farm().ground.is_indoors(point)) return point;
  }
}

TEST(Sight, IsMutualExceptForAManWhoCrawlsBehindAWall) {
  Random random(derive_key({"sight"}));
  int blocked = 0;
  int hidden = 0;
  for (int trial = 0; trial < 50'000; ++trial) {
    const Figure one{somewhere_in(farm().ground.edges(), random), Gait::run};
    const Figure other{somewhere_in(farm().ground.edges(), random)};
    const bool seen = is_seen(farm().ground, one, other.at);
    ASSERT_EQ(is_seen(farm().ground, other, one.at), seen) << to_json(one) << to_json(other);
    ASSERT_EQ(is_seen(farm().ground, {one.at, Gait::crawl, {}, true}, other.at), seen);
    const bool hides = is_seen(farm().ground, {one.at, Gait::crawl}, other.at) != seen;
    ASSERT_TRUE(!hides || (seen && farm().ground.behind_wall(one.at, other.at)));
    blocked += seen ? 0 : 1;
    hidden += hides ? 1 : 0;
  }
  EXPECT_GT(blocked, 5000);
  EXPECT_GT(hidden, 500);
}

TEST(Sight, DoesNotReachFromOneSidesZoneToTheOthers) {
  Random random(derive_key({"zones"}));
  for (const MissionInfo& mission : farm().missions) {
    for (int trial = 0; trial < 5000; ++trial) {
      const Point one =
          somewhere_in(mission.zones[trial % 2 == 0 ? Troops::redcoat : Troops::ranger], random);
      const Point other = somewhere_in(mission.zones[Troops::militia], random);
      ASSERT_FALSE(farm().ground.in_sight(one, other))
          << mission.label << to_json(one) << to_json(other);
    }
  }
}

TEST(Farmyard, IsThreeMovesAtARunFromBothZones) {
  for (const ManId man : {farm().men_of(crown).front(), farm().men_of(rebel).front()}) {
    const Point start = Common{&farm()}.zone(man).nearest(farm().ground.farmyard.centre());
    const int speed = farm().info(man).speed(Gait::run);
    EXPECT_EQ((distance(start, farm().ground.farmyard.nearest(start)) + speed - 1) / speed, 3);
  }
}

TEST(Farmyard, HoldsEveryManWhoIsSentIntoIt) {
  Random random(derive_key({"farmyard"}));
  const View view = view_of(begin_skirmish({&farm()}), viewer_of(rebel));
  const Box& yard = farm().ground.farmyard;
  for (int trial = 0; trial < 200; ++trial) {
    const Point goal =
        somewhere_in({yard.least + Point{10, 10}, yard.most - Point{10, 10}}, random);
    Argument everyone;
    for (const ManId man : farm().men_of(rebel)) everyone.ids.push_back(farm().info(man).id);
    const auto order =
        check_order(view, {{"run", {{"men", everyone}, {"point", {.point = goal}}}}});
    ASSERT_TRUE(order);
    for (const auto& [id, man] : order->men)
      ASSERT_TRUE(yard.contains(man.instruction.goal.value())) << to_json(goal);
    const std::string words = describe(view, *order);
    ASSERT_EQ(words.find("will run"), words.rfind("will run")) << words;
  }
}

TEST(Muster, HasTheThirtyThreePrintedMenWithTheirValuesAndWeapons) {
  EXPECT_EQ(farm().men_called("redcoats").size(), 10);
  EXPECT_EQ(farm().men_called("rangers").size(), 6);
  EXPECT_EQ(farm().men_of(rebel).size(), 17);
  const Men all = farm().everybody();
  EXPECT_EQ(
      farm().surnames(all.where([](ManId man) { return Skirmish{{&farm()}}.value(man) == 2; })),
      "Nelson, Wheeler, Doubleday, Hogon, Hamilton and Clinton");
  EXPECT_EQ(farm().surnames(all.where([](ManId man) { return farm().info(man).range() == 400; })),
            "Nelson, Doubleday, Hogon, Hamilton and Clinton");
}

}  // namespace
}  // namespace sealed::lexington
