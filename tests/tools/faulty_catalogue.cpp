// The list of games for `faulty-orders`, which is the real program but for this file. Beside
// Louisbourg it has a game that goes wrong in the way and at the place that its options say, rules
// for campaigns that do as their file says, and a game with three headquarters.

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "cli/catalogue.hpp"
#include "engine/orders/forms.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "tests/support/three_headquarters.hpp"

namespace sealed {
namespace {

enum class Fault : std::uint8_t {
  bounds,
  division,
  loop,
  churn,
  hoard,
  chatter,
  recursion,
  pointer,
  exception
};
BOOST_DESCRIBE_ENUM(Fault, bounds, division, loop, churn, hoard, chatter, recursion, pointer,
                    exception)

enum class Site : std::uint8_t {
  resolve,
  computer,
  replay,
  check,
  start,
  load,
  letter,
  file,
  rules
};
BOOST_DESCRIBE_ENUM(Site, resolve, computer, replay, check, start, load, letter, file, rules)

struct Minefield {
  static constexpr bool sparse = true;
  Fault fault = Fault::bounds;
  Site site = Site::resolve;
  int turn = 1;
};
KNOWN_WHOLE(Minefield, (), (fault, site, turn))

/// The compiler must not be able to see what is coming.
volatile int zero = 0;

// NOLINTNEXTLINE(misc-no-recursion)
int descend(int depth) {
  const volatile int kept = depth;
  return zero != 0 ? 0 : descend(depth + 1) + kept;
}

/// The signal must come, and not a sanitizer's report of what is about to raise it.
[[gnu::no_sanitize("undefined")]] void go_wrong(Fault fault, Resolution* resolution = nullptr) {
  std::vector<std::string> items(1);
  switch (fault) {
    case Fault::bounds: items[static_cast<std::size_t>(zero) + 1] = "x"; break;
    case Fault::division: zero = 7 / zero; break;
    case Fault::loop:
      while (zero == 0) {
      }
      break;
    case Fault::churn:
      for (std::size_t size = 1; zero == 0; size = size * 31 % 100'003)
        items.front() = std::string(size, 'x');
      break;
    case Fault::hoard:
      while (zero == 0) items.emplace_back(1000, 'x');
      break;
    case Fault::chatter:
      while (zero == 0 && resolution != nullptr) resolution->roll("again", 6);
      break;
    case Fault::recursion: zero = descend(0); break;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    case Fault::pointer: zero = *reinterpret_cast<volatile int*>(std::intptr_t{zero}); break;
    case Fault::exception: throw std::logic_error("a secret order");
  }
}

template <class Enum>
OptionSpec option_of(const char* id, Enum usual) {
  OptionSpec spec{.id = id, .label = id, .default_ = std::string(name_of(usual))};
  for (const std::string& name : names_of<Enum>()) spec.choices.push_back({name, name});
  return spec;
}

/// Both sides `hold` for three turns. An order to `trip` sets off a fault in reading or resolving
/// it. The computer meets its fault in turn 2, and a replay when the fog is lifted.
struct FaultyRules : PlainRules<Minefield, Minefield, bool> {
  explicit FaultyRules(const RulesetSpec& spec)
      : id(spec.id), usual(from_json<Minefield>(spec.definition.empty() ? "{}" : spec.definition)) {
    // Only once it is stored.
    if (usual.site == Site::rules && id.starts_with("c-")) go_wrong(usual.fault);
  }

  std::string id;
  Minefield usual;

  RulesetInfo info() const {
    return {id,
            "Faulty",
            "It goes wrong.",
            {{{{"red", "Red", "Hold."}, {"blue", "Blue", "Hold."}}}},
            with_common_options({option_of("fault", usual.fault), option_of("site", usual.site)})};
  }
  static Glossary glossary() {
    return {{{"hold", "Hold.", "hold"}, {"trip", "Trip.", "trip"}}, {}};
  }

  static State start(const Options& options, Resolution& /*resolution*/) {
    const State state{enum_named<Fault>(options.at("fault")).value(),
                      enum_named<Site>(options.at("site")).value()};
    if (state.site == Site::start) go_wrong(state.fault);
    return state;
  }
  static State load(std::string_view saved) {
    const auto state = from_json<State>(saved);
    if (state.site == Site::load) go_wrong(state.fault);
    return state;
  }
  static bool asks(const State& state, Side /*side*/) { return !outcome(state); }
  static void resolve(State& state, const BySide<const bool*>& trips, Resolution& resolution) {
    if (state.site == Site::resolve && (*trips[Side::first] || *trips[Side::second]))
      go_wrong(state.fault, &resolution);
    ++state.turn;
  }
  static std::optional<Outcome> outcome(const State& state) {
    return state.turn > 3 ? std::optional(Outcome{{}, "time", "It is over."}) : std::nullopt;
  }
  static int turn(const State& state) { return state.turn; }
  static void check_invariants(const State& /*state*/) {}
  static void redraw_secrets(State& /*state*/, Viewer /*viewer*/, Random& /*random*/) {}
  static View view(const State& state, Viewer viewer) {
    if (state.site == Site::replay && viewer == Viewer::all_seeing) go_wrong(state.fault);
    return state;
  }

  static RawJson board(const View& /*seen*/) { return {}; }
  static Sketch map(const View& /*seen*/) { return {}; }
  static Briefing briefing(const View& seen) {
    if (seen.site == Site::letter) go_wrong(seen.fault);
    return {};
  }
  static Prompt prompt(const View& /*seen*/) {
    return {.title = "Hold, or trip", .choices = {{"hold"}, {"trip"}}, .default_ = "hold"};
  }
  static std::optional<std::string> explain(const View& /*seen*/, const Command& /*command*/) {
    return std::nullopt;
  }
  static Checked<bool> check(const View& seen, const Commands& commands) {
    const bool trips = commands.front().verb == "trip";
    if (trips && seen.site == Site::check) go_wrong(seen.fault);
    return trips;
  }
  static std::string describe(const View& /*seen*/, bool trips) {
    return trips ? "Trip." : "Hold.";
  }
  static Commands random_order(const View& /*seen*/, Random& /*random*/) { return {{"hold"}}; }
  static Commands computer_order(const View& seen, Random& /*random*/, Effort /*effort*/) {
    if (seen.site == Site::computer && seen.turn == 2) go_wrong(seen.fault);
    return {{"hold"}};
  }
};

/// A file that names a database is told what the process that checks it can lay hands on.
Findings check_file(const Json& file, std::optional<Point> /*picture*/) {
  Findings reached;
  const auto note = [&](const char* what, bool has) {
    if (has) reached.warnings.push_back({"", what});
  };
  if (const auto database = file.find("database")) {
    note("database", open(database->string().c_str(), O_RDONLY) >= 0);
    note("socket", socket(AF_UNIX, SOCK_DGRAM, 0) >= 0);
    note("server", kill(file.find("server")->as<int>(), 0) == 0);
    note("password", secure_getenv("SEALED_ORDERS_MAIL_PASSWORD") != nullptr);
    for (int other = STDERR_FILENO + 1; other < 100; ++other)
      note("descriptor", read(other, nullptr, 0) == 0 || errno != EBADF);
  } else if (const auto mines = file.as<Minefield>(); mines.site == Site::file) {
    go_wrong(mines.fault);
  }
  return reached;
}

}  // namespace

std::vector<RulesetMaker> makers() {
  RulesetMaker game = maker_of<FaultyRules>("faulty", 1);
  RulesetMaker campaigns = maker_of<FaultyRules>(campaign_rules, 1);
  game.check = campaigns.check = check_file;
  campaigns.needs_a_definition = true;
  return {louisbourg::maker(), game, campaigns, wings::maker()};
}

}  // namespace sealed
