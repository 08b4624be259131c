#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "library/campaign_file.hpp"
#include "library/sandbox.hpp"
#include "protocol/long_text.hpp"
#include "storage/reader.hpp"

// A campaign's picture in the database. Only its pixels ever leave: a photograph's file can say
// where it was taken.

namespace sealed {

/// All that is kept of an upload.
struct KeptPicture {
  std::string type;
  std::string pixels;
  /// The server decodes a thumbnail for each dispatch, so it takes no file from the sandbox for
  /// one.
  imaging::Pixels thumbnail{};
};
BOOST_DESCRIBE_STRUCT(KeptPicture, (), (type, pixels, thumbnail))

/// For the sandbox. It takes up to a few seconds.
KeptPicture picture_to_keep(std::string_view upload, imaging::Picture sound);

storage::PictureReplaced in_parts(const std::string& campaign, const KeptPicture& kept);

/// Null for a picture that an earlier release stored as it was uploaded.
std::shared_ptr<LongText> stored_pixels(storage::Reader& reader, const std::string& campaign);

struct WholePicture {
  std::string type;
  std::string bytes;
  /// What to store, so that the work need not be done again.
  storage::Change replacement{};
};

/// However it is stored. Not for the network thread.
Result<WholePicture, Error> whole_picture(storage::Reader& reader, const std::string& campaign,
                                          Sandbox& sandbox);

}  // namespace sealed
