#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "post/basics/receipt.hpp"
#include "post/out/page.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

/// All that a letter to a seat is written from. It has nothing that the seat may not know.
struct SeatPapers {
  SharedRuleset ruleset;
  /// It means nothing for the umpire.
  Side side = Side::first;
  ViewMessage view;
  /// Empty before the game starts.
  std::shared_ptr<const Perspective> perspective;
  /// The lines of the log that the player may not have read.
  std::vector<LogLine> news;
  std::optional<std::string> time_zone;
  std::string link;
  std::string rules_link;
  /// The server reads replies.
  bool replies = false;
  /// There are more lines before `news` that the player may not have read.
  bool earlier_news = false;
  /// The thumbnail of the scenario's own picture, if it has one.
  std::string backdrop{};
  /// For the umpire, once the game has started: everything, and what each side knows.
  std::shared_ptr<const Perspective> whole{};
  BySide<std::shared_ptr<const Perspective>> armies{};
  /// For a dispatch, the line that leads the news of `view`.
  std::optional<LogLine> lead{};
  /// What waits for the seat's yes.
  std::optional<ReadBack> read_back{};

  const SideInfo& own() const { return ruleset->info().sides[side]; }
  const SideInfo& enemy() const { return ruleset->info().sides[enemy_of(side)]; }
};

struct GameLink {
  std::string label;
  std::string link;
  /// What tells it from another with the same label.
  std::string note;
};

/// As the subject of its mails has it.
std::string short_id_of(const std::string& game);

Page dispatch_page(const SeatPapers& papers, Occasion occasion);
/// `current` says that the game is still at the moment which the reply was for.
Page receipt_page(const SeatPapers& papers, const Receipt& receipt, bool current);
/// It may reach a stranger, so it has nothing in it that a player wrote.
Page confirmation_page(const std::string& title, const std::string& link, bool replies);
Page players_confirmation_page(const std::string& link, bool replies);
Page links_page(const std::vector<GameLink>& games);
Page stray_page();

}  // namespace sealed::post
