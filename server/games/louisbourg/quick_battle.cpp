#include "games/louisbourg/quick_battle.hpp"

#include <fmt/core.h>

#include <numeric>

#include "games/louisbourg/battle.hpp"

namespace sealed::louisbourg {
namespace {

constexpr int most_actions = 3;
constexpr int bastions = 2;

class QuickFight {
 public:
  QuickFight(const Campaign& campaign, Resolution& resolution)
      : campaign_(&campaign),
        scenario_(campaign.scenario),
        battle_(campaign.battle.value()),
        terrain_(&terrain_of(*scenario_, battle_)),
        resolution_(&resolution),
        advances_left_(terrain_->advances),
        figures_(campaign.figures) {
    for (const Side side : both_sides) {
      forces_[side].steady = battle_.forces[side] & scenario_->regiments;
    }
  }

  BattleResult fight() {
    const Side attacker = enemy_of(battle_.defender);
    for (int round = 1; round <= combat().rounds; ++round) {
      fight_round(round);
      // When both would go, the attacker goes first.
      for (const Side side : {attacker, battle_.defender}) {
        if (!gives_up(side)) continue;
        result_.winner = enemy_of(side);
        return result_;
      }
    }
    say("Night falls after {} rounds.", combat().rounds);
    return result_;
  }

 private:
  struct Force {
    Counters steady;
    /// Regiments that must test their morale at the end of the round.
    Counters shaken;
    Deck cards{};
    /// The figures lost so far, which also tell whose turn it is to lose the next.
    int lost = 0;
    bool has_just_advanced = false;
  };

  const Combat& combat() const { return scenario_->combat; }
  bool storming() const { return battle_.kind == BattleKind::assault; }
  bool defends(Side side) const {
    return side == battle_.defender && battle_.kind != BattleKind::meeting;
  }
  bool in_works(Side side) const { return defends(side) && battle_.works; }

  template <class... Parts>
  void say(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    if (!resolution_->listening()) return;
    resolution_->tell(Audience::everyone(), LineKind::detail,
                      fmt::format(pattern, std::forward<Parts>(parts)...));
  }

  void fight_round(int round) {
    const Side first = battle_.defender;
    const Side second = enemy_of(first);
    BySide<int> actions{};
    for (const Side side : {first, second}) actions[side] = draw_card(side);
    say("Round {}. Action cards: {} {}, {} {}.", round, scenario_->name(first), actions[first],
        scenario_->name(second), actions[second]);
    fire_guns();
    for (int action = 1; action <= most_actions; ++action) {
      for (const Side side : {first, second}) {
        if (action <= actions[side]) act(side);
      }
    }
    for (const Side side : {first, second}) test_morale(side);
  }

  /// The deck is shuffled again when it runs out.
  int draw_card(Side side) {
    Deck& cards = forces_[side].cards;
    if (cards == Deck{}) {
      cards = combat().decks.find(name_of(command_of(*scenario_, battle_.forces[side])))->second;
    }
    int card = resolution_->roll("command card", std::reduce(cards.begin(), cards.end()));
    std::size_t kind = 0;
    while (card > cards.at(kind)) card -= cards.at(kind++);
    --cards.at(kind);
    return most_actions - static_cast<int>(kind);
  }

  /// The strongest steady regiments, as many as the ground has room for. A wall holds them all.
  Counters front_line(Side side) const {
    Counters line = forces_[side].steady;
    while (line.size() > terrain_->front && !(storming() && defends(side))) {
      Counter weakest = line.front();
      for (const Counter each : line)
        weakest = figures_[each] <= figures_[weakest] ? each : weakest;
      line -= weakest;
    }
    return line;
  }

  int dice_for(Counters regiments) const {
    return (total(figures_, regiments) + combat().figures_a_die - 1) / combat().figures_a_die;
  }

  void fire_guns() {
    const Scale& scale = campaign_->scale();
    if (advances_left_ == 0) return;
    if (storming()) {
      strike(battle_.defender, "bastion guns", bastions * scale.bastion_guns * scale.gun_dice,
             combat().gunfire);
    } else if (battle_.fixed_gun) {
      strike(battle_.defender, "gun", scale.battery_dice, combat().gunfire);
    }
  }

