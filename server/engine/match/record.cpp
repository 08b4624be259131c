#include "engine/match/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "base/json_reader.hpp"
#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// From the document and not from a Record, whose fields may since have changed.
std::string signed_text(const Json& document) { return document.text_with("signature", ""); }

std::string salt_from(std::string_view secret) {
  return to_hex(derive_key({"definition", secret}));
}

std::string in_words(const std::vector<Roll>& rolls, std::size_t index) {
  if (index >= rolls.size()) return "no roll";
  return fmt::format("{} on a D{} for “{}”", rolls[index].result, rolls[index].sides,
                     rolls[index].purpose);
}

void check_rolls(const std::vector<Roll>& recorded, const std::vector<Roll>& thrown) {
  for (std::size_t i = 0; i < std::max(recorded.size(), thrown.size()); ++i) {
    if (i < recorded.size() && i < thrown.size() && recorded[i] == thrown[i]) continue;
    throw ReplayError(fmt::format("Roll {} is recorded as {}, but the dice give {}.", i + 1,
                                  in_words(recorded, i), in_words(thrown, i)));
  }
}

std::string in_words(const NamedOutcome& outcome) {
  return fmt::format("{} ({})", outcome.winner ? "a win for " + *outcome.winner : "a draw",
                     outcome.code);
}

void check_play(const Record& record, const Ruleset& ruleset) {
  const Match match =
      replay(log_of(record, ruleset), [&](std::size_t index, const Match&, const Report& report) {
        check_rolls(record.events[index].rolls, report.rolls);
      });
  const auto outcome = match.outcome();
  if (!outcome) throw ReplayError("The events stop before the game is over.");
  // The reason is prose that a later build may word better, so the signature alone guards it.
  const NamedOutcome replayed = named(*outcome, ruleset.info());
  if (replayed.winner != record.outcome.winner || replayed.code != record.outcome.code) {
    throw ReplayError(fmt::format("The outcome is recorded as {}, but the events give {}.",
                                  in_words(record.outcome), in_words(replayed)));
  }
}

void check(const Record& record, const Json& document, const Catalogue& catalogue) {
  const auto ruleset =
      catalogue.make({record.scenario, record.rules_version,
                      record.definition ? record.definition->text : "", record.rules.value_or("")});
  if (!ruleset) throw ReplayError(ruleset.error());
  if (commitment_to(record.secret) != record.commitment) {
    throw ReplayError("The secret is not the one that the commitment was made to.");
  }
  if (definition_hash_for(**ruleset, record.secret) != record.definition_hash)
    throw ReplayError("The definition is not the one whose hash the game showed.");
  if (!record.umpire && std::ranges::count(record.events, umpire_id, &Event::by) > 0)
    throw ReplayError("It has an umpire's acts, but no umpire.");
  check_play(record, **ruleset);
  if (!signature_holds(record.key, signed_text(document), record.signature)) {
    throw ReplayError(
        "The signature does not hold: the game replays, but it is not the one that was signed.");
  }
}

}  // namespace

GameLog log_of(const Record& record, const Ruleset& ruleset) {
  const auto entropy = [&](Side side) {
    const auto player = record.players.find(ruleset.info().sides[side].id);
    if (player == record.players.end()) throw ReplayError("A player is missing.");
    return player->second.entropy;
  };
  const auto options = settle_options(ruleset.info().options, record.options);
  if (!options) throw ReplayError(options.error());
  return {ruleset.shared_from_this(), *options,
          dice_seed(record.secret, entropy(Side::first), entropy(Side::second)), record.events};
}

NamedOutcome named(const Outcome& outcome, const RulesetInfo& info) {
  return {outcome.winner ? std::optional(info.sides[*outcome.winner].id) : std::nullopt,
          outcome.code, outcome.reason};
}

std::string commitment_to(std::string_view secret) { return sha256_hex(secret); }

std::optional<std::string> definition_hash_for(const Ruleset& ruleset, std::string_view secret) {
  const std::string& definition = ruleset.spec().definition;
  return definition.empty() ? std::nullopt
                            : std::optional(sha256_hex(salt_from(secret) + definition));
}

Record signed_record(Record record, const Ruleset& ruleset, const Key& signing_seed) {
  record.scenario = ruleset.info().id;
  record.rules_version = ruleset.info().rules_version;
  record.commitment = commitment_to(record.secret);
  record.definition_hash = definition_hash_for(ruleset, record.secret);
  if (const RulesetSpec& spec = ruleset.spec(); record.definition_hash) {
    record.rules = spec.rules.empty() ? spec.id : spec.rules;
    record.definition = RawJson{spec.definition};
    record.definition_salt = salt_from(record.secret);
  }
  const Match match =
      replay(log_of(record, ruleset), [&](std::size_t index, const Match&, const Report& report) {
        record.events[index].rolls = report.rolls;
      });
  record.outcome = named(match.outcome().value(), ruleset.info());
  record.key = public_key_of(signing_seed);
  record.signature = sign(signing_seed, signed_text(Json::parse(to_json(record))));
  return record;
}

Result<Record, std::string> verify_record(std::string_view text, const Catalogue& catalogue) {
  try {
    const Json json = Json::parse(text, Strangers::ignored);
    const auto format = json.find("format");
    if (format && format->as<int>() != Record::current_format) {
      return fmt::format("The record is in format {}, which this build does not know.",
                         format->as<int>());
    }
    auto record = json.as<Record>();
    check(record, json, catalogue);
    return record;
  } catch (const JsonError& error) {
    return fmt::format("This is not a record. {}", error.what());
  } catch (const ReplayError& error) {
    return std::string(error.what());
  }
}

}  // namespace sealed
