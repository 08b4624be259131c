#include "games/lexington/scenario.hpp"

#include "base/embedded.hpp"
#include "base/json_reader.hpp"
#include "base/text.hpp"

namespace sealed {
EmbeddedFiles lexington_data();
}

namespace sealed::lexington {
namespace {

template <class Test>
Men men_where(Test test) {
  Men found;
  for (std::size_t place = 0; place < muster().men.size(); ++place) {
    if (test(muster().men[place])) found |= static_cast<ManId>(place);
  }
  return found;
}

}  // namespace

int ManInfo::speed(Gait gait) const {
  constexpr IndexedArray<Gait, int, 3> in_a_red_coat{{200, 100, 0}};
  constexpr IndexedArray<Gait, int, 3> in_any_other{{250, 150, 100}};
  return (troops == Troops::redcoat ? in_a_red_coat : in_any_other)[gait];
}

const Muster& muster() {
  static const auto built_in =
      from_json<Muster>(embedded_file(lexington_data(), "men.json").value());
  return built_in;
}

const Layout& layout() {
  static const auto built_in =
      from_json<Layout>(embedded_file(lexington_data(), "table.json").value());
  return built_in;
}

const SideInfo& side_info(Side side) {
  static const BySide<SideInfo> sides{{{{"crown", "Crown",
                                         "Ten Redcoats, who are slow and will not crawl, and six "
                                         "Rangers, who know the woods as well as any Rebel."},
                                        {"rebel", "Rebel",
                                         "Seventeen men on their way home from Concord, with three "
                                         "captains and every wall in the county to lie behind."}}}};
  return sides[side];
}

Men men_of(Side side) {
  static const BySide<Men> sides{
      {men_where([](const ManInfo& man) { return man.side() == crown; }),
       men_where([](const ManInfo& man) { return man.side() == rebel; })}};
  return sides[side];
}

Men privates_of(Side side) {
  return men_of(side).where([](ManId man) { return !info_of(man).is_leader(); });
}

Men men_called(std::string_view id) {
  return men_where([&](const ManInfo& man) {
    return man.id == id || man.group == id || (id == "redcoats" && man.troops == Troops::redcoat);
  });
}

std::string surnames(Men men) {
  std::vector<std::string> names;
  for (const Group& group : muster().groups) {
    const Men members = men_called(group.id);
    if (!(members - men).empty()) continue;
    names.push_back(group.name.ends_with("men") ? group.name : "the " + group.name);
    men -= members;
  }
  for (const ManId man : men) names.push_back(info_of(man).surname());
  return list_in_words(names);
}

}  // namespace sealed::lexington
