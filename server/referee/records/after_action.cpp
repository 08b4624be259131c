#include "referee/records/after_action.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "referee/records/contents.hpp"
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
  bool has_just_drawn(const Sketch& sketch) const { return sketch.shapes == last_; }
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
    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 {} {}" role="img" aria-label="The map"{}>{}{}{})", sketch.size.x,
        sketch.size.y, sketch.insets.empty() ? "" : R"( class="tall")", under(sketch),
        ground_.empty() ? "" : fmt::format(R"(<use href="#ground-{}"/>)", grounds_),
        svg_of(shapes.subspan(ground_.size())));
    for (const Sketch& inset : sketch.insets)
      svg += fmt::format(R"(<svg x="{}" y="{}" width="{}" height="{}">{}{}</svg>)", inset.corner.x,
                         inset.corner.y, inset.size.x, inset.size.y, under(inset),
                         svg_of(inset.shapes));
    svg += "</svg>";
    bytes_ += svg.size();
    return svg;
  }

 private:
  void share(const std::string& svg) {
    shared_ += svg;
    bytes_ += svg.size();
  }

  std::string under(const Sketch& sketch) {
    std::string svg = fmt::format(R"(<rect width="{}" height="{}" fill="#{:06x}"/>)", sketch.size.x,
                                  sketch.size.y, sketch.ground);
    if (sketch.backdrop.size() != 2) return svg;
    const auto [corner, opposite] = std::pair(sketch.backdrop[0], sketch.backdrop[1]);
    if (const auto jpeg = std::exchange(backdrop_, std::nullopt))
      share(fmt::format(
          R"(<image id="picture" width="1000" height="1000" preserveAspectRatio="none" href="data:image/jpeg;base64,{}"/>)",
          to_padded_base64(*jpeg)));
    return svg +
           fmt::format(R"svg(<use href="#picture" transform="translate({} {}) scale({} {})"/>)svg",
                       corner.x, corner.y, (opposite.x - corner.x) / 1000.0,
                       (opposite.y - corner.y) / 1000.0);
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
      close(*before_, "at its end");
      section_ = {lines.front().text};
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
        close(match, moment_of(lines.subspan(static_cast<std::size_t>(&line - lines.data()))));
        section_ = {line.text};
      } else {
        add_line(line);
      }
    }
    before_ = match;
  }

  std::string finish() {
    close(before_.value(), "at the end of the game", true);
    return contents_of(listed_) + sections_;
  }

 private:
  void add_line(const ReportLine& line) {
    body_ += fmt::format(R"(<p class="{}">{}</p>)", name_of(line.kind), html_escaped(line.text));
    const Weight weight = std::ranges::max(line.weights);
    // A side's own troubles weigh much with it, and little in the story of the game.
    const bool is_private =
        line.audience.includes(Viewer::first) != line.audience.includes(Viewer::second);
    if (line.kind == LineKind::outcome || is_private || weight < section_.weight) return;
    section_.lead = line.text;
    section_.weight = weight;
  }

  /// A map is of the position after a whole event, which may have run on past a heading, into
  /// `rest`.
  static std::string moment_of(std::span<const ReportLine> rest) {
    std::string_view heading;
    bool has_moved_on = false;
    for (const ReportLine& line : rest) {
      const Weight weight = std::ranges::max(line.weights);
      if (line.kind == LineKind::heading) {
        heading = line.text;
      } else if (line.audience.includes(Viewer::all_seeing)) {
        has_moved_on = has_moved_on || (weight != Weight::none && weight != Weight::routine);
      }
    }
    return has_moved_on ? fmt::format("at its end, with the first events of “{}”", heading)
                        : "at its end";
  }

  void add_orders(const Event& event, const Match& before) {
    if (event.kind != EventKind::orders) return;
    for (const Headquarters hq : info_->headquarters) {
      if (!event.orders.contains(info_->key_of(hq))) continue;
      const std::string& text = event.orders.at(info_->key_of(hq));
      const Checked<Order> order = before.recall(hq, text);
      const std::string& who =
          rank_of(hq) == 0 ? info_->sides[side_of(hq)].name : info_->about(hq)->name;
      orders_ += fmt::format(R"(<p class="order"><b>{}:</b> {}</p>)", html_escaped(who),
                             html_escaped(order ? order->words : text));
    }
  }

  /// With the moment that it is of. A turn that ended a battle or began one is shown on the map
  /// that it was played on.
  std::pair<Sketch, std::string> map_after(const Match& match, const std::string& moment,
                                           bool is_last) const {
    const auto now = match.position().seen_by(Viewer::all_seeing);
    Sketch map = now->map();
    if (!before_ || &match == &*before_) return {std::move(map), moment};
    const auto then = before_->position().seen_by(Viewer::all_seeing);
    if (auto field = now->last_battle(); field && !then->last_battle())
      return {std::move(*field), "at its end"};
    Sketch earlier = then->map();
    if (is_last || earlier.size.x == map.size.x) return {std::move(map), moment};
    return {std::move(earlier), "before its last orders"};
  }

  /// A map in which nothing has changed is not drawn again.
  std::string figure_for(const Match& match, const std::string& moment, bool is_last) {
    if (!is_last && !(is_played_ && maps_->has_room())) return "";
    const auto [map, when] = map_after(match, moment, is_last);
    if (!is_last && maps_->has_just_drawn(map)) return "";
    return fmt::format("<figure>{}<figcaption>{}, {}.</figcaption></figure>", maps_->draw(map),
                       html_escaped(section_.heading), html_escaped(when));
  }

  /// The story tells what came of the orders, so they are folded away unless there is none.
  void close(const Match& match, const std::string& moment, bool is_last = false) {
    const std::string figure = figure_for(match, moment, is_last);
    if (body_.empty() && orders_.empty() && figure.empty()) return;
    if (!orders_.empty())
      body_ += fmt::format("<details{}><summary>The orders</summary>{}</details>",
                           body_.empty() ? " open" : "", orders_);
    sections_ += fmt::format(
        R"(<section id="{}"><h2>{}</h2><a class="up" href="#contents">Contents</a>{}<div>{}</div></section>)"
        "\n",
        anchor_of(listed_.size()), html_escaped(section_.heading), figure, body_);
    listed_.push_back(section_);
    body_.clear();
    orders_.clear();
    is_played_ = false;
  }

  const RulesetInfo* info_;
  MapMaker* maps_;
  std::optional<Match> before_;
  std::string sections_;
  std::vector<Listed> listed_;
  Listed section_{"The start"};
  std::string body_;
  std::string orders_;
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
<p class="verdict"><b>{4}.</b> {5}</p><p>The fog is lifted here.</p></header>
<svg class="shared" aria-hidden="true"><defs>{6}</defs></svg>
{7}<footer>Umpired by Sealed Orders, under version {8} of the rules.</footer></article></body></html>
)",
      html_escaped(info.title), styles, html_escaped(players_in(game)),
      fmt::gmtime(game.charter->created_at),
      outcome.winner ? html_escaped(info.sides[*outcome.winner].name) + " victory" : "A draw",
      html_escaped(outcome.reason), maps.shared(), sections, info.rules_version);
}

}  // namespace sealed