  /// An attacker advances and fires by turns, but does not stop to fire at a fortress.
  void act(Side side) {
    const Side enemy = enemy_of(side);
    const Counters line = front_line(side);
    if (line.empty() || forces_[enemy].steady.empty()) return;
    if (advances_left_ == 0) {
      return strike(side, "melee", dice_for(line), combat().melee + (in_works(enemy) ? 1 : 0));
    }
    const Counters dry = line - battle_.wet_powder;
    const bool halts = std::exchange(forces_[side].has_just_advanced, false) && !storming();
    if (!defends(side) && (!halts || dry.empty())) return advance(side);
    const FireTable& fire = combat().fire;
    const int in_the_field = terrain_->cover ? fire.cover : fire.open;
    strike(side, "fire", dice_for(dry), in_works(enemy) ? fire.works : in_the_field);
  }

  void advance(Side side) {
    forces_[side].has_just_advanced = true;
    --advances_left_;
    const char* how = advances_left_ == 0 ? "closes to melee" : "advances";
    if (storming() && advances_left_ <= 1) {
      how = advances_left_ == 1 ? "goes down into the ditch" : "scales the wall";
    }
    say("The {} line {}.", scenario_->name(side), how);
  }

  void strike(Side side, std::string_view weapon, int dice, int needed) {
    std::string rolls;
    int hits = 0;
    for (int die = 0; die < dice; ++die) {
      const int roll = resolution_->roll(weapon, d10);
      hits += roll >= needed ? 1 : 0;
      if (resolution_->listening()) rolls += fmt::format(" {}", roll);
    }
    say("{} {}, needing {}{}:{}. {} {}.", scenario_->name(side), weapon, needed,
        needed < d10 ? "+" : "", rolls, hits, hits == 1 ? "hit" : "hits");
    for (int hit = 0; hit < hits; ++hit) take_hit(enemy_of(side));
  }

  /// Hits go round the front line, a whole step of the scale to each regiment in turn, so that
  /// morale is tested as often at one scale as at another.
  void take_hit(Side side) {
    Force& force = forces_[side];
    const Counters line = front_line(side);
    if (line.empty()) return;
    const int step = campaign_->scale().multiple;
    const Counter regiment = *std::next(line.begin(), force.lost / step % line.size());
    ++result_.losses[regiment];
    if (++force.lost % step == 0) force.shaken |= regiment;
    if (--figures_[regiment] > 0) return;
    force.steady -= regiment;
    say("{} is wiped out.", (*scenario_)[regiment].name);
  }

  int morale_of(Side side, Counter regiment) const {
    const Troops troops = (*scenario_)[regiment].troops.value();
    int morale = combat().morale.find(name_of(troops))->second;
    if (in_works(side)) morale += combat().works_morale;
    if (troops == Troops::militia && terrain_->cover) ++morale;
    if (2 * figures_[regiment] < campaign_->settings.full_strength[regiment]) {
      morale -= combat().weak_morale;
    }
    return morale;
  }

  void test_morale(Side side) {
    Force& force = forces_[side];
    for (const Counter regiment : std::exchange(force.shaken, {}) & force.steady) {
      const int morale = morale_of(side, regiment);
      const int roll = resolution_->roll("morale", d10);
      if (roll > morale) force.steady -= regiment;
      say("{} ({} left) holds on 1–{}, rolls {}: {}.", (*scenario_)[regiment].name,
          figures_[regiment], morale, roll, roll > morale ? "breaks" : "steady");
    }
  }

  bool gives_up(Side side) {
    const Force& force = forces_[side];
    if (force.steady.empty()) {
      say("No {} regiment is left steady.", scenario_->name(side));
      return true;
    }
    const int at_first = total(campaign_->figures, battle_.forces[side]);
    const bool on_the_walls = storming() && defends(side);
    if (on_the_walls || 100 * force.lost < campaign_->standing[side].break_off * at_first) {
      return false;
    }
    say("The {} side breaks off, having lost {} of {} figures.", scenario_->name(side), force.lost,
        at_first);
    return true;
  }

  const Campaign* campaign_;
  const Scenario* scenario_;
  Battle battle_;
  const Terrain* terrain_;
  Resolution* resolution_;
  int advances_left_;
  Figures figures_;
  BySide<Force> forces_{};
  BattleResult result_;
};

}  // namespace

BattleResult quick_battle(const Campaign& campaign, Resolution& resolution) {
  return QuickFight(campaign, resolution).fight();
}

}  // namespace sealed::louisbourg
