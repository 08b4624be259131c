#include "tests/support/mail_desk.hpp"

#include "base/json_reader.hpp"
#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "tests/support/files.hpp"

namespace sealed {
namespace {

struct StoredPosition {
  std::string scenario;
  std::string side;
  std::string seed;
  Options options;
  /// Each is a side's id, a colon and its order.
  std::vector<std::string> orders;
};
BOOST_DESCRIBE_STRUCT(StoredPosition, (), (scenario, side, seed, options, orders))

MailDesk desk_at(const StoredPosition& stored) {
  const SharedRuleset ruleset = *catalogue().find(stored.scenario);
  const RulesetInfo& info = ruleset->info();
  const std::string secret = to_hex(derive_key({"practice", "secret", stored.seed}));
  Progress start;
  Match match = Match::begin(*ruleset, *settle_options(info.options, stored.options),
                             seeded_dice(dice_seed(secret, "", "")), start);
  for (const std::string& order : stored.orders) {
    const auto colon = order.find(':');
    match = play_deputies(match, secret).match;
    seal_text(match, chief_of(*info.side_named(order.substr(0, colon))), order.substr(colon + 2));
  }
  match = play_deputies(match, secret).match;
  const Headquarters hq = chief_of(*info.side_named(stored.side));
  return {match, hq, Desk::for_orders(match, hq, match.position().seen_by(viewer_of(hq)))};
}

}  // namespace

const MailDesk& MailDesk::at(const std::string& position) {
  static const auto stored = from_json<std::map<std::string, StoredPosition>>(
      read_file(SEALED_TESTS_FOLDER "/mail/positions.json"));
  static std::map<std::string, MailDesk> desks;
  if (!desks.contains(position)) desks.emplace(position, desk_at(stored.at(position)));
  return desks.at(position);
}

post::Intent MailDesk::read(const std::string& typed, const post::Instructions& read_back) const {
  return post::intent_of({.from_name = "John Hale", .lines = post::own_words(typed)}, desk,
                         {{"Abigail"}, "Benoît"}, read_back);
}

}  // namespace sealed
