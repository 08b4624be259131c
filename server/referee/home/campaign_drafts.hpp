#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/rules/catalogue.hpp"
#include "protocol/long_text.hpp"
#include "referee/home/home_draft.hpp"

// The campaigns that a player is still making. The server keeps each for his devices, and does not
// look inside it: they decide which of two copies is the later.

namespace sealed {

struct DraftRequest {
  /// The revision that this is to replace. With none, there must be no such draft.
  std::optional<std::string> after{};
  std::string revision;
  std::string title;
  /// The campaign that was made of just this revision.
  std::optional<std::string> finished{};
  std::string text;
  /// With none, it keeps the one that it has.
  std::optional<std::string> picture{};
  std::optional<std::string> passphrase{};
};
BOOST_DESCRIBE_STRUCT(DraftRequest, (),
                      (after, revision, title, finished, text, picture, passphrase))

/// A job for the sandbox.
Result<DraftRequest, Error> draft_request_in(const Catalogue& catalogue, const std::string& body);

/// `room` is the host's for all campaigns, of which drafts may have half.
Answer keep_campaign_draft(HomeDraft& draft, const std::string& player, const std::string& id,
                           DraftRequest request, std::size_t room);
/// A mark is left, so that the player's other devices drop their copies and do not bring it back.
Answer throw_campaign_draft_away(HomeDraft& draft, const std::string& player,
                                 const std::string& id);
/// Only its revision, if that is the one that is `known`. Not for the network thread.
LongAnswer campaign_draft(storage::Reader& reader, const std::string& player, const std::string& id,
                          const std::string& known);

}  // namespace sealed
