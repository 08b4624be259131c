#pragma once

#include <exception>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "referee/game/draft.hpp"

// A game whose rules have failed is set aside, and none of them runs for it again until the host
// says so or the build changes. That is stored, so that a restart does not meet the same fault.

namespace sealed {

/// Fit for the host's log. What an ordinary exception says is not, since it may quote an order.
std::string cause_of_fault(const std::exception& fault);

Answer set_aside(Draft& draft, const std::string& cause);

/// Opens the game again, and gives whoever is asked a whole new period.
Answer take_up_again(Draft& draft);

/// One that stopped the server, and its Suspects.
struct Fault {
  std::string cause{};
  std::string game{};
  std::vector<std::string> inputs{};
};

/// How often each game, campaign and other input has stopped this build.
struct FaultBook {
  std::string build{};
  std::map<std::string, int> counts{};

  static FaultBook read(storage::Reader& reader);
  storage::MemoRow row() const;
  /// Once may be chance. No new game is made of a campaign that is barred.
  bool bars(const std::string& name) const { return counts.contains(name) && counts.at(name) > 1; }
  /// All but the campaigns, which the host can take up again.
  std::set<std::string, std::less<>> barred_inputs() const;
};
BOOST_DESCRIBE_STRUCT(FaultBook, (), (build, counts))

/// What to store before any game is opened. It runs no rules. Another build starts with a clean
/// book.
storage::Change lay_blame(storage::Reader& reader, const std::vector<Fault>& faults,
                          const std::string& build);

}  // namespace sealed
