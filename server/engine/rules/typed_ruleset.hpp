#pragma once

#include <concepts>
#include <memory>
#include <utility>

#include "base/containment.hpp"
#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "engine/basics/knowledge.hpp"
#include "engine/orders/order_text.hpp"
#include "engine/rules/catalogue.hpp"

namespace sealed {

/// A game with at most one battle on the players' table.
template <class R>
concept OneBattleAtATime =
    requires(const R rules, const typename R::State& state, const typename R::View& view) {
      { rules.at_table(state) } -> std::same_as<bool>;
      { rules.sheet(view) } -> std::same_as<std::optional<BattleSheet>>;
    };

template <class R>
concept SeveralBattlesAtOnce =
    requires(const R rules, const typename R::State& state, const typename R::View& view) {
      { rules.battles(state) } -> std::same_as<std::vector<std::string>>;
      { rules.sheets(view) } -> std::same_as<std::vector<BattleSheet>>;
      { rules.battle_of(view, Command{}) } -> std::same_as<std::string>;
    };

template <class R>
concept TakesRulings = requires(const R rules, typename R::State& state, Resolution& resolution) {
  { rules.rule(state, std::string_view{}, resolution) } -> std::same_as<Checked<std::string>>;
};

/// A game in which a side can have several headquarters. Any other is asked about sides.
template <class R>
concept HasStaffs =
    requires(const R rules, const typename R::State& state) { rules.asks(state, Headquarters{}); };

template <class R>
using Decider = std::conditional_t<HasStaffs<R>, Headquarters, Side>;

template <class R, class T>
using ByDecider = std::conditional_t<HasStaffs<R>, ByHeadquarters<T>, BySide<T>>;

/// The questions that a game answers. Those in the middle group are shown the State. The last
/// group, whose answers reach a player or the computer, is given only a View, so `view` is the one
/// place that decides what a side knows. Position and Perspective (ruleset.hpp) say what each
/// means.
template <class R>
concept Rules = requires(const R rules, typename R::State& state, const typename R::View& view,
                         const typename R::Order& order, Resolution& resolution, Random& random) {
  requires std::constructible_from<R, const RulesetSpec&>;
  requires OneBattleAtATime<R> || SeveralBattlesAtOnce<R>;
  { rules.info() } -> std::same_as<RulesetInfo>;
  { rules.glossary() } -> std::same_as<Glossary>;

  { rules.start(Options{}, resolution) } -> std::same_as<typename R::State>;
  { rules.load(std::string_view{}) } -> std::same_as<typename R::State>;
  { rules.asks(state, Decider<R>{}) } -> std::same_as<bool>;
  { rules.delegated(state, Side{}) } -> std::same_as<bool>;
  { rules.lasting_order(state, Decider<R>{}) } -> std::same_as<std::string>;
  { rules.resolve(state, ByDecider<R, const typename R::Order*>{}, resolution) };
  { rules.outcome(state) } -> std::same_as<std::optional<Outcome>>;
  { rules.turn(state) } -> std::same_as<int>;
  { rules.check_invariants(state) };
  { rules.redraw_secrets(state, Viewer{}, random) };
  { rules.view(state, Viewer{}) } -> std::same_as<typename R::View>;

  { rules.board(view) } -> std::same_as<RawJson>;
  { rules.own_words(view) } -> std::same_as<const Glossary*>;
  { rules.map(view) } -> std::same_as<Sketch>;
  { rules.last_battle(view) } -> std::same_as<std::optional<Sketch>>;
  { rules.briefing(view) } -> std::same_as<Briefing>;
  { rules.prompt(view) } -> std::same_as<Prompt>;
  { rules.explain(view, Command{}) } -> std::same_as<std::optional<std::string>>;
  { rules.check(view, Commands{}) } -> std::same_as<Checked<typename R::Order>>;
  { rules.describe(view, order) } -> std::same_as<std::string>;
  { rules.plan(view, order) } -> std::same_as<RawJson>;
  { rules.remarks(view, order) } -> std::same_as<Remarks>;
  { rules.random_order(view, random) } -> std::same_as<Commands>;
  { rules.computer_order(view, random, Effort{}) } -> std::same_as<Commands>;
};

/// The answers of a game with no deputies, lasting orders, tabletop battles, secret names, drawn
/// plans or formations. A game derives from this, and hides those that do not fit.
template <class GameState, class GameView, class GameOrder>
struct PlainRules {
  using State = GameState;
  using View = GameView;
  using Order = GameOrder;

