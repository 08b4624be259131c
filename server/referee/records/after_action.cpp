#include "referee/records/after_action.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "referee/records/sketch_svg.hpp"

namespace sealed {

namespace {

/// Past this, only the last map is drawn.
constexpr std::size_t most_bytes_of_maps = std::size_t{12} << 20U;

/// Draws maps, each as what it adds to one that came before, since most of a map never changes.
class MapMaker {
 public:
  explicit MapMaker(std::optional<std::string> backdrop) : backdrop_(std::move(backdrop)) {}

  bool has_room() const { return bytes_ < most_bytes_of_maps; }
  /// What the maps have in common.
  const std::string& shared() const { return shared_; }

  std::string draw(const Sketch& sketch) {
    const std::span<const Shape> shapes = sketch.shapes;
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(shapes, last_).in1 - shapes.begin());
    if (ground_.empty() ||
        !std::ranges::equal(ground_, shapes.first(std::min(ground_.size(), shapes.size())))) {
      ground_.assign(shapes.begin(), shapes.begin() + static_cast<std::ptrdiff_t>(same));
      if (same > 0) share(fmt::format(R"(<g id="ground-{}">{}</g>)", ++grounds_, svg_of(ground_)));
    }
    last_ = sketch.shapes;
    const std::string svg = fmt::format(
        R"(<svg viewBox="0 0 {0} {1}" role="img" aria-label="The map"><rect width="{0}" height="{1}" fill="#{2:06x}"/>{3}{4}{5}</svg>)",
        sketch.size.x, sketch.size.y, sketch.ground, picture_under(sketch),
        ground_.empty() ? "" : fmt::format(R"(<use href="#ground-{}"/>)", grounds_),
        svg_of(shapes.subspan(ground_.size())));
    bytes_ += svg.size();
    return svg;
  }

 private:
  void share(const std::string& svg) {
    shared_ += svg;
    bytes_ += svg.size();
  }

  std::string picture_under(const Sketch& sketch) {
    if (sketch.backdrop.size() != 2) return "";
    const auto [corner, opposite] = std::pair(sketch.backdrop[0], sketch.backdrop[1]);
    if (const auto jpeg = std::exchange(backdrop_, std::nullopt))
      share(fmt::format(
          R"(<image id="picture" x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="data:image/jpeg;base64,{}"/>)",
          corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y,
          to_padded_base64(*jpeg)));
    return R"(<use href="#picture"/>)";
  }

  std::optional<std::string> backdrop_;
  std::vector<Shape> last_;
  /// The first shapes of the maps that are now being drawn.
  std::vector<Shape> ground_;
  int grounds_ = 0;
  std::string shared_;
  std::size_t bytes_ = 0;
};

/// Sets a game's events out in sections, one for each heading that the rules wrote.
class Chronicler {
 public:
  Chronicler(const RulesetInfo& info, MapMaker& maps) : info_(&info), maps_(&maps) {}

  void add(const Event& event, const Match& match, const Report& report) {
    // A battle between two deputies is nobody's decision, and is told by its outcome.
    const bool is_automatic = event.delegated.size() == both_sides.size();
    std::span<const ReportLine> lines = report.lines;
    if (before_ && !lines.empty() && lines.front().kind == LineKind::heading &&
        (event.kind == EventKind::rewind || (info_->heads_a_turn_at_the_reveal && !is_automatic))) {
      close(*before_, false);
      heading_ = lines.front().text;
      lines = lines.subspan(1);
    }
    if (before_ && !is_automatic) add_orders(event, *before_);
    is_played_ = is_played_ ||
                 (event.kind != EventKind::start && !is_automatic && event.kind != EventKind::act);
    for (const ReportLine& line : lines) {
      if (!line.audience.includes(Viewer::all_seeing) || line.kind == LineKind::detail) continue;
      const bool is_deputies =
          is_automatic && match.position().delegated(Side::first) && line.kind != LineKind::battle;
      if (is_deputies) continue;
      if (line.kind == LineKind::heading) {
        close(match, false);
        heading_ = line.text;
      } else {
        body_ +=
            fmt::format(R"(<p class="{}">{}</p>)", name_of(line.kind), html_escaped(line.text));
      }
    }
    before_ = match;
  }

