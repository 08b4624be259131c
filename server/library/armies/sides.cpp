#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/orders/words.hpp"
#include "library/armies/table.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

/// The most of a sheet's own names that are offered for a side.
constexpr std::size_t most_names = 12;

/// One of the sheet's words for a side, which may be blank.
struct Banner {
  std::string word;
  std::vector<Recruit*> recruits{};
  /// What it is taken for.
  std::string name{};
  bool is_a_guess = false;

  std::string id() const { return "side/" + spelling_of(word); }
};

std::vector<Banner> banners_in(Table& table) {
  std::vector<Banner> banners;
  std::map<std::string, std::size_t> by_spelling;
  for (Recruit& recruit : table.recruits) {
    const auto [found, is_new] = by_spelling.emplace(spelling_of(recruit["side"]), banners.size());
    if (is_new) banners.push_back({recruit["side"]});
    banners[found->second].recruits.push_back(&recruit);
  }
  return banners;
}

/// The two sides, of which a spare one goes to the first name that needs it.
class Camps {
 public:
  explicit Camps(const Table& table) : sides_(table.request.sides) {}

  void keep(const std::string& name) {
    for (SideAtHand& side : sides_) side.spare = side.spare && side.name != name;
  }
  bool admit(const std::string& name) {
    if (std::ranges::count(sides_, name, &SideAtHand::name) > 0) return true;
    const auto spare = std::ranges::find(sides_, true, &SideAtHand::spare);
    if (name.empty() || spare == sides_.end()) return false;
    *spare = {name};
    return true;
  }
  std::vector<std::string> names() const {
    std::vector<std::string> all(sides_.size());
    std::ranges::transform(sides_, all.begin(), &SideAtHand::name);
    return all;
  }

 private:
  std::vector<SideAtHand> sides_;
};

/// "Austrian Army of Italy" is the side "Austrians", unless it names the other too.
std::optional<std::size_t> side_named_within(const Table& table, const std::string& text) {
  std::set<std::size_t> named;
  for (const std::string& word : plain_words(text)) {
    if (const auto side = table.side_called(word); side && names_a_nation(word))
      named.insert(*side);
  }
  return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

/// With no side of their own, counters are those of the side that the sheet is named after.
void name_banner(const Table& table, Banner& banner) {
  const std::string& sheet = table.request.sheet.name;
  const std::string word =
      banner.word.empty() && (table.side_called(sheet) || side_in(sheet)) ? sheet : banner.word;
  auto known = word.empty() ? std::nullopt : table.side_called(word);
  if (!known) known = side_named_within(table, word);
  banner.name = known                 ? table.request.sides[*known].name
                : word == banner.word ? word
                                      : side_named(word);
  banner.is_a_guess = spelling_of(banner.name) != spelling_of(banner.word);
}

/// Any of the sheet's names may be given to a spare side, so that allies can be put together.
std::vector<Choice> sides_on_offer(const Table& table, const std::vector<Banner>& banners) {
  std::vector<Choice> choices;
  const auto offer = [&](const std::string& name) {
    if (!name.empty() && choices.size() < most_names &&
        std::ranges::count(choices, name, &Choice::value) == 0)
      choices.push_back({name, name});
  };
  const auto& sides = table.request.sides;
  for (const SideAtHand& side : sides) offer(side.name);
  if (std::ranges::any_of(sides, &SideAtHand::spare))
    for (const Banner& banner : banners) offer(banner.name);
  return choices;
}

/// A counter has one group, though a sheet may put it in a brigade of a division.
void choose_formations(Table& table) {
  const auto nested = std::ranges::find_if(
      table.recruits, [](const Recruit& each) { return each.formations.size() > 1; });
  if (nested == table.recruits.end() || !table.can_have("group")) return;
  const auto such_as = [](std::string_view which, const std::string& name) {
    return Choice{std::string(which),
                  fmt::format("The {}, such as {}", which, quoted_extract(name))};
  };
  const Question asked = table.interview.ask({"formation",
                                              "Which of a counter’s formations is its group?",
                                              Standing::guessed,
                                              "lowest",
                                              {such_as("lowest", nested->formations.back()),
                                               such_as("highest", nested->formations.front())}});
  for (Recruit& recruit : table.recruits) {
    if (asked.answer == "highest" && !recruit.formations.empty()) recruit.formations.resize(1);
  }
}

}  // namespace

std::vector<std::string> take_sides(Table& table) {
  if (table.request.sides.empty()) return {};
  std::vector<Banner> banners = banners_in(table);
  for (Banner& banner : banners) name_banner(table, banner);
  const std::vector<Choice> choices = sides_on_offer(table, banners);
  Camps camps(table);
  for (Banner& banner : banners) {
    const std::string answer = table.interview.answer_to(banner.id());
    if (std::ranges::count(choices, answer, &Choice::value) > 0) banner.name = answer;
    camps.keep(banner.name);
  }
  const bool are_too_many = banners.size() > table.request.sides.size();
  for (const Banner& banner : banners) {
    const bool fits = camps.admit(banner.name);
    const Standing standing = !fits                               ? Standing::open
                              : banner.is_a_guess || are_too_many ? Standing::guessed
                                                                  : Standing::known;
    const Question asked = table.interview.ask(
        {banner.id(),
         banner.word.empty() ? "Whose are they?"
                             : fmt::format("Which side is {} on?", quoted_extract(banner.word)),
         standing, banner.name, choices});
    for (Recruit* recruit : banner.recruits) {
      recruit->values["side"] = banner.name;
      if (asked.standing != Standing::known) recruit->asked["side"] = asked.id;
    }
  }
  return camps.names();
}

void name_groups(Table& table) {
  choose_formations(table);
  std::map<std::pair<std::string, std::string>, std::set<std::vector<std::string>>> namesakes;
  const auto key_of = [](const Recruit& recruit) {
    return std::pair(spelling_of(recruit["side"]), spelling_of(recruit.formations.back()));
  };
  for (const Recruit& recruit : table.recruits) {
    if (!recruit.formations.empty()) namesakes[key_of(recruit)].insert(recruit.formations);
  }
  for (Recruit& recruit : table.recruits) {
    if (recruit.formations.empty()) continue;
    const auto& others = namesakes[key_of(recruit)];
    const auto own = recruit.formations.rbegin();
    std::string name = *own;
    for (std::size_t used = 1; used < std::min<std::size_t>(recruit.formations.size(), 4); ++used) {
      const auto ends_alike = [&](const std::vector<std::string>& other) {
        return other.size() >= used &&
               std::equal(own, own + static_cast<std::ptrdiff_t>(used), other.rbegin());
      };
      if (std::ranges::count_if(others, ends_alike) < 2) break;
      const std::string& parent = own[static_cast<std::ptrdiff_t>(used)];
      name.insert(0, parent + (parent.find(' ') == std::string::npos ? "/" : " "));
    }
    recruit.values["group"] = name;
  }
}

}  // namespace sealed::armies
