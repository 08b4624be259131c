#include "games/lexington/scenario.hpp"

#include "base/text.hpp"

namespace sealed {
EmbeddedFiles lexington_data();
}

namespace sealed::lexington {

int ManInfo::speed(Gait gait) const {
  constexpr IndexedArray<Gait, int, 3> in_a_red_coat{{200, 100, 0}};
  constexpr IndexedArray<Gait, int, 3> in_any_other{{250, 150, 100}};
  return (troops == Troops::redcoat ? in_a_red_coat : in_any_other)[gait];
}

Scenario::Scenario(int version) : Scenario(RulesData({lexington_data()}, version)) {}

Scenario::Scenario(const RulesData& data)
    : Layout(data.read<Layout>("table.json")),
      Muster(data.read<Muster>("men.json")),
      sides(data.read<BySide<SideInfo>>("sides.json")),
      house_rules(data.read<HouseRules>("house-rules.json")) {
  for (std::size_t place = 0; place < men.size(); ++place)
    armies_[men[place].side()] |= static_cast<ManId>(place);
}

Men Scenario::privates_of(Side side) const {
  return men_of(side).where([&](ManId man) { return !info(man).is_leader(); });
}

Men Scenario::men_called(std::string_view id) const {
  return everybody().where([&](ManId each) {
    const ManInfo& man = info(each);
    return man.id == id || man.group == id || (id == "redcoats" && man.troops == Troops::redcoat);
  });
}

std::vector<std::string> Scenario::ids_of(Men some) const {
  std::vector<std::string> ids;
  for (const ManId man : some) ids.push_back(info(man).id);
  return ids;
}

std::string Scenario::surnames(Men some) const {
  std::vector<std::string> names;
  for (const Group& group : groups) {
    const Men members = men_called(group.id);
    if (!(members - some).empty()) continue;
    names.push_back(group.name.ends_with("men") ? group.name : "the " + group.name);
    some -= members;
  }
  for (const ManId man : some) names.push_back(info(man).surname());
  return list_in_words(names);
}

}  // namespace sealed::lexington
