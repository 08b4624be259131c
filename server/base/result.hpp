#pragma once

#include <utility>
#include <variant>

namespace sealed {

/// A value, or the reason why there is none. A player's mistake travels in one of these; only a
/// broken invariant throws. Reading the side that is absent throws std::bad_variant_access.
template <class Value, class Failure>
class [[nodiscard]] Result {
 public:
  Result(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
  Result(Failure failure) : held_(std::in_place_index<1>, std::move(failure)) {}

  explicit operator bool() const { return held_.index() == 0; }

  Value& operator*() { return std::get<0>(held_); }
  const Value& operator*() const { return std::get<0>(held_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Failure& error() const { return std::get<1>(held_); }

 private:
  std::variant<Value, Failure> held_;
};

}  // namespace sealed
