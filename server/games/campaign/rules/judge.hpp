#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Counters of either side, in order.
using Named = BySide<std::vector<Counter>>;

/// Why a ruling cannot be made, if it cannot.
using Objection = std::optional<std::string>;

/// How many counters and dice a turn's events can deal with, or one ruling.
inline constexpr int most_work_in_a_turn = 4000;

/// Those of the army that one name stands for. With `offshoots`, a counter's name also stands for
/// whatever has been detached from it, or added again under it.
std::vector<Counter> counters_called(const Army& army, const std::string& id, bool offshoots);

/// What every ruling works with. Each makes all its objections before it changes anything.
class Judge : public Arbiter {
 public:
  /// For the umpire.
  explicit Judge(const Arbiter& arbiter) : Arbiter(arbiter.anew()) {}
  /// For an event, whose card is given all that is told.
  Judge(const Arbiter& arbiter, const CampaignEvent& event, Card& card)
      : Arbiter(arbiter.anew()), event_(&event), card_(&card) {}

  bool is_for_an_event() const { return event_ != nullptr; }

  /// An amount that has been rolled. In a rehearsal its words are still those of the dice.
  struct Figure {
    int value = 0;
    std::string words;
  };
  Figure figure(const Amount& amount) const;
  std::vector<int> throw_dice(int count, int sides) const;

  /// A group stands for those of it that are still in the campaign, unless none is.
  Named counters(const Who& who) const;
  /// Those that are in the campaign, and in no contact. An event passes over any that are gone.
  Result<Named, std::string> present(const Who& who) const;
  /// To do something to each of them, with any dice for each.
  int work_for(const Who& who, const Amount& each = {}) const;
  std::string names(Side side, const std::vector<Counter>& counters) const;

  /// Both sides are deciding what to do there, from what they have been shown.
  Objection check_quiet(Place place) const;
  Objection check_clear(const Named& named) const;

  /// Says that the umpire does this.
  void proclaim(Audience audience, const std::string& deed, Weight weight = Weight::major) const;
  void proclaim(Side side, const std::string& deed, Weight weight = Weight::major) const {
    proclaim(Audience::only(side), deed, weight);
  }
  /// Of these counters, and of any that are then left with no leader.
  void end_marches(Side side, std::vector<Counter> counters) const;

 private:
  const CampaignEvent* event_ = nullptr;
  Card* card_ = nullptr;
};

// In rulings_on_counters.cpp.
Objection make(const Judge& judge, const Remove& remove);
Objection make(const Judge& judge, const Halt& halt);
Objection make(const Judge& judge, const ChangeStrength& change);
Objection make(const Judge& judge, const SetCounter& set);
Objection make(const Judge& judge, const SetQuality& set);
Objection make(const Judge& judge, const Attach& attach);

// In rulings_on_arrivals.cpp.
Objection make(const Judge& judge, const Put& put);
Objection make(const Judge& judge, const Add& add);

// In rulings_on_the_map.cpp.
Objection make(const Judge& judge, const Open& open);
Objection make(const Judge& judge, const Close& close);
Objection make(const Judge& judge, const SetPlace& set);
Objection make(const Judge& judge, const MakeDepot& depot);
Objection make(const Judge& judge, const SetTurns& set);

// In rulings.cpp.
Objection make(const Judge& judge, const Give& give);
Objection make(const Judge& judge, const Award& award);
Objection make(const Judge& judge, const Pay& pay);
Objection make(const Judge& judge, const Show& show);
Objection make(const Judge& judge, const RollDice& roll);
Objection make(const Judge& judge, const Declare& declare);

}  // namespace sealed::campaign
