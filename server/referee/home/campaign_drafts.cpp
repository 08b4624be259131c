#include "referee/home/campaign_drafts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "protocol/replies.hpp"

namespace sealed {
namespace {

using storage::DraftPart;
using storage::DraftRow;

struct DraftShown {
  /// Empty for one that was thrown away.
  std::string revision;
  std::optional<std::string> text{};
  std::optional<std::string> picture{};
};
BOOST_DESCRIBE_STRUCT(DraftShown, (), (revision, text, picture))

bool is_a_plain_id(std::string_view text) {
  return !text.empty() && text.size() <= limits::id_characters &&
         std::ranges::all_of(text,
                             [](unsigned char c) { return std::isalnum(c) != 0 || c == '-'; });
}

/// One that gets no larger is always taken.
MaybeError check_room(HomeDraft& draft, const DraftRow& before, const DraftRow& after,
                      std::size_t room) {
  const std::vector<DraftRow> all = draft.reader.drafts_of(after.player);
  std::int64_t own = 0;
  for (const DraftRow& each : all) own += each.bytes();
  const std::int64_t more = after.bytes() - before.bytes();
  if ((before.revision.empty() && std::ssize(all) >= limits::drafts_at_home) ||
      (more > 0 && std::cmp_greater(own + more, limits::draft_storage))) {
    return Error{ErrorCode::too_large,
                 fmt::format("A home can have {} drafts, of {} MiB in all. Throw one away.",
                             limits::drafts_at_home, limits::draft_storage / limits::mebibyte)};
  }
  const std::int64_t drafts = draft.reader.bytes_of_drafts() + more;
  if (more > 0 && (std::cmp_greater(2 * drafts, room) ||
                   std::cmp_greater(drafts + draft.reader.bytes_of_campaigns(), room))) {
    return Error{ErrorCode::too_large,
                 "This server has no room for more drafts. Throw one away, or ask the host for "
                 "more room."};
  }
  return std::nullopt;
}

}  // namespace

Result<DraftRequest, Error> draft_request_in(const Catalogue& /*catalogue*/,
                                             const std::string& body) {
  constexpr std::size_t most_values = 100;
  if (Json::count_values(body) > most_values)
    return Error{ErrorCode::bad_request, "A draft is sent as text, in “text”."};
  try {
    auto request = Json::parse(body, Strangers::tolerated).as<DraftRequest>();
    if (!is_a_plain_id(request.revision) || !is_a_plain_id(request.after.value_or("r")) ||
        !is_a_plain_id(request.finished.value_or("c")))
      return Error{
          ErrorCode::bad_request,
          "“revision”, “after” and “finished” must be a few letters, figures and hyphens."};
    request.title = single_line(request.title.substr(0, 4 * limits::title_characters));
    return request;
  } catch (const JsonError& error) {
    return Error{ErrorCode::bad_request, error.what()};
  }
}

Answer keep_campaign_draft(HomeDraft& draft, const std::string& player, const std::string& id,
                           DraftRequest request, std::size_t room) {
  if (!is_a_plain_id(id))
    return Error{ErrorCode::bad_request,
                 "A draft’s id must be a few letters, figures and hyphens."};
  const DraftRow before = draft.reader.draft(player, id).value_or(DraftRow{});
  if (before.revision == request.revision) return acknowledge();
  if (before.revision != request.after.value_or(""))
    return Error{ErrorCode::stale_step, "The draft has been changed elsewhere. Fetch it first."};
  DraftRow row{player,
               id,
               request.revision,
               request.title,
               request.finished,
               draft.seconds(),
               std::ssize(request.text),
               request.picture ? std::ssize(*request.picture) : before.picture_bytes};
  if (MaybeError error = check_room(draft, before, row, room)) return std::move(*error);
  draft.write(std::move(row));
  draft.write(storage::DraftPartRow{player, id, DraftPart::text, {std::move(request.text)}});
  if (request.picture)
    draft.write(
        storage::DraftPartRow{player, id, DraftPart::picture, {std::move(*request.picture)}});
  return acknowledge();
}

Answer throw_campaign_draft_away(HomeDraft& draft, const std::string& player,
                                 const std::string& id) {
  if (draft.reader.draft(player, id))
    draft.write(storage::DraftThrownAway{player, id, draft.seconds()});
  return acknowledge();
}

LongAnswer campaign_draft(storage::Reader& reader, const std::string& player, const std::string& id,
                          const std::string& known) {
  const auto row = reader.draft(player, id);
  if (!row) return Error{ErrorCode::not_found, "That draft is not among yours."};
  DraftShown shown{row->revision};
  if (!row->revision.empty() && row->revision != known) {
    shown.text = reader.draft_part(player, id, DraftPart::text);
    shown.picture = reader.draft_part(player, id, DraftPart::picture);
    // Its parts must be of one revision.
    if (reader.draft(player, id).value_or(DraftRow{}).revision != row->revision)
      return Error{ErrorCode::unavailable, "The draft is being changed just now. Try again."};
  }
  return {std::make_shared<PackedText>(gzip(to_json(shown)))};
}

}  // namespace sealed
