#include "library/stored_picture.hpp"

#include "protocol/limits.hpp"

namespace sealed {
namespace {

using storage::PartKind;

constexpr std::size_t bytes_in_a_part = 128 * limits::kibibyte;

class PictureInParts final : public LongText {
 public:
  PictureInParts(storage::Reader& reader, std::string id, PartKind kind)
      : reader_(&reader), id_(std::move(id)), kind_(kind) {}

  std::string next() override {
    std::string part = reader_->campaign_part(id_, kind_, number_++).value_or("");
    done_ = part.size() < bytes_in_a_part;
    return part;
  }
  bool done() const override { return done_; }

 private:
  storage::Reader* reader_;
  std::string id_;
  PartKind kind_;
  int number_ = 0;
  bool done_ = false;
};

std::string all_parts(storage::Reader& reader, const std::string& campaign, PartKind kind) {
  std::string bytes;
  for (PictureInParts parts(reader, campaign, kind); !parts.done();) bytes += parts.next();
  return bytes;
}

Result<KeptPicture, Error> copy_old_upload(const Catalogue& /*catalogue*/,
                                           const std::string& upload) {
  auto sound = imaging::examine(upload, limits::picture_pixels);
  if (!sound) return Error{ErrorCode::not_found, "The campaign’s picture " + sound.error()};
  return picture_to_keep(upload, std::move(*sound));
}

}  // namespace

/// It keeps within the limit, so that a downloaded file can be uploaded again.
KeptPicture picture_to_keep(std::string_view upload, imaging::Picture sound) {
  imaging::PlainCopy copy = imaging::plain_copy(upload, limits::picture_bytes);
  return {std::move(copy.type), std::move(copy.bytes), std::move(sound.thumbnail)};
}

storage::PictureReplaced in_parts(const std::string& campaign, const KeptPicture& kept) {
  storage::PictureReplaced picture{
      campaign,
      kept.type,
      {{campaign, PartKind::thumbnail, 0, {imaging::jpeg_of(kept.thumbnail)}}}};
  for (std::size_t at = 0; at < kept.pixels.size(); at += bytes_in_a_part) {
    picture.parts.push_back({campaign,
                             PartKind::pixels,
                             static_cast<int>(at / bytes_in_a_part),
                             {kept.pixels.substr(at, bytes_in_a_part)}});
  }
  return picture;
}

std::shared_ptr<LongText> stored_pixels(storage::Reader& reader, const std::string& campaign) {
  if (!reader.campaign_part(campaign, PartKind::pixels)) return nullptr;
  return std::make_shared<PictureInParts>(reader, campaign, PartKind::pixels);
}

Result<WholePicture, Error> whole_picture(storage::Reader& reader, const std::string& campaign,
                                          Sandbox& sandbox) {
  const std::string upload = all_parts(reader, campaign, PartKind::picture);
  // This is asked second, since the one may be replaced by the other at any moment.
  if (std::string pixels = all_parts(reader, campaign, PartKind::pixels); !pixels.empty())
    return WholePicture{reader.campaign(campaign).value().picture_type.value(), std::move(pixels)};
  auto kept = sandbox.run<copy_old_upload>(limits::time_for_a_picture, upload);
  if (!kept) return kept.error();
  storage::Change replacement{in_parts(campaign, *kept)};
  return WholePicture{std::move(kept->type), std::move(kept->pixels), std::move(replacement)};
}

}  // namespace sealed
