#include "cli/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/files.hpp"
#include "cli/usage_error.hpp"
#include "engine/match/record.hpp"

namespace sealed {
namespace {

constexpr std::string_view where_to_look =
    "The game’s page has the whole command, under Menu, Options and dice.";

/// An empty flag, as from a shell variable that was never set, must not pass for one left out.
std::optional<std::string> hash_in(std::string_view flag, const std::optional<std::string>& typed) {
  constexpr std::size_t digits = 64;
  if (!typed) return std::nullopt;
  std::string hash = fold(single_line(*typed));
  if (hash.size() == digits && hash.find_first_not_of("0123456789abcdef") == std::string::npos)
    return hash;
  throw UsageError(fmt::format("{} must be {} hexadecimal digits, but it is {}. {}", flag, digits,
                               hash.empty() ? "empty" : "something else", where_to_look));
}

int reject(std::string_view reason) {
  fmt::print("False. {}\n", reason);
  return 1;
}

void vouch_for(const Record& record) {
  std::size_t rolls = 0;
  for (const Event& event : record.events) rolls += event.rolls.size();
  fmt::print("True. {} and {} replay to: {}\ncommitment {}\nkey        {}\n",
             counted(static_cast<int>(record.events.size()), "event"),
             counted(static_cast<int>(rolls), "roll"), single_line(record.outcome.reason),
             record.commitment, record.key);
  if (record.definition_hash) fmt::print("definition {}\n", *record.definition_hash);
  if (record.umpire) {
    const auto acts = std::ranges::count(record.events, umpire_id, &Event::by);
    fmt::print("umpire     {}, with {} in the record\n", single_line(*record.umpire),
               counted(static_cast<int>(acts), "act"));
  }
  if (record.seed) fmt::print("practice   anybody who knows its seed can sign with its key\n");
}

}  // namespace

int verify(const VerifyFlags& flags) {
  const auto key = hash_in("--key", flags.key);
  const auto commitment = hash_in("--commitment", flags.commitment);
  const auto definition_hash = hash_in("--definition-hash", flags.definition_hash);
  const auto record = verify_record(file_named(flags.file, "a record"), catalogue());
  if (!record) return reject(record.error());
  if (commitment && commitment != record->commitment)
    return reject("Its commitment is not the one that you noted.");
  if (definition_hash && definition_hash != record->definition_hash)
    return reject("Its campaign’s hash is not the one that you noted.");
  // The record's own key is not shown, since a reader would copy it and so prove nothing.
  if (!key) {
    throw UsageError(
        fmt::format("The signer is not checked, and anybody can sign a made-up game. Give the key "
                    "that your game showed from the start, as --key. {}",
                    where_to_look));
  }
  if (key != record->key) return reject("It is signed with another key than yours.");
  vouch_for(*record);
  return 0;
}

}  // namespace sealed
