#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/campaign/view.hpp"

// What a board and a plan are written from. protocol/boards/campaign.json describes each field.

namespace sealed::campaign {

using Id = std::string_view;
using Ids = std::vector<Id>;

struct BoardCounter {
  static constexpr bool sparse = true;
  Id id;
  Id place;
  int strength = 0;
  Id side;
  Id name;
  Kind kind = Kind::infantry;
  Quality quality = Quality::trained;
  Id note;
  int full = 0;
  int speed = 0;
  int sight = 0;
  bool scout = false;
  Id group;
  std::optional<int> debt{};
  std::optional<int> arrives{};
  /// Which of the `zones` it may be deployed in.
  std::optional<int> zone{};
  /// A teammate commands it.
  bool anothers = false;
  /// Its standing order, if that is not its side's.
  std::optional<OnContact> on_contact{};
  std::optional<int> rations{};
  std::optional<int> full_rations{};
  bool hungry = false;
  bool tired = false;
  bool inside = false;
  bool aboard = false;
  bool no_support = false;
  std::optional<int> moves_on{};
  std::optional<int> bonus{};
  std::optional<int> carries{};
  std::optional<int> price{};
  /// In the pool, where it could be raised now.
  Ids raise_at{};
  /// In a plan, what the order must call one that it makes.
  std::string called{};
};
BOOST_DESCRIBE_STRUCT(BoardCounter, (),
                      (id, place, strength, side, name, kind, quality, note, full, speed, sight,
                       scout, group, debt, arrives, zone, anothers, on_contact, rations,
                       full_rations, hungry, tired, inside, aboard, no_support, moves_on, bonus,
                       carries, price, raise_at, called))

struct BoardGroup {
  Id side;
  Id id;
  Id name;
};
BOOST_DESCRIBE_STRUCT(BoardGroup, (), (side, id, name))

struct BoardMarch {
  Id side;
  Ids counters;
  Ids path;
  std::vector<int> turns;
  int paid = 0;
  /// In a plan, that this order begins it, and the places that it was told to go by.
  bool begun = false;
  Ids by{};
  std::optional<int> sets_out{};
  bool forced = false;
  /// The die that it needs, to set out.
  std::optional<int> needs{};
  bool sails = false;
};
BOOST_DESCRIBE_STRUCT(BoardMarch, (),
                      (side, counters, path, turns, paid, begun, by, sets_out, forced, needs,
                       sails))

struct BoardSighting {
  Id place;
  int count = 0;
  int turn = 0;
  Id side;
  bool in_sight = false;
  std::optional<std::map<Id, int>> kinds{};
  std::optional<int> strength{};
  std::optional<int> inside{};
};
BOOST_DESCRIBE_STRUCT(BoardSighting, (),
                      (place, count, turn, side, in_sight, kinds, strength, inside))

struct BoardMet {
  Id side;
  Id id;
  Id name;
  Kind kind = Kind::infantry;
  Quality quality = Quality::trained;
  int strength = 0;
  Id place;
  int turn = 0;
  bool lost = false;
  bool hungry = false;
  bool tired = false;
};
BOOST_DESCRIBE_STRUCT(BoardMet, (),
                      (side, id, name, kind, quality, strength, place, turn, lost, hungry, tired))

struct BoardContact {
  Id place;
  /// For a side that is choosing, with the best first.
  Ids retreats{};
  /// It is a teammate's to answer.
  bool anothers = false;
  /// Where its newcomers would go back to, and whether nobody else has a choice.
  Ids behind{};
  bool goes_back = false;
  /// It retreats if it is given no answer.
  bool would_retreat = false;
  bool can_shelter = false;
  bool would_shelter = false;
  std::optional<Assault> assault{};
};
BOOST_DESCRIBE_STRUCT(BoardContact, (),
                      (place, retreats, anothers, behind, goes_back, would_retreat, can_shelter,
                       would_shelter, assault))

struct BoardMark {
  int turn = 0;
  Deed deed = Deed::marched;
  std::optional<Id> side;
  Ids places;
  int count = 0;
  Ids counters{};
};
BOOST_DESCRIBE_STRUCT(BoardMark, (), (turn, deed, side, places, count, counters))

struct BoardPurse {
  int treasury = 0;
  int income = 0;
};
BOOST_DESCRIBE_STRUCT(BoardPurse, (), (treasury, income))

struct BoardSiege {
  static constexpr bool sparse = true;
  Id place;
  /// The garrison's.
  Id side;
  int provisions = 0;
  std::optional<int> turns{};
};
BOOST_DESCRIBE_STRUCT(BoardSiege, (), (place, side, provisions, turns))

struct BoardTask {
  static constexpr bool sparse = true;
  Job job = Job::dig;
  Id side;
  Id place;
  /// The other end of a bridge.
  Id to{};
};
BOOST_DESCRIBE_STRUCT(BoardTask, (), (job, side, place, to))

struct BoardCondition {
  Id words;
  /// Null if the viewer cannot tell.
  std::optional<bool> holds;
  std::string nearness;
  Ids places;
};
BOOST_DESCRIBE_STRUCT(BoardCondition, (), (words, holds, nearness, places))

struct BoardTerm {
  Id name;
  std::optional<Id> winner;
  std::string words;
  std::vector<BoardCondition> conditions{};
};
BOOST_DESCRIBE_STRUCT(BoardTerm, (), (name, winner, words, conditions))

struct Board {
  int turn = 0;
  Stage stage = Stage::marches;
  std::optional<Weather> weather{};
  std::map<Id, int> score{};
  std::map<Id, std::optional<Id>> owners{};
  std::vector<BoardCounter> counters{};
  std::vector<BoardCounter> coming{};
  std::vector<BoardCounter> lost{};
  std::vector<BoardGroup> groups{};
  std::vector<Ids> zones{};
  std::vector<BoardMarch> marches{};
  std::map<Id, Ids> supplied{};
  std::map<Id, OnContact> on_contact{};
  std::map<Id, Id> briefings{};
  std::vector<BoardSighting> enemy{};
  std::vector<BoardMet> met{};
  Ids watched{};
  std::vector<BoardContact> contacts{};
  std::vector<BoardMark> marks{};
  bool short_ = false;
  bool all_watched = false;
  std::string date{};
  std::string date_in_words{};
  std::optional<int> treasury{};
  std::map<Id, BoardPurse> purses{};
  std::vector<BoardCounter> pool{};
  std::map<Id, int> works{};
  std::map<Id, int> forage{};
  std::map<Id, Id> depots{};
  std::vector<Ids> cut{};
  std::vector<BoardSiege> sieges{};
  std::vector<BoardTask> tasks{};
  std::vector<BoardTask> offers{};
  std::vector<News> news{};
  std::vector<BoardTerm> terms{};
  std::optional<RawJson> mended{};
};
BOOST_DESCRIBE_STRUCT(Board, (),
                      (turn, stage, weather, score, owners, counters, coming, lost, groups, zones,
                       marches, supplied, on_contact, briefings, enemy, met, watched, contacts,
                       marks, short_, all_watched, date, date_in_words, treasury, purses, pool,
                       works, forage, depots, cut, sieges, tasks, offers, news, terms, mended))

struct Plan {
  std::vector<BoardMarch> marches{};
  Ids halts{};
  std::map<Id, Id> deployments{};
  /// Where troops will be out of supply.
  Ids hungry{};
  /// The standing orders that it gives to some counters.
  std::map<Id, OnContact> on_contact_for{};
  /// If it reorganises them, all the side's counters on the map.
  std::vector<BoardCounter> counters{};
  std::vector<BoardTask> tasks{};
  std::optional<int> spent{};
};
BOOST_DESCRIBE_STRUCT(Plan, (),
                      (marches, halts, deployments, hungry, on_contact_for, counters, tasks, spent))

}  // namespace sealed::campaign

