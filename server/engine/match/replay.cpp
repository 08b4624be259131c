#include "engine/match/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed {
namespace {

Headquarters headquarters_in(const Match& match, const std::string& key) {
  const auto hq = match.ruleset().info().headquarters_named(key);
  if (!hq) throw ReplayError(hq.error());
  return *hq;
}

Side side_in(const Match& match, const std::string& id) {
  return side_of(headquarters_in(match, id));
}

Progress replay_orders(Match& match, const Event& event) {
  Progress progress;
  for (const auto& [id, text] : event.orders) {
    const Headquarters hq = headquarters_in(match, id);
    if (progress.event || !match.lacks(hq)) {
      throw ReplayError(fmt::format("The {} side was not asked for an order.", id));
    }
    Checked<Order> order = match.recall(hq, text);
    if (!order) {
      throw ReplayError(
          fmt::format("The {} order is illegal. {}", id, refusal_message(order.error(), text)));
    }
    progress = match.seal(hq, std::move(*order));
  }
  if (!progress.event) throw ReplayError("The order of a side that was asked is missing.");
  if (progress.event->kind != event.kind) throw ReplayError("It is of the wrong kind.");
  if (progress.event->delegated != event.delegated)
    throw ReplayError("It is wrong about which orders the computer gave for a player.");
  std::vector<Headquarters> late;
  late.reserve(event.defaulted.size());
  for (const std::string& id : event.defaulted) late.push_back(headquarters_in(match, id));
  note_defaults(progress, match.ruleset().info(), late, std::nullopt);
  return progress;
}

Authority authority_for(const Event& event) {
  return event.by == umpire_id ? Authority::umpire : Authority::players;
}

Progress replay_rewind(Match& match, const Event& event, const Past& past) {
  const int turns = event.turns.value_or(0);
  if (turns < 1 || turns > std::ssize(past))
    throw ReplayError("There were not so many reveals to take back.");
  return match.rewind((past.end() - turns)->before, turns, authority_for(event));
}

Progress replay_verdict(Match& match, const Event& event) {
  if (!match.at_table()) throw ReplayError("No battle was on the table.");
  const Checked<Order> order = match.recall(match.umpires_voice(), event.text);
  if (!order)
    throw ReplayError("The umpire's result is illegal. " +
                      refusal_message(order.error(), event.text));
  return match.give_verdict(*order);
}

Progress replay_ruling(Match& match, const Event& event) {
  ByHeadquarters<std::string> returned;
  Checked<Progress> progress = match.rule(event.text, returned);
  if (!progress)
    throw ReplayError("The ruling cannot be made. " +
                      refusal_message(progress.error(), event.text));
  return std::move(*progress);
}

Progress replay_event(Match& match, const Event& event, const Past& past) {
  if (match.outcome()) throw ReplayError("The game was already over.");
  switch (event.kind) {
    case EventKind::orders:
    case EventKind::result: return replay_orders(match, event);
    case EventKind::resign: return match.resign(side_in(match, event.by));
    case EventKind::claim: return match.claim(side_in(match, event.by));
    case EventKind::draw: return match.agree_draw();
    case EventKind::mend:
      if (!match.can_mend()) throw ReplayError("There was no result to mend.");
      return match.mend(authority_for(event));
    case EventKind::withdraw:
      if (!match.can_withdraw(event.battle)) throw ReplayError("There was no result to withdraw.");
      return match.withdraw(side_in(match, event.by), event.battle);
    case EventKind::rewind: return replay_rewind(match, event, past);
    case EventKind::verdict: return replay_verdict(match, event);
    case EventKind::ruling: return replay_ruling(match, event);
    case EventKind::act: return umpires_act(event.text, event.to);
    case EventKind::start: break;
  }
  throw ReplayError("The game had already started.");
}

/// The past is kept only if it is asked for or the log needs it, since it holds every position.
Match replay_with(const GameLog& log, const ReplayVisitor& visit, Past* wanted = nullptr) {
  Past own;
  Past& past = wanted != nullptr ? *wanted : own;
  const bool keeps_past =
      wanted != nullptr || std::ranges::count(log.events, EventKind::rewind, &Event::kind) > 0;
  if (log.events.empty() || log.events.front().kind != EventKind::start) {
    throw ReplayError("Event 1 is not the start of a game.");
  }
  Progress progress;
  Match match = Match::begin(*log.ruleset, log.options, seeded_dice(log.seed), progress);
  for (std::size_t i = 0; i < log.events.size(); ++i) {
    try {
      std::optional<Match> before = keeps_past ? std::optional(match) : std::nullopt;
      if (i > 0) progress = replay_event(match, log.events[i], past);
      if (before)
        past.resize(static_cast<std::size_t>(match.reveals()), {*before, log.events[i].orders});
      if (visit) visit(i, match, progress.report);
    } catch (const ReplayError& error) {
      throw ReplayError(fmt::format("Event {}: {}", i + 1, error.what()));
    }
  }
  return match;
}

std::string without_blanks(std::string text) {
  while (has_blank(text)) {
    text = replaced(replaced(std::move(text), "  ", " "), " \n", "\n");
    if (text.ends_with(' ')) text.pop_back();
  }
  return text;
}

bool fits_its_dice(const GameLog& log) {
  try {
    replay_with(log, [&](std::size_t index, const Match&, const Report& report) {
      const std::vector<Roll>& recorded = log.events[index].rolls;
      if (!recorded.empty() && recorded != report.rolls) throw ReplayError("The dice differ.");
    });
    return true;
  } catch (const ReplayError&) {
    return false;
  }
}

/// Where a blank list had only one name to offer, release 1.0 played it as nobody but read it back
/// as that name. So a game has one meaning or the other, by whether it was loaded before the
/// reveal. For one with the second, this gives the log with its blanks taken out.
std::optional<GameLog> as_read_back(const GameLog& log) {
  const auto has_one = [](const Event& event) {
    return std::ranges::any_of(event.orders,
                               [](const auto& order) { return has_blank(order.second); });
  };
  if (std::ranges::none_of(log.events, has_one) || fits_its_dice(log)) return std::nullopt;
  GameLog other = log;
  for (Event& event : other.events) {
    for (auto& order : event.orders) order.second = without_blanks(std::move(order.second));
  }
  return fits_its_dice(other) ? std::optional(std::move(other)) : std::nullopt;
}

}  // namespace

Match replay(const GameLog& log, const ReplayVisitor& visit) {
  const auto other = as_read_back(log);
  return replay_with(other ? *other : log, visit);
}

Past past_of(const GameLog& log) {
  Past past;
  const auto other = as_read_back(log);
  replay_with(other ? *other : log, {}, &past);
  return past;
}

void history(const GameLog& log, Viewer viewer, const std::function<void(Frame&)>& show) {
  std::optional<RawJson> last_board;
  replay(log, [&](std::size_t index, const Match& match, const Report& report) {
    Frame frame{match.position().seen_by(viewer)->board(), {}, static_cast<int>(index) + 1};
    for (const ReportLine& line : report.lines) {
      if (line.audience.includes(viewer)) frame.log.push_back({line.kind, line.text});
    }
    if (frame.log.empty() && frame.board == last_board) return;
    show(frame);
    last_board = std::move(frame.board);
  });
}

}  // namespace sealed
