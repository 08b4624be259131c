#pragma once

#include <optional>
#include <string>
#include "protocol/home.hpp"
#include "referee/notices.hpp"

namespace sealed::mail {

/// A few words for a phone or a chat channel. It holds no secret and no token.
struct Notice {
  std::string title;
  std::string body;
  /// The game's page. It opens only for somebody who has the seat.
  std::string url;
  /// The same for every notice of one seat.
  std::string tag;
};
BOOST_DESCRIBE_STRUCT(Notice, (), (title, body, url, tag))

/// `name` is whom it is for, if others will read it too.
Notice notice_of(const HomeGame& game, Occasion occasion,
                 const std::optional<std::string>& time_zone, const std::string& base_url,
                 const std::string& name = {});

}  // namespace sealed::mail
