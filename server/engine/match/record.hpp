#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/match/replay.hpp"
#include "engine/rules/catalogue.hpp"

namespace sealed {

/// An Outcome with the winner given by id, as the wire and a record have it.
struct NamedOutcome {
  std::optional<std::string> winner;
  std::string code;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(NamedOutcome, (), (winner, code, reason))

NamedOutcome named(const Outcome& outcome, const RulesetInfo& info);

struct RecordedPlayer {
  std::string name;
  bool computer = false;
  std::string entropy;
};
BOOST_DESCRIBE_STRUCT(RecordedPlayer, (), (name, computer, entropy))

/// A finished game, whole and checkable offline. A field that is added must be optional, and needs
/// no new format: the signature covers the document as it is given, whatever fields it has.
struct Record {
  static constexpr int current_format = 1;
  int format = current_format;
  std::string game;
  std::string scenario;
  int rules_version = 0;
  Options options;
  std::map<std::string, RecordedPlayer> players;
  /// The text that all the secrets of a practice game come from.
  std::optional<std::string> seed;
  std::string secret;
  std::string commitment;
  std::vector<Event> events;
  NamedOutcome outcome;
  std::string key;
  /// Over the JSON of the rest, with sorted keys, no spaces and an empty signature.
  std::string signature;
  /// Only a game that was made from a definition has these. The hash is the one that it showed from
  /// the start: the SHA-256 of the salt and then the definition, with sorted keys and no spaces.
  std::optional<std::string> rules{};
  std::optional<RawJson> definition{};
  std::optional<std::string> definition_salt{};
  std::optional<std::string> definition_hash{};
  /// The name of its umpire, if it had one.
  std::optional<std::string> umpire{};
};
BOOST_DESCRIBE_STRUCT(Record, (),
                      (format, game, scenario, rules_version, options, players, seed, secret,
                       commitment, events, outcome, key, signature, rules, definition,
                       definition_salt, definition_hash, umpire))

template <>
inline constexpr bool left_out_if_blank<&Record::rules> = true;
template <>
inline constexpr bool left_out_if_blank<&Record::definition> = true;
template <>
inline constexpr bool left_out_if_blank<&Record::definition_salt> = true;
template <>
inline constexpr bool left_out_if_blank<&Record::definition_hash> = true;
template <>
inline constexpr bool left_out_if_blank<&Record::umpire> = true;

/// Throws ReplayError if its players or options are not those of the game.
GameLog log_of(const Record& record, const Ruleset& ruleset);

/// The SHA-256 of the secret's text, so that any hashing tool can check it.
std::string commitment_to(std::string_view secret);

/// Empty for a ruleset with no definition. The salt comes from the game's secret, so that a guess
/// at the enemy's army cannot be tested against it.
std::optional<std::string> definition_hash_for(const Ruleset& ruleset, std::string_view secret);

/// Completes a record that has its players, secret and events: replays it to add the rolls and
/// the outcome, and signs it.
Record signed_record(Record record, const Ruleset& ruleset, const Key& signing_seed);

/// The record in `text` if it is true, or else the first thing in it that does not fit.
Result<Record, std::string> verify_record(std::string_view text, const Catalogue& catalogue);

}  // namespace sealed
