#include "library/campaign_file.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "library/text/decoding.hpp"
#include "library/text/json_hint.hpp"
#include "protocol/limits.hpp"

namespace sealed {
namespace {

std::optional<Json> picture_in(const Json& file) {
  const auto map = file.is_object() ? file.find("map") : std::nullopt;
  return map && map->is_object() ? map->find("picture") : std::nullopt;
}

/// Returns what is wrong, as `imaging::examine` does. The bytes say what it is, and not the URL.
std::optional<std::string> take_picture(const Json& value, CampaignFile& file) {
  constexpr std::string_view marker = ";base64,";
  const std::string_view url = value.is_string() ? std::string_view(value.string()) : "";
  const std::string head = fold(url.substr(0, 100));
  const auto start = head.find(marker);
  if (head.starts_with("data:image/svg"))
    return "is an SVG, which cannot be used. Save it as a PNG or a JPEG.";
  if (!head.starts_with("data:") || start == std::string::npos || !is_ascii(url.substr(0, start)))
    return "must be in the file itself, as text that begins “data:image/jpeg;base64,” or "
           "“data:image/png;base64,”.";
  auto bytes = from_base64(url.substr(std::min(url.size(), start + marker.size())));
  if (!bytes) return "is not in base64, so it may have been damaged in copying.";
  if (bytes->size() > limits::picture_bytes)
    return fmt::format("is over the limit of {} MiB. Make it smaller.",
                       limits::picture_bytes / limits::mebibyte);
  auto picture = imaging::examine(*bytes, limits::picture_pixels);
  if (!picture) return picture.error();
  file.picture = std::move(*picture);
  file.picture_bytes = std::move(*bytes);
  return std::nullopt;
}

}  // namespace

Result<Json, std::string> parse_campaign_file(std::string_view bytes) {
  if (bytes.size() > limits::upload_bytes)
    return fmt::format("The file is over the limit of {} MiB.",
                       limits::upload_bytes / limits::mebibyte);
  const std::string text = decoded(bytes);
  if (Json::count_values(text) > limits::definition_values)
    return std::string("The file has far more in it than the largest campaign needs.");
  try {
    return Json::parse(text, Strangers::ignored, limits::definition_depth);
  } catch (const JsonTooDeep& error) {
    return std::string(error.what());
  } catch (const JsonError& error) {
    return explain_bad_json(text.empty() && bytes.size() > 4 ? bytes : text, error.what());
  }
}

RulesetSpec CampaignFile::spec(std::string id, int version) const {
  return {std::move(id), version, definition, campaign_rules,
          picture ? std::optional(Point{picture->width, picture->height}) : std::nullopt};
}

CampaignFile read_campaign_file(std::string_view text, const Catalogue& catalogue) {
  const auto json = parse_campaign_file(text);
  if (!json) return {{.problems = {{"", json.error()}}}};
  CampaignFile file;
  const auto picture = picture_in(*json);
  file.definition =
      picture ? json->text_patched(Json::parse(R"({"map":{"picture":null}})")) : json->text();
  if (file.definition.size() > limits::definition_bytes) {
    return {
        {.problems = {{"", fmt::format("Less its picture, the file is over the limit of {} MiB.",
                                       limits::definition_bytes / limits::mebibyte)}}}};
  }
  const bool has_picture =
      picture && !picture->is_null() && !(picture->is_string() && picture->string().empty());
  const auto fault = has_picture ? take_picture(*picture, file) : std::nullopt;
  file.findings = catalogue.maker(campaign_rules)->check(*json, file.spec("", 1).picture);
  if (fault)
    file.findings.problems.insert(file.findings.problems.begin(),
                                  {"map.picture", "The picture " + *fault});
  return file;
}

std::string with_picture(std::string_view definition, std::string_view type,
                         std::string_view picture) {
  const std::string patch = fmt::format(R"({{"map":{{"picture":"data:{};base64,{}"}}}})", type,
                                        to_padded_base64(picture));
  return Json::parse(definition).text_patched(Json::parse(patch));
}

}  // namespace sealed
