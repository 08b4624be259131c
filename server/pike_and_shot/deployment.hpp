#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "pike_and_shot/battlefield.hpp"

namespace sealed {
/// The battle's data, for a campaign to list beside its own.
EmbeddedFiles pike_and_shot_data();
}  // namespace sealed

namespace sealed::pike {

/// Where each arm stands, best post first. Columns run from the army's left, and rows from its
/// edge.
struct Deployment {
  std::string name;
  /// All the heavy guns start here.
  Square battery;
  std::vector<Square> horse;
  std::vector<Square> foot;
  std::vector<Square> shot;
  std::vector<Square> guns;

  const std::vector<Square>& posts(Arm arm) const {
    if (arm == Arm::horse) return horse;
    if (arm == Arm::gun) return guns;
    return arm == Arm::foot || arm == Arm::highlanders ? foot : shot;
  }
};
BOOST_DESCRIBE_STRUCT(Deployment, (), (name, battery, horse, foot, shot, guns))

/// One for each face of a D6, as data/deployments.json gives them.
using Deployments = std::array<Deployment, 6>;

}  // namespace sealed::pike
