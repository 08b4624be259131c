#include "library/stored_picture.hpp"

#include <stdexcept>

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

storage::PictureReplaced in_parts(const std::string& campaign, const imaging::PlainCopy& copy,
                                  const std::string& thumbnail) {
  storage::PictureReplaced picture{
      campaign, copy.type, {{campaign, PartKind::thumbnail, 0, {thumbnail}}}};
  for (std::size_t at = 0; at < copy.bytes.size(); at += bytes_in_a_part) {
    picture.parts.push_back({campaign,
                             PartKind::pixels,
                             static_cast<int>(at / bytes_in_a_part),
                             {copy.bytes.substr(at, bytes_in_a_part)}});
  }
  return picture;
}

/// It keeps within the limit, so that a downloaded file can be uploaded again.
imaging::PlainCopy copy_of_pixels(std::string_view upload, const HasRoomFor& has_room_for) {
  return imaging::plain_copy(upload, {limits::picture_pixels, has_room_for}, limits::picture_bytes);
}

}  // namespace

storage::PictureReplaced picture_to_store(const std::string& campaign, std::string_view upload,
                                          const std::string& thumbnail,
                                          const HasRoomFor& has_room_for) {
  return in_parts(campaign, copy_of_pixels(upload, has_room_for), thumbnail);
}

std::shared_ptr<LongText> stored_pixels(storage::Reader& reader, const std::string& campaign) {
  if (!reader.campaign_part(campaign, PartKind::pixels)) return nullptr;
  return std::make_shared<PictureInParts>(reader, campaign, PartKind::pixels);
}

WholePicture whole_picture(storage::Reader& reader, const std::string& campaign,
                           const HasRoomFor& has_room_for) {
  const std::string upload = all_parts(reader, campaign, PartKind::picture);
  // This is asked second, since the one may be replaced by the other at any moment.
  if (std::string pixels = all_parts(reader, campaign, PartKind::pixels); !pixels.empty())
    return {reader.campaign(campaign).value().picture_type.value(), std::move(pixels)};
  const auto sound = imaging::examine(upload, {limits::picture_pixels, has_room_for});
  if (!sound) throw std::runtime_error("A stored picture " + sound.error());
  imaging::PlainCopy copy = copy_of_pixels(upload, has_room_for);
  storage::Change replacement{in_parts(campaign, copy, sound->thumbnail)};
  return {std::move(copy.type), std::move(copy.bytes), std::move(replacement)};
}

}  // namespace sealed
