#include "cli/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/files.hpp"
#include "engine/record.hpp"

namespace sealed {
namespace {

bool differs(const std::string& noted, const std::string& recorded) {
  return !noted.empty() && fold(single_line(noted)) != recorded;
}

int reject(std::string_view reason) {
  fmt::print("False. {}\n", reason);
  return 1;
}

}  // namespace

int verify(const VerifyFlags& flags) {
  const auto record = verify_record(file_named(flags.file, "a record"), catalogue());
  if (!record) return reject(record.error());
  if (differs(flags.key, record->key)) return reject("It is signed with another key than yours.");
  if (differs(flags.commitment, record->commitment)) {
    return reject("Its commitment is not the one that you noted.");
  }
  if (differs(flags.definition_hash, record->definition_hash.value_or("")))
    return reject("Its campaign’s hash is not the one that you noted.");
  std::size_t rolls = 0;
  for (const Event& event : record->events) rolls += event.rolls.size();
  fmt::print("True. {} and {} replay to: {}\ncommitment {}\nkey        {}\n",
             counted(static_cast<int>(record->events.size()), "event"),
             counted(static_cast<int>(rolls), "roll"), single_line(record->outcome.reason),
             record->commitment, record->key);
  if (record->definition_hash) fmt::print("definition {}\n", *record->definition_hash);
  if (record->umpire) {
    const auto acts = std::ranges::count(record->events, umpire_id, &Event::by);
    fmt::print("umpire     {}, with {} in the record\n", single_line(*record->umpire),
               counted(static_cast<int>(acts), "act"));
  }
  if (flags.key.empty()) {
    fmt::print(
        "Check that the key is the one your game showed from the start, or pass it as --key.\n");
  }
  return 0;
}

}  // namespace sealed
