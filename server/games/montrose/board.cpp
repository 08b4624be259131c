#include <algorithm>

#include "base/json_writer.hpp"
#include "games/montrose/view.hpp"

// The shapes here are described in protocol/boards/montrose.json.

namespace sealed::montrose {
namespace {

struct ShownRegiment : Regiment {
  std::string title;
};
BOOST_DESCRIBE_STRUCT(ShownRegiment, (Regiment), (title))

struct ShownMontrose : Whereabouts {
  std::vector<Square> trail;
  std::vector<ShownRegiment> regiments;
  bool maccolla = false;
  std::vector<Card> cards;
  Deck deck{};
};
BOOST_DESCRIBE_STRUCT(ShownMontrose, (Whereabouts), (trail, regiments, maccolla, cards, deck))

struct ShownArmy {
  std::string commander;
  Square square;
  std::vector<ShownRegiment> regiments;
};
BOOST_DESCRIBE_STRUCT(ShownArmy, (), (commander, square, regiments))

struct ShownEngagement {
  int turn = 0;
  Square square;
  std::string commander;
  std::optional<std::string> winner;
};
BOOST_DESCRIBE_STRUCT(ShownEngagement, (), (turn, square, commander, winner))

struct ShownCampaign {
  int turn = 0;
  bool hunt = false;
  std::vector<Square> taken;
  std::vector<Sighting> sightings;
  RawJson battle;
  RawJson previous;
  std::optional<ShownMontrose> montrose{};
  std::vector<ShownArmy> armies{};
  std::vector<ShownEngagement> engagements{};
  std::optional<std::vector<Square>> watched{};
};
BOOST_DESCRIBE_STRUCT(ShownCampaign, (),
                      (turn, hunt, taken, montrose, armies, sightings, engagements, battle,
                       previous, watched))

std::vector<ShownRegiment> shown(const Regiments& regiments) {
  std::vector<ShownRegiment> list;
  for (const Regiment& regiment : regiments) list.push_back({regiment, regiment.name()});
  return list;
}

std::vector<Square> watched_by(const View& view) {
  const Scenario& scenario = *view.scenario;
  std::vector<Square> eyes;
  if (view.montrose) eyes.push_back(view.montrose->place.square);
  for (const Army& army : view.armies) eyes.push_back(army.square);
  std::vector<Square> squares = scenario.map.land();
  std::erase_if(squares, [&](Square square) {
    return std::ranges::none_of(
        eyes, [&](Square eye) { return scenario.sees(view.side(), eye, square); });
  });
  return squares;
}

}  // namespace

RawJson board_of(const View& view) {
  const Standing& standing = view.standing;
  ShownCampaign board{standing.turn,
                      standing.hunt,
                      standing.taken,
                      view.sightings,
                      view.battle ? pike::board_of(*view.battle) : RawJson{},
                      view.previous ? pike::board_of(*view.previous) : RawJson{}};
  if (const auto& royal = view.montrose) {
    const std::vector<Card> news(
        royal->cards.begin() + std::min(royal->answered, standing.turn - 1), royal->cards.end());
    board.montrose = {royal->place,          royal->trail, shown(royal->regiments),
                      !royal->maccolla_away, news,         royal->deck};
  }
  for (const Army& army : view.armies)
    board.armies.push_back({army.commander, army.square, shown(army.regiments)});
  for (const Engagement& each : standing.engagements) {
    board.engagements.push_back(
        {each.turn, each.square, each.commander,
         each.winner ? std::optional(view.scenario->sides[*each.winner].id) : std::nullopt});
  }
  if (standing.hunt && side_of(view.viewer)) board.watched = watched_by(view);
  return {to_json(board)};
}

}  // namespace sealed::montrose
