#include "library/library.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/crypto.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "library/scenarios.hpp"
#include "library/stored_picture.hpp"

namespace sealed {
namespace {

using storage::CampaignRow;
using storage::PartKind;

constexpr std::size_t campaign_id_bytes = 10;

Error no_such_campaign(const std::string& id) {
  return {ErrorCode::not_found,
          fmt::format("There is no campaign {}. It may have been deleted.", quoted_extract(id))};
}

Error wrong_key() {
  return {ErrorCode::unauthorized,
          "This campaign is private, and opens only with its key. Ask its author for the link that "
          "has it."};
}

Result<std::string, Error> pack_file(const Catalogue& /*catalogue*/, const std::string& definition,
                                     const std::string& type, const std::string& picture) {
  return gzip(with_picture(definition, type, picture));
}

/// What is stored of a file that has no problems.
struct SoundFile {
  std::string title;
  std::string definition;
  std::vector<Finding> warnings;
  std::optional<KeptPicture> picture{};
  Point size{};
};
BOOST_DESCRIBE_STRUCT(SoundFile, (), (title, definition, warnings, picture, size))

Result<SoundFile, Error> take_in(const Catalogue& catalogue, std::string text) {
  CampaignFile file = read_campaign_file(std::exchange(text, {}), catalogue);
  if (!file.findings.problems.empty()) return with_problems(std::move(file.findings), "campaign");
  const RulesetSpec spec = file.spec("upload", catalogue.maker(campaign_rules)->newest_version);
  SoundFile sound{(*catalogue.make(spec))->info().title, file.definition, file.findings.warnings};
  if (file.picture) sound.picture = picture_to_keep(file.picture_bytes, std::move(*file.picture));
  sound.size = spec.picture.value_or(Point{});
  return sound;
}

storage::Change rows_for(CampaignRow row, const SoundFile& file) {
  std::vector<storage::CampaignPartRow> parts;
  if (file.picture) {
    std::tie(row.picture_type, row.picture_width, row.picture_height) =
        std::tie(file.picture->type, file.size.x, file.size.y);
    parts = in_parts(row.campaign, *file.picture).parts;
  }
  parts.push_back({row.campaign, PartKind::definition, 0, {file.definition}});
  storage::Change change;
  for (storage::CampaignPartRow& part : parts) {
    row.bytes += std::ssize(part.content.bytes);
    change.emplace_back(std::move(part));
  }
  change.emplace_back(std::move(row));
  return change;
}

struct Accepted {
  std::shared_ptr<storage::Change> rows;
  Uploaded answer;
};

}  // namespace

Error Library::failure_in_background() {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& fault) {
    spdlog::error("Something could not be read. {}", fault.what());
    return {ErrorCode::unavailable,
            "That could not be read just now. If it happens again, tell the host."};
  }
}

void Library::upload(std::string text, const Caller& caller, const OnAnswer& reply) {
  const auto judge = [this, text = std::make_shared<std::string>(std::move(text)),
                      now = scheduler_->now()](storage::Reader&) -> Result<Accepted, Error> {
    const auto file = sandbox().run<take_in>(limits::time_for_a_picture, *text);
    if (!file) return file.error();
    Uploaded answer{std::string(storage::campaign_prefix) + random_text(campaign_id_bytes),
                    random_text(), file->warnings};
    const CampaignRow row{.campaign = answer.scenario,
                          .key_hash = hash_of(answer.key),
                          .title = file->title,
                          .created_at = now.time_since_epoch().count()};
    return Accepted{std::make_shared<storage::Change>(rows_for(row, *file)), std::move(answer)};
  };
  in_background({caller.address}, judge, [this, reply](const Result<Accepted, Error>& accepted) {
    if (!accepted) return reply(accepted.error());
    try {
      store(std::move(*accepted->rows), RawJson{to_json(accepted->answer)}, reply);
    } catch (const storage::StorageError&) {
      reply(not_stored());
    }
  });
}

void Library::store(storage::Change rows, const RawJson& answer, const OnAnswer& reply) {
  const auto bytes = static_cast<std::size_t>(std::get<CampaignRow>(rows.back()).bytes);
  if (static_cast<std::size_t>(reader_->bytes_of_campaigns() + reader_->bytes_of_drafts()) +
          bytes_on_their_way_ + bytes >
      limits_.bytes) {
    return reply(Error{
        ErrorCode::too_large,
        "This server has no room for another campaign of that size. Delete one that you no longer "
        "need, or ask the host for more room."});
  }
  bytes_on_their_way_ += bytes;
  committer_->commit(std::move(rows), [this, bytes, answer, reply](bool stored) {
    bytes_on_their_way_ -= bytes;
    reply(stored ? Answer(answer) : committer_->disk_is_full() ? disk_full() : not_stored());
  });
}