  std::string finish() {
    close(before_.value(), true);
    return std::move(sections_);
  }

 private:
  void add_orders(const Event& event, const Match& before) {
    if (event.kind != EventKind::orders) return;
    for (const Headquarters hq : info_->headquarters) {
      if (!event.orders.contains(info_->key_of(hq))) continue;
      const std::string& text = event.orders.at(info_->key_of(hq));
      const Checked<Order> order = before.recall(hq, text);
      const std::string& who =
          rank_of(hq) == 0 ? info_->sides[side_of(hq)].name : info_->about(hq)->name;
      body_ += fmt::format(R"(<p class="order"><b>{}:</b> {}</p>)", html_escaped(who),
                           html_escaped(order ? order->words : text));
    }
  }

  /// A turn that ended a battle or began one is shown on the map that it was played on.
  Sketch map_after(const Match& match, bool is_last) const {
    const auto now = match.position().seen_by(Viewer::all_seeing);
    Sketch map = now->map();
    if (!before_ || &match == &*before_) return map;
    const auto then = before_->position().seen_by(Viewer::all_seeing);
    if (auto field = now->last_battle(); field && !then->last_battle()) return std::move(*field);
    Sketch earlier = then->map();
    return is_last || earlier.size == map.size ? std::move(map) : std::move(earlier);
  }

  void close(const Match& match, bool is_last) {
    const bool has_map = is_last || (is_played_ && maps_->has_room());
    if (body_.empty() && !has_map) return;
    sections_ +=
        fmt::format("<section><h2>{}</h2>{}<div>{}</div></section>\n", html_escaped(heading_),
                    has_map ? maps_->draw(map_after(match, is_last)) : "", body_);
    body_.clear();
    is_played_ = false;
  }

  const RulesetInfo* info_;
  MapMaker* maps_;
  std::optional<Match> before_;
  std::string sections_;
  std::string heading_ = "The start";
  std::string body_;
  /// Somebody has done something in the section in hand.
  bool is_played_ = false;
};

std::string players_in(const HostedGame& game) {
  std::vector<std::string> sides;
  for (const Side side : both_sides) {
    std::vector<std::string> names;
    for (const Seat* seat : game.team(side)) {
      if (!seat->is_open || seat->role == Role::commander)
        names.push_back(seat->computer ? "the computer" : seat->name);
    }
    sides.push_back(fmt::format("{} ({})", game.charter->side(side).name, list_in_words(names)));
  }
  const Seat* umpire = game.umpire();
  return sides[0] + " against " + sides[1] +
         (umpire != nullptr ? ", with " + umpire->name + " as umpire" : "");
}

}  // namespace

std::string after_action_report(storage::Reader& reader, const HostedGame& game,
                                std::string_view styles) {
  const RulesetInfo& info = game.info();
  MapMaker maps(reader.campaign_part(game.charter->scenario, storage::PartKind::thumbnail));
  Chronicler chronicler(info, maps);
  const GameLog log = load_log(reader, game);
  const Outcome outcome =
      replay(log, [&](std::size_t index, const Match& match,
                      const Report& report) { chronicler.add(log.events[index], match, report); })
          .outcome()
          .value();
  const std::string sections = chronicler.finish();
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}: after-action report</title><style>{1}</style></head>
<body><article class="after-action"><header><p>An after-action report</p><h1>{0}</h1><p>{2}. Begun on {3:%e %B %Y}.</p>
<p class="verdict"><b>{4}.</b> {5}</p><p>The fog is lifted here. Each map shows how things stood after the orders beside it.</p></header>
<svg class="shared" aria-hidden="true"><defs>{6}</defs></svg>
{7}<footer>Umpired by Sealed Orders, under version {8} of the rules.</footer></article></body></html>
)",
      html_escaped(info.title), styles, html_escaped(players_in(game)),
      fmt::gmtime(game.charter->created_at),
      outcome.winner ? html_escaped(info.sides[*outcome.winner].name) + " victory" : "A draw",
      html_escaped(outcome.reason), maps.shared(), sections, info.rules_version);
}

}  // namespace sealed
