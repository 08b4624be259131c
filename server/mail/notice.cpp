#include "mail/notice.hpp"

#include <fmt/core.h>
#include "base/text.hpp"
#include "mail/local_time.hpp"
#include "referee/home/home_list.hpp"

namespace sealed::mail {

Notice notice_of(const HomeGame& game, Occasion occasion,
                 const std::optional<std::string>& time_zone, const std::string& base_url,
                 const std::string& name) {
  const std::string against =
      game.opponents.empty() ? "" : " against " + list_in_words(game.opponents);
  std::string body;
  if (game.invited) {
    body = fmt::format("You have been paired{}. Open the game to accept.", against);
  } else if (game.outcome) {
    const auto& winner = game.outcome->winner;
    body = game.side == umpire_id ? "The game is over."
                                  : fmt::format("You have {}{}.",
                                                !winner               ? "drawn"
                                                : winner == game.side ? "won"
                                                                      : "lost",
                                                against);
  } else {
    body = fmt::format("It is {}your turn{}{}.", occasion == Occasion::turn ? "" : "still ",
                       against, name.empty() ? "" : ", " + name);
    if (game.deadline)
      body += fmt::format(" Your deadline {} {}.", occasion == Occasion::late ? "was" : "is",
                          in_local_words(*game.deadline, time_zone));
  }
  return {game.title, std::move(body), base_url + page_of(game), game.id};
}

}  // namespace sealed::mail
