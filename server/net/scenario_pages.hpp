#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "net/assets.hpp"
#include "net/gate.hpp"
#include "referee/referee.hpp"

namespace sealed::net {

/// What anybody may read of the scenarios. Each page is made when it is first asked for, and a
/// stored campaign's are made on another thread and kept only for a while.
class ScenarioPages {
 public:
  enum class Page : std::uint8_t { detail, rulebook };

  ScenarioPages(Referee& referee, Gate& gate) : referee_(&referee), gate_(&gate) {}

  void serve_list(const Request& request, const Respond& respond);
  void serve(Page page, const std::string& id, std::optional<int> version, const Request& request,
             const Respond& respond);

 private:
  using Made = Result<std::shared_ptr<const Asset>, Error>;
  using Name = std::tuple<Page, std::string, std::optional<int>>;

  Referee* referee_;
  Gate* gate_;
  std::map<Name, std::shared_ptr<const Asset>> pages_;
  /// The stored campaigns' among those, the oldest first.
  std::deque<Name> passing_;
  std::shared_ptr<const Asset> list_;
  /// The stored campaigns that are in it.
  std::vector<std::string> listed_;
};

}  // namespace sealed::net
