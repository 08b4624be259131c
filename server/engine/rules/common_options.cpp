#include "engine/rules/common_options.hpp"

#include "base/duration.hpp"
#include "base/text.hpp"

namespace sealed {
namespace {

OptionSpec deadline_option() {
  OptionSpec spec{.id = "deadline",
                  .label = "Deadline",
                  .choices = {{"none", "No limit", "Each player takes as long as they like."}},
                  .default_ = "none",
                  .min = 1,
                  .max = std::chrono::minutes(std::chrono::weeks(2)).count(),
                  .duration = true};
  for (const char* id : {"1m", "5m", "15m", "1h", "12h", "1d", "2d", "3d", "1w", "2w"}) {
    spec.choices.push_back({id, duration_in_words(read_duration(id).value()),
                            "For each decision. Any outage of the server is given back."});
  }
  return spec;
}

}  // namespace

CommonOptions::CommonOptions(const Options& settled)
    : suggestions(settled.at("suggestions") == "on"),
      period(read_duration(settled.at("deadline"))),
      strict(settled.at("strict") == "on"),
      holidays(to_integer(settled.at("holidays")).value()) {}

std::vector<OptionSpec> with_common_options(std::vector<OptionSpec> own) {
  own.push_back(
      {.id = "suggestions",
       .label = "Suggestions",
       .choices = {{"on", "Allowed", "Either player may ask what the computer would order."},
                   {"off", "Not allowed", "Both players rely on their own wits."}},
       .default_ = "on"});
  own.push_back(deadline_option());
  own.push_back(
      {.id = "strict",
       .label = "A missed deadline",
       .group = "Lateness and holidays",
       .choices = {{"off", "Loses nothing",
                    "The waiting player may give more time, have the default order played, or "
                    "after a second period claim the game."},
                   {"on", "Strict", "The default order is played at once."}},
       .default_ = "off"});
  own.push_back({.id = "holidays",
                 .label = "Days of holiday each",
                 .group = "Lateness and holidays",
                 .default_ = "14",
                 .min = 0,
                 .max = 90});
  return own;
}

}  // namespace sealed
