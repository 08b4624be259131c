#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/catalogue.hpp"
#include "net/assets.hpp"

namespace sealed::net {

/// The answers of `GET /api/v1/scenarios/ID`. Each is made when it is first asked for.
class ScenarioPages {
 public:
  explicit ScenarioPages(const Catalogue& catalogue) : catalogue_(&catalogue) {}

  Response serve(const Request& request, std::string_view id, std::optional<int> version);

 private:
  const Catalogue* catalogue_;
  std::map<std::pair<std::string, int>, Asset> pages_;
};

}  // namespace sealed::net
