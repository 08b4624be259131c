#include "games/campaign/text/standing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

std::map<OnContact, std::vector<Counter>> by_answer(const std::map<Counter, OnContact>& orders) {
  std::map<OnContact, std::vector<Counter>> counters;
  for (const auto& [counter, answer] : orders) counters[answer].push_back(counter);
  return counters;
}

std::string standing_answers(const View& seen) {
  std::vector<std::string> lines;
  for (const Contact& contact : seen.contacts) {
    const OnContact answer = seen.force().standing_order_at(contact.place);
    if (answer == OnContact::ask || !seen.answers_for(contact.place)) continue;
    const bool retreats = answer == OnContact::retreat && known_retreats(seen, contact);
    lines.push_back((retreats ? "retreat from " : "stand at ") + (*seen.setting)[contact.place].id);
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string lasting_order(const Campaign& campaign, Side side) {
  const auto is_asked_at = [&](const Contact& contact) {
    return campaign.forces[side].standing_order_at(contact.place) == OnContact::ask;
  };
  if (campaign.stage != Stage::contacts || !campaign.choosing[side] ||
      std::ranges::any_of(campaign.contacts, is_asked_at))
    return "";
  return standing_answers(view_of(campaign, viewer_of(side)));
}

std::vector<InForce> standing_orders_in_force(const View& seen) {
  const Force& force = seen.force();
  std::vector<InForce> orders;
  if (seen.leads && force.on_contact != OnContact::ask)
    orders.push_back({fmt::format("On contact, {}.", name_of(force.on_contact)), "on contact ask"});
  std::map<Counter, OnContact> their_own;
  for (const Counter counter : force.counters.numbers()) {
    if (force[counter].on_contact && seen.commands(counter))
      their_own[counter] = *force[counter].on_contact;
  }
  for (const auto& [answer, counters] : by_answer(their_own)) {
    std::vector<std::string> ids;
    ids.reserve(counters.size());
    for (const Counter counter : counters) ids.push_back(seen.army()[counter].id);
    orders.push_back(
        {fmt::format("On contact, {} for {}.", name_of(answer),
                     counters_in_words(seen.army(), counters)),
         fmt::format("on contact {} for {}", name_of(force.on_contact), fmt::join(ids, ", "))});
  }
  return orders;
}

std::vector<std::string> standing_orders_in_words(const View& seen, const Order& order) {
  std::vector<std::string> sentences;
  if (order.on_contact) {
    sentences.push_back(
        order.on_contact == OnContact::ask
            ? "From now on, ask me at each contact."
            : fmt::format("From now on, {} at every contact.", name_of(*order.on_contact)));
  }
  for (const auto& [answer, counters] : by_answer(order.on_contact_for)) {
    const std::string who = counters_in_words(seen.army(), counters);
    sentences.push_back(
        answer == OnContact::ask
            ? fmt::format("From now on, ask me at each contact of {}.", who)
            : fmt::format("From now on, have {} {} on contact.", who, name_of(answer)));
  }
  return sentences;
}

}  // namespace sealed::campaign
