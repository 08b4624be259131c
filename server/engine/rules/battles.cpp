#include "engine/rules/battles.hpp"

#include <fmt/core.h>

namespace sealed {

OptionSpec battles_option(std::string_view online, std::string_view otherwise) {
  return {
      .id = "battles",
      .label = "Battles",
      .choices =
          {{"online", "Move by move",
            fmt::format(
                "You fight each battle here, and may hand the rest of one to the computer. {}",
                online)},
           {"quick", "Quick",
            fmt::format("The computer fights each battle for both sides at once. {}", otherwise)},
           {"tabletop", "Tabletop",
            fmt::format("You fight each battle with miniatures from a printed sheet, and enter the "
                        "result. {}",
                        otherwise)}},
      .default_ = "online"};
}

}  // namespace sealed
