#pragma once

#include <any>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/basics/by_headquarters.hpp"
#include "engine/basics/dice.hpp"
#include "engine/basics/effort.hpp"
#include "engine/drawing/briefing.hpp"
#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "engine/orders/order_text.hpp"
#include "engine/orders/prompt.hpp"
#include "engine/rules/battle_sheet.hpp"
#include "engine/rules/options.hpp"
#include "engine/rules/remarks.hpp"
#include "engine/rules/resolution.hpp"

// What the rest of the server knows of a game. A game does not implement these classes itself: it
// writes plain typed rules, and TypedRuleset (typed_ruleset.hpp) adapts them.

namespace sealed {

struct Outcome {
  /// Empty for a draw.
  std::optional<Side> winner;
  std::string code;
  std::string reason;
  bool operator==(const Outcome&) const = default;
};
BOOST_DESCRIBE_STRUCT(Outcome, (), (winner, code, reason))

/// An order that has been read and found legal.
struct Order {
  /// Canonical text: what is stored, acknowledged and replayed.
  std::string text;
  /// The same in plain words.
  std::string words;
  Commands commands{};
  /// The game's own typed form of it.
  std::any meaning{};
  /// At the table, the result that it enters or confirms for each battle, by the battle's id.
  std::map<std::string, std::shared_ptr<const Order>> results{};
};

/// The orders of a reveal. A headquarters that was not asked has none.
using Orders = ByHeadquarters<std::shared_ptr<const Order>>;

/// Some counters that one member of a team can be given to command.
struct Formation {
  std::string id;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Formation, (), (id, name))

/// The share of a side's army that somebody gives orders to.
struct Remit {
  /// The ids of some formations.
  using Groups = std::vector<std::string>;

  Groups groups{};
  /// With no groups of its own, it is all that these leave, and whatever is decided for the side as
  /// a whole.
  std::vector<Groups> others{};

  bool is_the_rest() const { return groups.empty(); }
  bool is_everything() const { return groups.empty() && others.empty(); }
};

/// What one viewer knows. It holds no reference to the hidden state, so nothing that it answers
/// can depend on a secret, and it is safe to hand to another thread.
class Perspective {
 public:
  virtual ~Perspective() = default;
  virtual RawJson board() const = 0;
  /// One for each of the position's `battles`.
  virtual std::vector<BattleSheet> sheets() const = 0;
  /// The ruleset's, with any names that only this viewer knows.
  virtual const Glossary& glossary() const = 0;
  /// For a headquarters, or with the fog lifted.
  virtual Sketch map() const = 0;
  /// The field of a battle that has just ended, if `map` has gone on to something else.
  virtual std::optional<Sketch> last_battle() const = 0;
  /// For a headquarters only.
  virtual Briefing briefing() const = 0;

  // The rest are for a headquarters that is being asked.
  virtual Prompt prompt() const = 0;
  /// These two are for the parser; see `Counsel`.
  virtual std::optional<std::string> explain(const Command& command) const = 0;
  virtual std::vector<std::string> members_of(const Command& command,
                                              const std::string& id) const = 0;
  /// The battle that a line of a result is about, or "" if it names none.
  virtual std::string battle_of(const Command& command) const = 0;
  /// Judges commands that fit the prompt. The order's text is left for the caller to write.
  virtual Checked<Order> check(Commands commands) const = 0;
  /// What a client needs to draw an order before it is sealed, such as tracks and odds, or null.
  virtual RawJson plan(const Order& order) const = 0;
  virtual Remarks remarks(const Order& order) const = 0;
  virtual std::string random_order(Random& random) const = 0;
  virtual std::string computer_order(Random& random, Effort effort) const = 0;

  // These are for a side that has formations.
  /// The same knowledge, with prompts and checks for that share alone.
  virtual std::shared_ptr<const Perspective> within(const Remit& remit) const = 0;
  /// Whether its share has anything to be ordered now.
  virtual bool has_a_say() const = 0;
  /// Commands that give as much of the order as concerns its share, and name each counter, so that
  /// they mean the same to the whole side. There may be none.
  virtual Commands share_of(const Order& order) const = 0;

