#include "games/campaign/text/standing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/campaign/rules/forts.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

namespace {

std::string ids_of(const Army& army, const std::vector<Counter>& counters) {
  std::vector<std::string> ids;
  ids.reserve(counters.size());
  for (const Counter counter : counters) ids.push_back(army[counter].id);
  return fmt::format("{}", fmt::join(ids, ", "));
}

}  // namespace

bool can_shelter(const View& seen, Place place) {
  return can_shelter(*seen.setting, seen.intelligence.owners, seen.force(), seen.side(), place);
}

std::string standing_answers(const View& seen) {
  std::vector<std::string> lines;
  for (const Contact& contact : seen.contacts) {
    const OnContact answer = seen.force().standing_order_at(contact.place);
    if (answer == OnContact::ask || !seen.answers_for(contact.place)) continue;
    const bool retreats = answer == OnContact::retreat && known_retreats(seen, contact);
    const bool shelters = answer == OnContact::shelter && can_shelter(seen, contact.place);
    lines.push_back((retreats   ? "retreat from "
                     : shelters ? "shelter at "
                                : "stand at ") +
                    (*seen.setting)[contact.place].id);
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
  std::vector<Counter> keeping_out;
  for (const Counter counter : force.counters.numbers()) {
    if (force[counter].keeps_out && seen.commands(counter)) keeping_out.push_back(counter);
    if (force[counter].on_contact && seen.commands(counter))
      their_own[counter] = *force[counter].on_contact;
  }
  for (const auto& [answer, counters] : by_answer(their_own)) {
    orders.push_back({fmt::format("On contact, {} for {}.", name_of(answer),
                                  counters_in_words(seen.army(), counters)),
                      fmt::format("on contact {} for {}", name_of(force.on_contact),
                                  ids_of(seen.army(), counters))});
  }
  if (!keeping_out.empty())
    orders.push_back(
        {fmt::format("No support from {}.", counters_in_words(seen.army(), keeping_out)),
         fmt::format("{} from {}", support_verb, ids_of(seen.army(), keeping_out))});
  return orders;
}

std::vector<std::string> standing_orders_in_words(const View& seen, const Order& order) {
  std::vector<std::string> sentences;
  if (order.on_contact) {
    sentences.push_back(
        order.on_contact == OnContact::ask ? "From now on, ask me at each contact."
        : order.on_contact == OnContact::shelter
            ? "From now on, shelter at every contact in a fort of yours, and stand at any other."
            : fmt::format("From now on, {} at every contact.", name_of(*order.on_contact)));
  }
  for (const auto& [answer, counters] : by_answer(order.on_contact_for)) {
    const std::string who = counters_in_words(seen.army(), counters);
    sentences.push_back(
        answer == OnContact::ask
            ? fmt::format("From now on, ask me at each contact of {}.", who)
            : fmt::format("From now on, have {} {} on contact.", who, name_of(answer)));
  }
  for (const auto& [gives_it, counters] : by_answer(order.support))
    sentences.push_back(
        fmt::format(fmt::runtime(gives_it ? "From now on, let {} march to the guns."
                                          : "From now on, keep {} out of other battles."),
                    counters_in_words(seen.army(), counters)));
  return sentences;
}

}  // namespace sealed::campaign