// A campaign that has no use for these is not sent them.
SEALED_IF_ANY(campaign::BoardContact::anothers)
SEALED_IF_ANY(campaign::BoardContact::behind)
SEALED_IF_ANY(campaign::BoardContact::goes_back)
SEALED_IF_ANY(campaign::BoardContact::would_retreat)
SEALED_IF_ANY(campaign::BoardContact::assault)
SEALED_IF_ANY(campaign::BoardContact::can_shelter)
SEALED_IF_ANY(campaign::BoardContact::would_shelter)
SEALED_IF_ANY(campaign::BoardMarch::sets_out)
SEALED_IF_ANY(campaign::BoardMarch::forced)
SEALED_IF_ANY(campaign::BoardMarch::needs)
SEALED_IF_ANY(campaign::BoardMarch::sails)
SEALED_IF_ANY(campaign::BoardMet::hungry)
SEALED_IF_ANY(campaign::BoardMet::tired)
SEALED_IF_ANY(campaign::BoardSighting::inside)
SEALED_IF_ANY(campaign::Board::short_)
SEALED_IF_ANY(campaign::Board::all_watched)
SEALED_IF_ANY(campaign::Board::date)
SEALED_IF_ANY(campaign::Board::date_in_words)
SEALED_IF_ANY(campaign::Board::treasury)
SEALED_IF_ANY(campaign::Board::purses)
SEALED_IF_ANY(campaign::Board::pool)
SEALED_IF_ANY(campaign::Board::works)
SEALED_IF_ANY(campaign::Board::forage)
SEALED_IF_ANY(campaign::Board::depots)
SEALED_IF_ANY(campaign::Board::cut)
SEALED_IF_ANY(campaign::Board::sieges)
SEALED_IF_ANY(campaign::Board::tasks)
SEALED_IF_ANY(campaign::Board::offers)
SEALED_IF_ANY(campaign::Board::news)
SEALED_IF_ANY(campaign::Board::terms)
SEALED_IF_ANY(campaign::Board::mended)
SEALED_IF_ANY(campaign::Plan::on_contact_for)
SEALED_IF_ANY(campaign::Plan::counters)
SEALED_IF_ANY(campaign::Plan::tasks)
SEALED_IF_ANY(campaign::Plan::spent)
