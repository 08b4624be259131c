#include <gmock/gmock.h>

#include <algorithm>

#include "tests/fuzz/targets.hpp"
#include "tests/support/files.hpp"

namespace sealed {
namespace {

/// The same folders seed scripts/fuzz.sh. An input that once found a fault belongs in one of them.
TEST(FuzzTargets, SurviveTheirSeedsAndAcceptSome) {
  const std::map<std::string, std::string> folders{
      {"messages", "fuzz/messages"}, {"orders", "fuzz/orders"},         {"mail", "mail/replies"},
      {"prose", "fuzz/prose"},       {"campaigns", "stored/campaigns"}, {"armies", "fuzz/armies"},
      {"records", "stored/records"}, {"workbooks", "fuzz/workbooks"}};
  for (const auto& [name, target] : fuzz_targets()) {
    int accepted = 0;
    for (const auto& file : test_files(folders.at(name)))
      accepted += target(read_file(file)) ? 1 : 0;
    EXPECT_GT(accepted, 0) << name;
    EXPECT_FALSE(target("\xFF")) << name;
  }
}

}  // namespace
}  // namespace sealed
