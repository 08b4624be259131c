#include "cli/verify.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/usage_error.hpp"
#include "engine/record.hpp"

namespace sealed {
namespace {

std::string read_file(const std::string& path) {
  if (std::filesystem::is_directory(path)) {
    throw UsageError(fmt::format("{} is a folder, not a record.", path));
  }
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw UsageError(
        fmt::format("Cannot read {}: {}.", path, std::generic_category().message(errno)));
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

bool differs(const std::string& noted, const std::string& recorded) {
  return !noted.empty() && fold(single_line(noted)) != recorded;
}

int reject(std::string_view reason) {
  fmt::print("False. {}\n", reason);
  return 1;
}

}  // namespace

int verify(const VerifyFlags& flags) {
  const auto record = verify_record(read_file(flags.file), catalogue());
  if (!record) return reject(record.error());
  if (differs(flags.key, record->key)) return reject("It is signed with another key than yours.");
  if (differs(flags.commitment, record->commitment)) {
    return reject("Its commitment is not the one that you noted.");
  }
  std::size_t rolls = 0;
  for (const Event& event : record->events) rolls += event.rolls.size();
  fmt::print("True. {} and {} replay to: {}\ncommitment {}\nkey        {}\n",
             counted(static_cast<int>(record->events.size()), "event"),
             counted(static_cast<int>(rolls), "roll"), single_line(record->outcome.reason),
             record->commitment, record->key);
  if (flags.key.empty()) {
    fmt::print(
        "Check that the key is the one your game showed from the start, or pass it as --key.\n");
  }
  return 0;
}

}  // namespace sealed
