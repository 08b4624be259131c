#include "engine/match/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"

namespace sealed {
namespace {

/// Who a list can name, by themselves and in groups.
class Muster {
 public:
  Muster(const Perspective& seen, const Choice& choice, const Field& list)
      : seen_(&seen), choice_(&choice), list_(&list) {
    for (const std::string& id : list.options) {
      if (id == all_of_them) continue;
      Party party{seen.glossary().name(id, list.of), id, seen.members_of({choice.verb}, id)};
      (party.members == std::vector{id} ? singles_ : groups_).push_back(std::move(party));
    }
    std::ranges::stable_sort(groups_, {}, [](const Party& group) { return group.members.size(); });
  }

  /// In the game's own sequence, if it has a word for them all.
  std::vector<std::string> everybody(const Command& command) const {
    std::vector<std::string> ids;
    if (list_->offers(all_of_them)) {
      ids = seen_->members_of(command, all_of_them);
      std::erase_if(ids, [&](const std::string& id) { return !list_->offers(id); });
    } else {
      for (const Party& single : singles_) ids.push_back(single.id);
    }
    return ids;
  }

  /// The smallest groups that they make, and each of the rest alone.
  std::vector<Party> divided(const std::vector<std::string>& ids,
                             const std::optional<std::string>& place = {}) const {
    std::vector<Party> parties;
    std::set<std::string> left(ids.begin(), ids.end());
    for (const std::string& id : ids) {
      if (!left.contains(id)) continue;
      const auto group = std::ranges::find_if(
          groups_, [&](const Party& each) { return std::ranges::count(each.members, id) > 0; });
      Party party = group == groups_.end() ? alone(id) : *group;
      const bool is_split = std::erase_if(party.members, [&](const std::string& member) {
                              return left.erase(member) == 0;
                            }) > 0;
      if (is_split && party.members.size() == 1) {
        party = alone(id);
      } else if (is_split && place) {
        party.label += " at " + place_name(*place);
      }
      party.place = place;
      parties.push_back(std::move(party));
    }
    return parties;
  }

  std::vector<Party> stack_at(const std::string& place) const {
    std::vector<std::string> ids = everybody({choice_->verb, {{stacks_field, naming(place)}}});
    std::vector<Party> parties = divided(ids, place);
    if (parties.size() <= 1) return parties;
    if (!choice_->repeats) parties.clear();
    for (Party& part : parties) part.is_part = true;
    parties.insert(parties.begin(),
                   Party{"All at " + place_name(place), all_of_them, std::move(ids), place});
    return parties;
  }

 private:
  Party alone(const std::string& id) const {
    return {seen_->glossary().name(id, list_->of), id, {id}};
  }
  std::string place_name(const std::string& id) const {
    return seen_->glossary().name(id, field_called(*choice_, stacks_field)->of);
  }

  const Perspective* seen_;
  const Choice* choice_;
  const Field* list_;
  std::vector<Party> singles_;
  /// The smallest first.
  std::vector<Party> groups_;
};

}  // namespace

const Field* field_called(const Choice& choice, std::string_view name) {
  const auto found = std::ranges::find(choice.fields, name, &Field::name);
  return found == choice.fields.end() ? nullptr : &*found;
}

std::vector<Party> parties_in(const Perspective& seen, const Choice& choice, const Field& subject) {
  std::vector<Party> parties;
  if (subject.kind == FieldKind::one_of) {
    for (const std::string& id : subject.options) {
      const std::string name = seen.glossary().name(id, subject.of);
      parties.push_back(
          {subject.lead.empty() ? name : fmt::format("{} {}", capitalised(subject.lead), name),
           id,
           {id}});
    }
    return parties;
  }
  const Muster muster(seen, choice, subject);
  const Field* places = field_called(choice, stacks_field);
  if (places == nullptr) return muster.divided(muster.everybody({choice.verb}));
  for (const std::string& place : places->options)
    std::ranges::move(muster.stack_at(place), std::back_inserter(parties));
  return parties;
}

}  // namespace sealed
