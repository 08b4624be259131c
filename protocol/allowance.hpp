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

  /// How long it will be until there is room for one more.
  std::chrono::milliseconds wait(const std::string& name, std::chrono::milliseconds now) const {
    const auto found = whole_at_.find(name);
    if (found == whole_at_.end()) return {};
    return std::max(found->second - now - (rate_.burst - 1) * rate_.refill, {});
  }

  bool spend(const std::string& name, std::chrono::milliseconds now) {
    auto& whole_at = whole_at_[name];
    if (whole_at - now > (rate_.burst - 1) * rate_.refill) return false;
    whole_at = std::max(whole_at, now) + rate_.refill;
    return true;
  }

  /// Gives back one that was spent on nothing.
  void refund(const std::string& name) { whole_at_[name] -= rate_.refill; }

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
