#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Works out which line each counter obeys, of some lines that name counters.
class Claims {
 public:
  /// The counters that obey each line, by the place where they are.
  using Obedience = std::map<std::pair<const Command*, Place>, std::vector<Counter>>;

  /// Of the commands that have one of these verbs.
  static Checked<Obedience> among(const View& seen, const Commands& commands,
                                  std::initializer_list<std::string_view> verbs);

  explicit Claims(const View& seen) : seen_(&seen) {}

  /// Those of a group, or of the whole army, that the command can be for.
  std::vector<Counter> gathered_by(const std::string& id, const Command& command) const;

 private:
  /// How a line names a counter. Where several lines name one, the narrowest is obeyed.
  enum class Naming : std::uint8_t { itself, group_at_a_place, group, all_at_a_place, all };

  struct Claim {
    Naming naming;
    const Command* command;
  };

  std::optional<Refusal> add(const Command& command);
  Checked<Obedience> settle() const;
  std::function<bool(Counter)> fitting(const Command& command) const;
  std::optional<std::string> why_not(Counter counter, const Command& command) const;
  std::string nobody_fits(const std::string& id, const Command& command) const;
  void claim(const std::vector<Counter>& counters, Claim claim);

  const View* seen_;
  /// The narrowest so far.
  std::map<Counter, std::vector<Claim>> claims_;
};

/// The counters that a name in a command stands for.
std::vector<std::string> members_of(const View& seen, const Command& command,
                                    const std::string& id);

}  // namespace sealed::campaign
