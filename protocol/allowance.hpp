#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <string>

#include "protocol/limits.hpp"

namespace sealed {

/// One rate limit, kept apart for each name. `now` is on any clock that never goes back.
class Allowances {
 public:
  explicit Allowances(limits::Rate rate) : rate_(rate) {}

  bool has_room(const std::string& name, std::chrono::milliseconds now) const {
    const auto found = whole_at_.find(name);
    return found == whole_at_.end() || found->second - now <= (rate_.burst - 1) * rate_.refill;
  }

  bool spend(const std::string& name, std::chrono::milliseconds now) {
    if (!has_room(name, now)) return false;
    whole_at_[name] = std::max(whole_at_[name], now) + rate_.refill;
    return true;
  }

  void restore(const std::string& name) { whole_at_.erase(name); }

  /// Forgets the names that have gone quiet.
  void sweep(std::chrono::milliseconds now) {
    std::erase_if(whole_at_, [&](const auto& entry) { return entry.second <= now; });
  }

 private:
  limits::Rate rate_;
  /// When each allowance will be whole again.
  std::map<std::string, std::chrono::milliseconds> whole_at_;
};

}  // namespace sealed
