#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "games/sea_war/action.hpp"

// Each ship and each pair has its own dice, so no result hangs on the order in which they are
// taken.

namespace sealed::sea_war {
namespace {

constexpr int fouls_on = 2;
constexpr int margin_to_capture = 2;

class Turn {
 public:
  Turn(Action& action, std::vector<Plot> plots, Resolution& resolution)
      : scenario_(action.scenario),
        action_(&action),
        plots_(std::move(plots)),
        resolution_(&resolution) {
    std::ranges::sort(plots_, {}, &Plot::ship);
  }

  void play() {
    tell(LineKind::heading, fmt::format("{}, turn {}", capitalised(action_->place), action_->turn));
    sail();
    fire();
    board();
    if (decide()) return;
    ++action_->turn;
    const int roll = resolution_->roll("wind shift", d6);
    action_->wind = veered(action_->wind, roll == 1 ? -1 : roll == d6 ? 1 : 0);
    tell(LineKind::event, fmt::format("The wind rolls {}, and {} {}.", roll,
                                      roll == 1    ? "backs to the"
                                      : roll == d6 ? "veers to the"
                                                   : "holds in the",
                                      in_words(action_->wind)));
  }

 private:
  Ship& ship(ShipId id) { return (*action_)[id]; }

  /// Nothing in an action outweighs its verdict, which comes later.
  Weights loss_of(ShipId id) { return {ship(id).side, Weight::major, Weight::notable}; }

  void tell(LineKind kind, std::string text, Weights weights = {}) {
    const bool quick = action_->delegated[british] && action_->delegated[french];
    resolution_->tell(Audience::everyone(), quick ? LineKind::detail : kind, std::move(text),
                      quick ? Weights() : weights);
  }

  void sail() {
    const Passage passage = sail_together(action_->ships, plots_);
    action_->wakes.clear();
    BySide<std::vector<std::string>> moves;
    for (std::size_t i = 0; i < plots_.size(); ++i) {
      const Track& track = passage.tracks[i];
      Ship& mover = ship(plots_[i].ship);
      Wake& wake = action_->wakes.emplace_back(Wake{mover.id, {mover.pose}});
      std::ranges::copy_if(track.legs, std::back_inserter(wake.poses),
                           [](Pose pose) { return at_sea(pose.square); });
      if (track.legs.size() < plots_[i].track.legs.size() || track.legs.empty())
        stopped_ |= mover.id;
      const bool escapes = !at_sea(track.end.square);
      if (track.end != mover.pose) {
        moves[mover.side].push_back(escapes ? mover.name() + " gets away"
                                            : fmt::format("{} to {} heading {}", mover.name(),
                                                          track.end.square.name(),
                                                          in_words(track.end.heading)));
      }
      mover.pose = {wake.poses.back().square, track.end.heading};
      mover.fate = escapes ? Fate::fled : Fate::afloat;
      mover.fouled = mover.grappled = false;
      mover.fleeing = plots_[i].flees;
    }
    for (const Side side : both_sides) {
      if (!moves[side].empty())
        tell(LineKind::event,
             fmt::format("{}: {}.", scenario_->sides[side].name, fmt::join(moves[side], "; ")));
    }
    for (const auto& [one, other] : passage.collisions) {
      const int roll = resolution_->roll(
          fmt::format("foul {} {}", scenario_->info(one).id, scenario_->info(other).id), d6);
      if (roll <= fouls_on) ship(one).fouled = ship(other).fouled = true;
      tell(LineKind::event,
           fmt::format("{} collide. They foul on {} or less, and roll {}: {}.",
                       scenario_->names_of(Ships(one) | other), fouls_on, roll,
                       roll <= fouls_on ? "neither can move next turn" : "they fall clear"),
           Weight::notable);
    }
  }

  void fire() {
    action_->broadsides.clear();
    for (const Plot& plot : plots_) {
      const Ship& firer = ship(plot.ship);
      const Ship* target = firer.fights() ? action_->target_for(firer, plot.target) : nullptr;
      if (target == nullptr) continue;
      const Shot shot = shot_at(action_->ships, firer, *target).value();
      Broadside& fired = action_->broadsides.emplace_back(
          Broadside{firer.id, target->id, shot.rake, shot.needs()});
      for (int die = 0; die < shot.dice; ++die) {
        fired.rolls.push_back(resolution_->roll("fire " + firer.info().id, d6));
        fired.damage += fired.rolls.back() >= fired.needs ? shot.boxes_for_a_hit() : 0;
      }
      const char* how = shot.rake == Rake::none  ? "fires into"
                        : shot.rake == Rake::bow ? "rakes the bow of"
                                                 : "rakes the stern of";
      tell(LineKind::event,
           fmt::format("{} {} {} at range {}, needing {}, and rolls {}: {}.", firer.name(), how,
                       target->name(), shot.range, fired.needs, fmt::join(fired.rolls, ", "),
                       fired.damage > 0
                           ? fmt::format("{}, for {}",
                                         counted(fired.damage / shot.boxes_for_a_hit(), "hit"),
                                         counted(fired.damage, "box", "boxes"))
                           : "no hit"),
           fired.damage > 0 ? Weight::notable : Weight::usual);
    }
    std::map<ShipId, int> damage;
    for (const Broadside& fired : action_->broadsides) damage[fired.target] += fired.damage;
    for (const auto& [id, boxes] : damage) {
      Ship& hit = ship(id);
      const bool was_dead = hit.dead_in_the_water();
      hit.boxes = std::max(0, hit.boxes - boxes);
      if (hit.boxes == 0) {
        hit.fate = Fate::sunk;
        tell(LineKind::battle, hit.name() + " sinks.", loss_of(id));
      } else if (hit.dead_in_the_water() && !was_dead) {
        tell(LineKind::battle,
             fmt::format("{} is dead in the water, with {} left.", hit.name(),
                         counted(hit.boxes, "box", "boxes")),
             loss_of(id));
      }
    }
  }

