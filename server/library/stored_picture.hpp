#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "library/campaign_file.hpp"
#include "protocol/long_text.hpp"
#include "storage/reader.hpp"

// A campaign's picture in the database. Only its pixels ever leave: a photograph's file can say
// where it was taken.

namespace sealed {

/// All that is kept of an upload. It takes up to a few seconds.
storage::PictureReplaced picture_to_store(const std::string& campaign, std::string_view upload,
                                          const std::string& thumbnail,
                                          const HasRoomFor& has_room_for);

/// Null for a picture that an earlier release stored as it was uploaded.
std::shared_ptr<LongText> stored_pixels(storage::Reader& reader, const std::string& campaign);

struct WholePicture {
  std::string type;
  std::string bytes;
  /// What to store, so that the work need not be done again.
  storage::Change replacement{};
};

/// However it is stored. Not for the network thread.
WholePicture whole_picture(storage::Reader& reader, const std::string& campaign,
                           const HasRoomFor& has_room_for);

}  // namespace sealed
