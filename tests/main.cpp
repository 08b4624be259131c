#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

int main(int argc, char** argv) {
  // Many tests cause faults on purpose.
  spdlog::set_level(spdlog::level::off);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