  /// A ship throws one die, however many she is fighting.
  void board() {
    std::set<std::pair<ShipId, ShipId>> fights;
    for (const Plot& plot : plots_) {
      if (!plot.boards || !ship(plot.ship).fights()) continue;
      const Ship& target = ship(*plot.boards);
      const bool still = stopped_.contains(target.id) || target.dead_in_the_water();
      if (target.fights() && still &&
          range_between(ship(plot.ship).pose.square, target.pose.square) == 1)
        fights.insert(std::minmax(plot.ship, target.id));
    }
    std::map<ShipId, int> rolls;
    const auto score = [&](ShipId id) {
      if (!rolls.contains(id)) rolls[id] = resolution_->roll("board " + scenario_->info(id).id, d6);
      return rolls[id] + ship(id).rows();
    };
    Ships taken;
    std::vector<std::pair<ShipId, ShipId>> undecided;
    for (const auto& [one, other] : fights) {
      const int lead = score(one) - score(other);
      const bool decided = std::abs(lead) >= margin_to_capture;
      const ShipId loser = lead > 0 ? other : one;
      if (decided) {
        taken |= loser;
      } else {
        undecided.emplace_back(one, other);
      }
      tell(decided ? LineKind::battle : LineKind::event,
           fmt::format("Boarders away! {} rolls {} + {}, and {} {} + {}, needing a lead of {}: {}.",
                       ship(one).name(), rolls[one], ship(one).rows(), ship(other).name(),
                       rolls[other], ship(other).rows(), margin_to_capture,
                       decided ? ship(loser).name() + " strikes her colours" : "they lie grappled"),
           decided ? loss_of(loser) : Weight::notable);
    }
    for (const ShipId id : taken) ship(id).fate = Fate::captured;
    for (const auto& [one, other] : undecided) {
      if (!taken.meets(Ships(one) | other)) ship(one).grappled = ship(other).grappled = true;
    }
  }

  bool has_lost(Side side) const {
    const Side enemy = enemy_of(side);
    if (action_->where(side, &Ship::fights).empty())
      return !action_->where(enemy, &Ship::fights).empty();
    return action_->port != side && action_->where(side, &Ship::is_free).empty() &&
           !action_->where(enemy, &Ship::is_free).empty();
  }

  /// Nothing more can happen.
  bool is_deadlocked() const {
    const auto stirs = [](const Ship& each) {
      return each.fights() && (!each.dead_in_the_water() || each.grappled);
    };
    const bool empty = std::ranges::none_of(action_->ships, &Ship::fights);
    return empty || (action_->broadsides.empty() && std::ranges::none_of(action_->ships, stirs));
  }

  const char* why_it_ends() const {
    if (std::ranges::none_of(action_->ships, &Ship::fights)) return "No ship is left in the fight";
    return action_->turn < turns_of_daylight ? "No ship can move or fire" : "Night falls";
  }

  void abandon_cripples(Side loser) {
    const Ships cripples =
        action_->where(loser, [](const Ship& each) { return each.fights() && !each.is_free(); });
    for (const ShipId id : cripples) ship(id).fate = Fate::captured;
    if (!cripples.empty())
      tell(LineKind::battle,
           fmt::format("{} cannot get away, and must strike.", scenario_->names_of(cripples)));
  }

  bool decide() {
    const auto loser = std::ranges::find_if(both_sides, [&](Side side) { return has_lost(side); });
    if (loser != both_sides.end()) {
      action_->winner = enemy_of(*loser);
      abandon_cripples(*loser);
    } else if (action_->turn < turns_of_daylight && !is_deadlocked()) {
      return false;
    } else if (action_->port) {
      tell(LineKind::battle, fmt::format("{}, and the port has held out.", why_it_ends()));
      action_->winner = action_->port;
      abandon_cripples(enemy_of(*action_->port));
    } else {
      const auto lost = [&](Side side) {
        return scenario_->points_of(action_->where(side, [](const Ship& each) {
          return each.fate == Fate::sunk || each.fate == Fate::captured;
        }));
      };
      tell(LineKind::battle,
           fmt::format("{}. In points sunk or taken, the British have lost {} and the French {}.",
                       why_it_ends(), lost(british), lost(french)));
      if (lost(british) != lost(french))
        action_->winner = lost(british) < lost(french) ? british : french;
    }
    action_->phase = Phase::over;
    return true;
  }

  const Scenario* scenario_;
  Action* action_;
  std::vector<Plot> plots_;
  Resolution* resolution_;
  /// Those that made no way, or were brought up short.
  Ships stopped_;
};

}  // namespace

void fight_turn(Action& action, std::vector<Plot> plots, Resolution& resolution) {
  Turn(action, std::move(plots), resolution).play();
}

}  // namespace sealed::sea_war