void Library::file(const std::string& id, const std::string& key, const Caller& caller,
                   const OnLongAnswer& reply) const {
  const auto bundled = catalogue_->find(id);
  if (bundled && (*bundled)->spec().rules == campaign_rules)
    return reply({std::make_shared<PackedText>(gzip((*bundled)->spec().definition))});
  const auto row = campaign_called(*reader_, id);
  if (!row || row->listing == Listing::deleted) return reply(no_such_campaign(id));
  if (row->listing == Listing::keyed && !is_key_to(*reader_, key, *row)) return reply(wrong_key());
  const auto put_together = [this, found = *row](storage::Reader& reader) -> LongAnswer {
    const auto definition = reader.campaign_part(found.campaign, PartKind::definition).value();
    if (!found.picture_type) return {std::make_shared<PackedText>(gzip(definition))};
    const auto picture = whole_picture(reader, found.campaign, sandbox());
    if (!picture) return picture.error();
    auto packed = sandbox().run<pack_file>(limits::time_for_a_picture, definition, picture->type,
                                           picture->bytes);
    if (!packed) return packed.error();
    return {std::make_shared<PackedText>(std::move(*packed))};
  };
  in_background({caller.address}, put_together, reply);
}

void Library::set_listing(const std::string& id, const std::optional<std::string>& key,
                          Listing listing, const OnAnswer& reply) {
  const auto row = campaign_called(*reader_, id);
  if (!row || row->listing == Listing::deleted) return reply(no_such_campaign(id));
  if (key && !is_key_to(*reader_, *key, *row)) return reply(wrong_key());
  // Its author's making it public again must not take it off the front page.
  if (key && listing == Listing::open && row->listing == Listing::front_page)
    return reply(acknowledge());
  committer_->commit({storage::CampaignListed{row->campaign, listing}}, [reply](bool stored) {
    reply(stored ? Answer(acknowledge()) : not_stored());
  });
}

Result<std::optional<ArmiesKnown>, Error> Library::admit_game(
    const std::string& scenario, const std::optional<std::string>& key) const {
  const auto row = campaign_called(*reader_, scenario);
  if (!row) {
    const auto built_in = catalogue_->find(scenario);
    return built_in && (*built_in)->spec().rules == campaign_rules
               ? std::optional(ArmiesKnown::to_all)
               : std::nullopt;
  }
  if (row->listing == Listing::deleted)
    return Error{ErrorCode::bad_request, no_such_campaign(scenario).message};
  if (row->listing != Listing::keyed) return std::optional(ArmiesKnown::to_all);
  if (key && is_key_to(*reader_, *key, *row)) return std::optional(ArmiesKnown::to_maker);
  return Error{
      ErrorCode::forbidden,
      "This campaign is not public, so a game of it needs its key. Ask its author for an invite."};
}

void Library::picture(const std::string& id, const Caller& caller, const OnPicture& reply) {
  using Made = Result<std::shared_ptr<WholePicture>, Error>;
  const auto row = campaign_called(*reader_, id);
  if (!row || !row->picture_type)
    return reply(Error{ErrorCode::not_found,
                       fmt::format("There is no picture for {}.", quoted_extract(id))});
  if (auto pixels = stored_pixels(*reader_, row->campaign))
    return reply(StoredPicture{*row->picture_type, std::move(pixels)});
  const auto make = [this, campaign = row->campaign](storage::Reader& reader) -> Made {
    auto whole = whole_picture(reader, campaign, sandbox());
    if (!whole) return whole.error();
    return std::make_shared<WholePicture>(std::move(*whole));
  };
  in_background({caller.address}, make, [this, reply](const Made& made) {
    if (!made) return reply(made.error());
    WholePicture& whole = **made;
    // If it cannot be stored now, it is made again the next time.
    if (!whole.replacement.empty()) committer_->commit(std::move(whole.replacement), [](bool) {});
    reply(StoredPicture{whole.type, nullptr, std::move(whole.bytes)});
  });
}

std::optional<std::string> Library::id_of(const std::string& typed) const {
  const auto row = campaign_called(*reader_, typed);
  return row ? std::optional(row->campaign) : std::nullopt;
}

std::vector<std::string> Library::on_the_front_page() const {
  std::vector<std::string> ids;
  for (const CampaignRow& row : reader_->campaigns(Listing::front_page))
    ids.push_back(row.campaign);
  return ids;
}

}  // namespace sealed
