#include "referee/library.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "referee/scenarios.hpp"

namespace sealed {
namespace {

using storage::CampaignRow;
using storage::PartKind;

constexpr std::size_t campaign_id_bytes = 10;
constexpr std::size_t bytes_in_a_part = 128 * limits::kibibyte;

Error no_such_campaign(const std::string& id) {
  return {ErrorCode::not_found,
          fmt::format("There is no campaign {}. It may have been deleted.", quoted_extract(id))};
}

Error wrong_key() {
  return {ErrorCode::unauthorized,
          "This call needs the campaign’s key, as “Authorization: Bearer KEY”."};
}

class PictureInParts final : public LongText {
 public:
  PictureInParts(storage::Reader& reader, std::string id) : reader_(&reader), id_(std::move(id)) {}

  std::string next() override {
    std::string part = reader_->campaign_part(id_, PartKind::picture, number_++).value_or("");
    done_ = part.size() < bytes_in_a_part;
    return part;
  }
  bool done() const override { return done_; }

 private:
  storage::Reader* reader_;
  std::string id_;
  int number_ = 0;
  bool done_ = false;
};

std::string whole_file(storage::Reader& reader, const CampaignRow& row) {
  std::string definition = reader.campaign_part(row.campaign, PartKind::definition).value();
  if (!row.picture_type) return definition;
  std::string picture;
  for (PictureInParts parts(reader, row.campaign); !parts.done();) picture += parts.next();
  return with_picture(definition, *row.picture_type, picture);
}

storage::Change rows_for(CampaignRow row, const CampaignFile& file) {
  storage::Change change;
  const auto add = [&](PartKind kind, std::size_t number, std::string bytes) {
    row.bytes += std::ssize(bytes);
    change.emplace_back(
        storage::CampaignPartRow{row.campaign, kind, static_cast<int>(number), {std::move(bytes)}});
  };
  add(PartKind::definition, 0, file.definition);
  if (const auto& picture = file.picture) {
    std::tie(row.picture_type, row.picture_width, row.picture_height) =
        std::tie(picture->type, picture->width, picture->height);
    add(PartKind::thumbnail, 0, picture->thumbnail);
    for (std::size_t at = 0; at < file.picture_bytes.size(); at += bytes_in_a_part)
      add(PartKind::picture, at / bytes_in_a_part, file.picture_bytes.substr(at, bytes_in_a_part));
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
    CampaignFile file = read_campaign_file(*text, *catalogue_, limits_.has_room_for);
    if (!file.findings.problems.empty()) return with_problems(std::move(file.findings), "campaign");
    Uploaded answer{std::string(storage::campaign_prefix) + random_text(campaign_id_bytes),
                    random_text(), file.findings.warnings};
    // Making its rules now also has them ready for its first game.
    const auto ruleset = catalogue_->make(
        file.spec(answer.scenario, catalogue_->maker(campaign_rules)->newest_version));
    const CampaignRow row{.campaign = answer.scenario,
                          .key_hash = hash_of(answer.key),
                          .title = (*ruleset)->info().title,
                          .created_at = now.time_since_epoch().count()};
    return Accepted{std::make_shared<storage::Change>(rows_for(row, file)), std::move(answer)};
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
  if (static_cast<std::size_t>(reader_->bytes_of_campaigns()) + bytes_on_their_way_ + bytes >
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
  const auto put_together = [found = *row](storage::Reader& reader) -> LongAnswer {
    return {std::make_shared<PackedText>(gzip(whole_file(reader, found)))};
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
  return Error{ErrorCode::forbidden,
               "This campaign is not public, so a game of it needs its key as “campaign_key”. Ask "
               "its author for an invite."};
}

std::optional<Library::StoredPicture> Library::picture(const std::string& id) const {
  const auto row = campaign_called(*reader_, id);
  if (!row || !row->picture_type) return std::nullopt;
  return StoredPicture{*row->picture_type,
                       std::make_shared<PictureInParts>(*reader_, row->campaign)};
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
