#pragma once

#include <optional>
#include <string>
#include "protocol/home.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

/// A few words for a phone or a chat channel. It holds no token, and no secret but in the news
/// that it is given to lead with.
struct Notice {
  std::string title;
  std::string body;
  /// The game's page. It opens only for somebody who has the seat.
  std::string url;
  /// The same for every notice of one seat.
  std::string tag;
  /// The body with no news, for a screen that others see.
  std::string discreet{};
};
BOOST_DESCRIBE_STRUCT(Notice, (), (title, body, url, tag, discreet))

/// `name` is whom it is for, if others will read it too.
Notice notice_of(const HomeGame& game, Occasion occasion,
                 const std::optional<std::string>& time_zone, const std::string& base_url,
                 const std::string& name = {});

/// For the player's own device alone. `more` counts the rest of the news.
void lead_with(Notice& notice, const std::string& line, int more);

}  // namespace sealed::post
