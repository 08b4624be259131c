#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// The orders that change the army itself: detach, join and attach.

/// A side's view as it will be once an order's detachments, joinings and attachments are made. All
/// the rest of the order is about that.
class Reorganised {
 public:
  Reorganised(const View& seen, const Order& order);

  const View& operator*() const { return changed_ ? *changed_ : *seen_; }
  const View* operator->() const { return &**this; }

 private:
  const View* seen_;
  std::optional<View> changed_;
};

void offer_reorganising(const View& seen, Prompt& prompt);
std::optional<std::string> explain_reorganising(const View& seen, const Command& command);
std::optional<Refusal> add_reorganising(const View& seen, const Commands& commands, Order& order);

/// What an order calls a counter of the reorganised army.
std::string id_in_order(const Army& reorganised, const Order& order, Counter counter);

/// For `part` of the order that reorganised it.
void add_commands_to_reorganise(const Army& reorganised, const Order& order, const Order& part,
                                Commands& commands);
std::vector<std::string> reorganising_in_words(const Army& reorganised, const Order& order);

}  // namespace sealed::campaign