  static State load(std::string_view saved) { return from_json<State>(saved); }
  static bool delegated(const State& /*state*/, Side /*side*/) { return false; }
  static std::string lasting_order(const State& /*state*/, auto /*decider*/) { return {}; }
  static bool at_table(const State& /*state*/) { return false; }
  static std::optional<BattleSheet> sheet(const View& /*seen*/) { return std::nullopt; }
  static std::optional<Sketch> last_battle(const View& /*seen*/) { return std::nullopt; }
  static std::vector<Trodden> trodden(const State& /*state*/) { return {}; }
  static std::vector<int> happenings(const State& /*state*/) { return {}; }
  static const Glossary* own_words(const View& /*seen*/) { return nullptr; }
  static std::vector<std::string> members_of(const View& /*seen*/, const Command& /*command*/,
                                             const std::string& id) {
    return {id};
  }
  static RawJson plan(const View& /*seen*/, const Order& /*order*/) { return {}; }
  static Remarks remarks(const View& /*seen*/, const Order& /*order*/) { return {}; }
  static View within(const View& seen, const Remit& /*remit*/) { return seen; }
  static bool has_a_say(const View& /*seen*/) { return true; }
  static Commands share_of(const View& /*seen*/, const Order& /*order*/) { return {}; }
};

/// For any one answer of the rules. The slowest takes a few milliseconds, and a megabyte or two.
inline constexpr Budget budget_to_answer{std::chrono::milliseconds(500), std::int64_t{32} << 20U};
/// For one order of the computer's.
inline constexpr Budget budget_to_think{std::chrono::seconds(5), std::int64_t{128} << 20U};

/// Makes a Ruleset of typed rules. Every call into them is held to a budget.
template <Rules R>
class TypedRuleset final : public Ruleset {
  static_assert(knowledge::is_declared<typename R::State>(),
                "a State is KNOWN_WHOLE or KNOWN_IN_PART");

 public:
  explicit TypedRuleset(const RulesetSpec& spec) : spec_(spec), rules_(spec) {
    info_.rules_version = spec.version;
    info_.takes_rulings = TakesRulings<R>;
    if (info_.board.empty()) info_.board = info_.id;
    for (const Side side : both_sides)
      std::ranges::copy(info_.headquarters_of(side), std::back_inserter(info_.headquarters));
  }

  const RulesetInfo& info() const override { return info_; }
  const RulesetSpec& spec() const override { return spec_; }
  const Glossary& glossary() const override { return glossary_; }
  std::unique_ptr<Position> start(const Options& options, Resolution& resolution) const override {
    return ask(
        [&] { return std::make_unique<Whole>(shared_rules(), rules_.start(options, resolution)); });
  }
  std::unique_ptr<Position> load(std::string_view saved) const override {
    return ask([&] { return std::make_unique<Whole>(shared_rules(), rules_.load(saved)); });
  }

 private:
  /// Holding it keeps the whole ruleset alive.
  struct SharedRules {
    std::shared_ptr<const TypedRuleset> owner;
    const R* operator->() const { return &owner->rules_; }
  };

  SharedRules shared_rules() const { return {{shared_from_this(), this}}; }
  static auto ask(auto question, Budget budget = budget_to_answer) {
    const Containment contained(budget);
    return question();
  }
  static Decider<R> decider(Headquarters hq) {
    if constexpr (HasStaffs<R>) {
      return hq;
    } else {
      return side_of(hq);
    }
  }
  static const typename R::Order& meaning_of(const Order& order) {
    return std::any_cast<const typename R::Order&>(order.meaning);
  }

  class Seen final : public Perspective {
   public:
    Seen(SharedRules rules, typename R::View view)
        : rules_(std::move(rules)), view_(std::move(view)) {}

    RawJson board() const override {
      return ask([&] { return rules_->board(view_); });
    }
    std::vector<BattleSheet> sheets() const override {
      if constexpr (SeveralBattlesAtOnce<R>) {
        return ask([&] { return rules_->sheets(view_); });
      } else {
        const auto sheet = ask([&] { return rules_->sheet(view_); });
        return sheet ? std::vector{*sheet} : std::vector<BattleSheet>{};
      }
    }
    const Glossary& glossary() const override {
      const Glossary* own = rules_->own_words(view_);
      return own != nullptr ? *own : rules_.owner->glossary_;
    }
    std::string battle_of([[maybe_unused]] const Command& command) const override {
      if constexpr (SeveralBattlesAtOnce<R>)
        return ask([&] { return rules_->battle_of(view_, command); });
      return "";
    }
    Sketch map() const override {
      return ask([&] { return rules_->map(view_); });
    }
    std::optional<Sketch> last_battle() const override {
      return ask([&] { return rules_->last_battle(view_); });
    }
    Briefing briefing() const override {
      return ask([&] { return rules_->briefing(view_); });
    }
    Prompt prompt() const override {
      return ask([&] { return rules_->prompt(view_); });
    }
    std::optional<std::string> explain(const Command& command) const override {
      return ask([&] { return rules_->explain(view_, command); });
    }

