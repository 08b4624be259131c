#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pike_and_shot/battle.hpp"

namespace sealed::lincolnshire {

struct TroopType {
  std::string id;
  std::string name;
  std::string profile;
  pike::Quality quality = pike::Quality::average;
  std::string note;
  /// How many units of it an army may have.
  std::optional<int> most;
};
BOOST_DESCRIBE_STRUCT(TroopType, (), (id, name, profile, quality, note, most))

/// How a list chooses the units of one arm.
struct TroopTable {
  /// The troops that make up half of them, rounded up, before any die is rolled.
  std::optional<std::string> quota;
  /// The troops for each face of a die with that many.
  std::vector<std::string> faces;
};
BOOST_DESCRIBE_STRUCT(TroopTable, (), (quota, faces))

struct ArmyList {
  std::string id;
  std::string side;
  std::string name;
  std::string commander;
  TroopTable horse;
  /// For the battalia, and again for the commanded shot.
  TroopTable foot;
};
BOOST_DESCRIBE_STRUCT(ArmyList, (), (id, side, name, commander, horse, foot))

/// The forces randomiser. The first list of each side is its default.
struct Armies {
  /// Throws if a list or a troop type names something that is not there.
  static Armies read(std::string_view json);

  std::map<std::string, pike::Profile> profiles;
  std::vector<TroopType> troops;
  std::vector<ArmyList> lists;

  const TroopType& troop(std::string_view id) const;
  const ArmyList& list(std::string_view id) const;
  pike::Force::Regiment regiment(std::string_view troop_id) const;
};
BOOST_DESCRIBE_STRUCT(Armies, (), (profiles, troops, lists))

enum class Part : std::uint8_t { horse, battalia, commanded_shot, artillery };

/// Rolls how many units an army has of one part, and what each is.
std::vector<pike::Force::Regiment> roll_part(const Armies& armies, const ArmyList& list, Part part,
                                             Resolution& resolution);

pike::Force roll_army(const Armies& armies, const ArmyList& list, Resolution& resolution);

}  // namespace sealed::lincolnshire
