#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/catalogue.hpp"
#include "imaging/picture.hpp"

namespace sealed {

/// A campaign's file, taken apart and judged. Nothing else in it is of use if there are problems.
struct CampaignFile {
  Findings findings{};
  /// All but the picture.
  std::string definition{};
  std::optional<imaging::Picture> picture{};
  std::string picture_bytes{};

  RulesetSpec spec(std::string id, int version) const;
};

/// In any encoding that `decoded` takes, or else what is wrong with it.
Result<Json, std::string> parse_campaign_file(std::string_view bytes);

/// Applies every limit. It takes up to a few seconds, for a large picture.
CampaignFile read_campaign_file(std::string_view text, const Catalogue& catalogue);

/// The file again, from its parts.
std::string with_picture(std::string_view definition, std::string_view type,
                         std::string_view picture);

}  // namespace sealed