    std::vector<std::string> members_of(const Command& command,
                                        const std::string& id) const override {
      return ask([&] { return rules_->members_of(view_, command, id); });
    }

    Checked<Order> check(Commands commands) const override {
      return ask([&]() -> Checked<Order> {
        Checked<typename R::Order> order = rules_->check(view_, commands);
        if (!order) return order.error();
        return Order{"", rules_->describe(view_, *order), std::move(commands), std::move(*order)};
      });
    }

    RawJson plan(const Order& order) const override {
      return ask([&] { return rules_->plan(view_, meaning_of(order)); });
    }
    Remarks remarks(const Order& order) const override {
      return ask([&] { return rules_->remarks(view_, meaning_of(order)); });
    }

    std::string random_order(Random& random) const override {
      return write_order(ask([&] { return rules_->random_order(view_, random); }), prompt());
    }
    std::string computer_order(Random& random, Effort effort) const override {
      const auto think = [&] { return rules_->computer_order(view_, random, effort); };
      return write_order(ask(think, budget_to_think), prompt());
    }

    std::shared_ptr<const Perspective> within(const Remit& remit) const override {
      return ask([&] { return std::make_shared<Seen>(rules_, rules_->within(view_, remit)); });
    }
    bool has_a_say() const override {
      return ask([&] { return rules_->has_a_say(view_); });
    }
    Commands share_of(const Order& order) const override {
      return ask([&] { return rules_->share_of(view_, meaning_of(order)); });
    }

   private:
    SharedRules rules_;
    typename R::View view_;
  };

  class Whole final : public Position {
   public:
    Whole(SharedRules rules, typename R::State state)
        : rules_(std::move(rules)), state_(std::move(state)) {}

    std::unique_ptr<Position> clone() const override { return std::make_unique<Whole>(*this); }
    bool asks(Headquarters hq) const override {
      return ask([&] { return rules_->asks(state_, decider(hq)); });
    }
    bool delegated(Side side) const override {
      return ask([&] { return rules_->delegated(state_, side); });
    }
    std::string lasting_order(Headquarters hq) const override {
      return ask([&] { return rules_->lasting_order(state_, decider(hq)); });
    }
    std::vector<std::string> battles() const override {
      if constexpr (SeveralBattlesAtOnce<R>) {
        return ask([&] { return rules_->battles(state_); });
      } else {
        return std::vector<std::string>(ask([&] { return rules_->at_table(state_); }) ? 1 : 0);
      }
    }
    std::optional<Outcome> outcome() const override {
      return ask([&] { return rules_->outcome(state_); });
    }
    int turn() const override {
      return ask([&] { return rules_->turn(state_); });
    }
    std::vector<Trodden> trodden() const override {
      return ask([&] { return rules_->trodden(state_); });
    }
    std::vector<int> happenings() const override {
      return ask([&] { return rules_->happenings(state_); });
    }
    std::string save() const override {
      return ask([&] { return to_json(state_); });
    }
    void check_invariants() const override { rules_->check_invariants(state_); }

    void resolve(const Orders& orders, Resolution& resolution) override {
      ByDecider<R, const typename R::Order*> typed{};
      for (const Headquarters hq : rules_.owner->info_.headquarters) {
        if (orders[hq]) typed[decider(hq)] = &meaning_of(*orders[hq]);
      }
      ask([&] { rules_->resolve(state_, typed, resolution); });
    }
    std::shared_ptr<const Perspective> seen_by(Viewer viewer) const override {
      return ask([&] { return std::make_shared<Seen>(rules_, rules_->view(state_, viewer)); });
    }
    Checked<std::string> rule([[maybe_unused]] std::string_view line,
                              [[maybe_unused]] Resolution& resolution) override {
      if constexpr (TakesRulings<R>)
        return ask([&] { return rules_->rule(state_, line, resolution); });
      return Refusal{"Rulings can be made only in a club’s own campaign."};
    }
    void redraw_secrets(Viewer viewer, Random& random) override {
      rules_->redraw_secrets(state_, viewer, random);
    }

   private:
    SharedRules rules_;
    typename R::State state_;
  };

  RulesetSpec spec_;
  R rules_;
  RulesetInfo info_ = rules_.info();
  Glossary glossary_ = rules_.glossary();
};

template <Rules R>
RulesetMaker maker_of(std::string id, int newest_version) {
  return {std::move(id), newest_version,
          [](const RulesetSpec& spec) { return std::make_shared<const TypedRuleset<R>>(spec); }};
}

}  // namespace sealed