  Counsel counsel() const {
    return {std::bind_front(&Perspective::explain, this),
            std::bind_front(&Perspective::members_of, this)};
  }
};

enum class Trodden : std::uint8_t { no, visited, fought_over };

/// The whole state of a game between two reveals, secrets and all.
class Position {
 public:
  virtual ~Position() = default;
  virtual std::unique_ptr<Position> clone() const = 0;
  /// Depends only on public facts.
  virtual bool asks(Headquarters hq) const = 0;
  /// The side's orders now come from a deputy, the computer, and not from its player. It is public.
  virtual bool delegated(Side side) const = 0;
  /// The text to seal for one whose last order goes on from turn to turn, or "". It is as secret
  /// as a sealed order.
  virtual std::string lasting_order(Headquarters hq) const = 0;
  /// The ids of the battles that wait for results from the players' table. In a game that has only
  /// one at a time, its id is "". The two commanders are asked, and `resolve` gets all the results
  /// that they agreed as the order of each.
  virtual std::vector<std::string> battles() const = 0;
  /// Carries out the orders, or with none moves on by itself.
  virtual void resolve(const Orders& orders, Resolution& resolution) = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  /// The game's own count of turns, for statistics.
  virtual int turn() const = 0;
  /// What has lately happened at each place, for statistics. It may be empty.
  virtual std::vector<Trodden> trodden() const = 0;
  /// How often each of a file's own events has happened, likewise.
  virtual std::vector<int> happenings() const = 0;
  virtual std::shared_ptr<const Perspective> seen_by(Viewer viewer) const = 0;
  virtual std::string save() const = 0;
  /// Carries out one line of an umpire's ruling, and gives its canonical text. Unless it ends the
  /// game, it changes neither who is asked nor which battles are on the table. After a refusal the
  /// position must be thrown away.
  virtual Checked<std::string> rule(std::string_view line, Resolution& resolution) = 0;

  /// Throws if the state breaks a rule that should always hold.
  virtual void check_invariants() const = 0;
  /// Changes at random everything that `viewer` cannot know, for the twin test.
  virtual void redraw_secrets(Viewer viewer, Random& random) = 0;
};

struct SideInfo {
  std::string id;
  std::string name;
  std::string briefing;
};
BOOST_DESCRIBE_STRUCT(SideInfo, (), (id, name, briefing))

struct HeadquartersInfo {
  std::string id;
  std::string name;
};

/// A way to win, for a player's first screen. It may hold for one side only, or under one option.
struct Goal {
  static constexpr bool sparse = true;
  std::string text;
  std::string side{};
  Options when{};
};
BOOST_DESCRIBE_STRUCT(Goal, (), (text, side, when))

struct RulesetInfo {
  std::string id;
  std::string title;
  std::string summary;
  BySide<SideInfo> sides;
  std::vector<OptionSpec> options;
  std::vector<Goal> goals{};
  /// Any change that would alter the replay of a stored game needs a new rules version. This is
  /// filled in from the spec.
  int rules_version = 1;
  /// Any change to what `save` writes needs a new layout. Older states are rebuilt by replay.
  int state_layout = 1;
  /// Public facts that never change, such as the map, for a client to draw from.
  RawJson chart{};
  /// The folder of web-client/games that draws it. If it is left empty, it becomes the id.
  std::string board{};
  /// HTML, for rules that are written from a definition. The others' are in docs/rules.
  std::string rulebook{};
  /// The armies, as an army table has them, if a definition can put the players' own in their
  /// place.
  RawJson roster{};
  /// A turn's heading is written as its orders are revealed, and not as they are asked for.
  bool heads_a_turn_at_the_reveal = false;
  /// An umpire can change the position. This is filled in from the rules.
  bool takes_rulings = false;
  /// Empty unless a team can share out the army. Each side's are its own secret.
  BySide<std::vector<Formation>> formations{};
  /// Empty for a side that has only one. Otherwise its commander's is the first.
  BySide<std::vector<HeadquartersInfo>> staffs{};
  /// All of both sides'. This is filled in from `staffs`.
  std::vector<Headquarters> headquarters{};

  /// Reads a side's id or name as a person would type it.
  Result<Side, std::string> side_named(std::string_view typed) const;
  /// A side's id, "spectator" or "umpire".
  std::string name_for(Viewer viewer) const;

  std::vector<Headquarters> headquarters_of(Side side) const;
  /// Null for the only one of its side.
  const HeadquartersInfo* about(Headquarters hq) const;
  /// As events have it: the side's id for a commander's, and for another such as "red/left-wing".
  std::string key_of(Headquarters hq) const;
  /// Reads a key, in which names will do for ids.
  Result<Headquarters, std::string> headquarters_named(std::string_view typed) const;
};

/// All that a ruleset is made from.
struct RulesetSpec {
  std::string id;
  int version = 1;
  /// JSON that a game's maker supplied, such as a club's own armies, or nothing. It has sorted keys
  /// and no spaces.
  std::string definition{};
  /// The id of the rules that read the definition, if that is not `id`.
  std::string rules{};
  /// The size in pixels of a picture that came with the definition. It is only ever drawn on.
  std::optional<Point> picture{};
};

/// One version of one game's rules, with its data. It never changes, and is shared: whatever is
/// made from it keeps it alive.
class Ruleset : public std::enable_shared_from_this<Ruleset> {
 public:
  virtual ~Ruleset() = default;
  virtual const RulesetInfo& info() const = 0;
  virtual const RulesetSpec& spec() const = 0;
  /// The words that everybody knows.
  virtual const Glossary& glossary() const = 0;
  /// `options` have been through `settle_options`.
  virtual std::unique_ptr<Position> start(const Options& options, Resolution& resolution) const = 0;
  virtual std::unique_ptr<Position> load(std::string_view saved) const = 0;
};

using SharedRuleset = std::shared_ptr<const Ruleset>;

}  // namespace sealed
