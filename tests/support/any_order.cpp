#include "tests/support/any_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed {
namespace {

Argument any_argument(const Field& field, Random& random) {
  if (field.kind == FieldKind::number) {
    const int most = field.max.value();
    return {.number = random.chance(30) ? most : random.between(field.min.value(), most)};
  }
  if (field.extent) {
    const int x = random.between(0, field.extent->x);
    return {.point = Point{x, random.between(0, field.extent->y)}};
  }
  std::vector<std::string> ids = field.options;
  random.shuffle(ids);
  const int most = field.kind != FieldKind::several_of ? 1
                   : field.verbatim                    ? std::min(2, static_cast<int>(ids.size()))
                                                       : static_cast<int>(ids.size());
  ids.resize(static_cast<std::size_t>(random.between(1, most)));
  return {.ids = std::move(ids)};
}

void make_a_slip(std::vector<std::string>& words, const Glossary& glossary, Random& random) {
  constexpr std::array fillers{"the", "the the", "to the the", "and",  ",", "all", "to",
                               "at",  "from",    "with",       "by",   ";", ".",   "-0",
                               "0.5", "007",     "everyone",   "face", "“", "%"};
  const auto anywhere = [&] {
    return words.begin() + random.below(static_cast<int>(words.size()));
  };
  const auto place = anywhere();
  switch (random.below(8)) {
    case 0: words.insert(place + 1, random.pick(fillers)); break;
    case 1: *place = random.pick(fillers); break;
    case 2: *place = ""; break;
    case 3: words.insert(place, std::string(*place)); break;
    case 4: std::iter_swap(place, anywhere()); break;
    case 5: *place = random.pick(glossary.names_by_id()).second; break;
    case 6: std::rotate(words.begin() + 1, std::max(place, words.begin() + 1), words.end()); break;
    default: words.erase(place + 1, words.end()); words.emplace_back(random.pick(fillers));
  }
}

}  // namespace

std::string any_command(const Prompt& prompt, const Glossary& glossary, Random& random) {
  Choice form = random.pick(prompt.choices);
  Command command{form.verb};
  for (Field& field : form.fields) {
    if (field.any) field.options = glossary.ids(field.of);
    const bool blank = field.options.empty() && !field.max && !field.extent;
    if (field.optional && (blank || random.chance(50))) continue;
    if (blank) return form.verb;
    command.arguments[field.name] = any_argument(field, random);
  }
  return write_order({command}, prompt);
}

Player whimsical_player() {
  return [](const Match& match, Headquarters hq, Random& random) {
    std::string usual = match.position().seen_by(viewer_of(hq))->random_order(random);
    const std::string whim = any_command(match.prompt(hq), match.ruleset().glossary(), random);
    for (const std::string& text : {fmt::format("{}\n{}", usual, whim), whim}) {
      if (random.chance(50) && match.check(hq, text)) return text;
    }
    return match.results().any_for(side_of(hq)) && random.chance(70) ? std::string(confirm_verb)
                                                                     : usual;
  };
}

std::string sloppy(const std::string& order, const Glossary& glossary, Random& random) {
  const std::vector<std::string_view> lines = lines_of(order);
  const std::vector<std::string_view> spoilt = split(random.pick(lines), " ");
  std::vector<std::string> words(spoilt.begin(), spoilt.end());
  for (int slips = random.between(1, 3); slips > 0; --slips) make_a_slip(words, glossary, random);
  const std::string_view beside = random.chance(20) ? random.pick(lines) : "";
  return fmt::format("{}\n{}", fmt::join(words, " "), beside);
}

}  // namespace sealed
