#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// Everything that it is given is escaped, since any of it may be a club's own words.
class Book {
 public:
  void add(std::string_view tag, std::string text) {
    html_ += fmt::format("<{0}>{1}</{0}>\n", tag, html_escaped(std::move(text)));
  }

  void paragraphs(std::string_view text) {
    for (const std::string_view line : lines_of(text)) {
      if (!line.empty()) add("p", std::string(line));
    }
  }

  /// Empty items are left out, and so is a section that has no others.
  void section(std::string title, std::vector<std::string> items) {
    std::erase(items, "");
    if (items.empty()) return;
    add("h2", std::move(title));
    html_ += "<ul>\n";
    for (std::string& item : items) add("li", std::move(item));
    html_ += "</ul>\n";
  }

  const std::string& html() const { return html_; }

 private:
  std::string html_;
};

template <class... Parts>
std::string only_if(bool applies, fmt::format_string<Parts...> words, Parts&&... parts) {
  return applies ? fmt::format(words, std::forward<Parts>(parts)...) : "";
}

/// A section for each rule of the war of movement that the campaign uses.
void add_war_of_movement(const Setting& setting, Book& book);

}  // namespace sealed::campaign
