#include "referee/records/contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace sealed {
namespace {

constexpr std::size_t most_turning_points = 12;

std::string link_to(std::size_t section, std::string_view words) {
  return fmt::format(R"(<a href="#{}">{}</a>)", anchor_of(section),
                     html_escaped(std::string(words)));
}

/// "Winceby, turn 12" has the stem "Winceby, turn " and the number "12".
std::pair<std::string_view, std::string_view> stem_and_number(std::string_view heading) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t start = std::min(heading.find_first_of(digits), heading.size());
  const std::string_view rest = heading.substr(start);
  return {heading.substr(0, start), rest.substr(0, rest.find_first_not_of(digits))};
}

/// A run of turns takes one line.
std::string chapters_of(std::span<const Listed> sections) {
  std::string html;
  for (std::size_t first = 0, end = 0; first < sections.size(); first = end) {
    const auto [stem, number] = stem_and_number(sections[first].heading);
    std::string turns;
    do {
      turns += ' ' + link_to(end, stem_and_number(sections[end].heading).second);
      ++end;
    } while (end < sections.size() && !number.empty() &&
             stem_and_number(sections[end].heading).first == stem);
    html += end - first > 1 ? fmt::format(R"(<li class="turns">{}{}</li>)",
                                          html_escaped(std::string(stem)), turns)
                            : fmt::format("<li>{}</li>", link_to(first, sections[first].heading));
  }
  return html;
}

/// Of too many, it takes the heaviest in each stretch, so that they cover the whole game.
std::string turning_points_in(std::span<const Listed> sections) {
  std::vector<std::size_t> heavy;
  for (std::size_t each = 0; each < sections.size(); ++each) {
    if (sections[each].weight >= Weight::major) heavy.push_back(each);
  }
  const std::size_t count = std::min(heavy.size(), most_turning_points);
  std::string html;
  for (std::size_t stretch = 0; stretch < count; ++stretch) {
    const std::size_t first = stretch * heavy.size() / count;
    const std::size_t end = (stretch + 1) * heavy.size() / count;
    const std::size_t chosen =
        std::ranges::max(std::span(heavy).subspan(first, end - first), {},
                         [&](std::size_t each) { return std::pair(sections[each].weight, each); });
    html += fmt::format("<li>{}. {}</li>", link_to(chosen, sections[chosen].heading),
                        html_escaped(sections[chosen].lead));
  }
  return html.empty() ? "" : "<div><h2>Turning points</h2><ol>" + html + "</ol></div>";
}

}  // namespace

std::string anchor_of(std::size_t section) { return fmt::format("part-{}", section + 1); }

std::string contents_of(std::span<const Listed> sections) {
  return fmt::format(
      R"(<nav id="contents" aria-label="Contents"><div><h2>Contents</h2><ol>{}</ol></div>{}</nav>)",
      chapters_of(sections), turning_points_in(sections));
}

}  // namespace sealed
