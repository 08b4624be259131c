#include "post/notices/notice.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "post/basics/local_time.hpp"
#include "referee/home/home_list.hpp"

namespace sealed::post {

namespace {

std::string what_presses(const HomeGame& game) {
  if (!game.declined.empty()) return game.declined.front() + " has declined the pairing.";
  const std::string who = game.opponents.empty() ? "Your opponent" : game.opponents.front();
  if (game.late == Late::opponent)
    return who +
           (game.claimable ? " is late, and you can claim the game." : " has missed the deadline.");
  return fmt::format("{} proposes a {}.", who, list_in_words(game.offers));
}

}  // namespace

Notice notice_of(const HomeGame& game, Occasion occasion,
                 const std::optional<std::string>& time_zone, const std::string& base_url,
                 const std::string& name) {
  const std::string against =
      game.opponents.empty() ? "" : " against " + list_in_words(game.opponents);
  std::string body;
  if (occasion == Occasion::news) {
    body = what_presses(game);
  } else if (game.invited) {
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
    if (game.claimable && game.late == Late::you) body += " The game can be claimed against you.";
  }
  return {game.title, body, base_url + page_of(game), game.id, body};
}

void lead_with(Notice& notice, const std::string& line, int more) {
  // A push has room for 4 KB, and a phone for much less.
  constexpr std::size_t most_bytes = 300;
  const std::string lead =
      line.size() <= most_bytes
          ? line
          : valid_utf8(line.substr(0, std::min(line.rfind(' ', most_bytes), most_bytes))) + " …";
  notice.body = fmt::format("{}{} {}", lead, more > 0 ? fmt::format(" (+{} more)", more) : "",
                            notice.discreet);
}

}  // namespace sealed::post
