#include "referee/records/sketch_svg.hpp"

#include <fmt/core.h>
#include <cmath>
#include "base/text.hpp"

namespace sealed {

namespace {

std::string paint(std::optional<Colour> colour) {
  return colour ? fmt::format("#{:06x}", *colour) : "none";
}
std::string spot(Point point) { return fmt::format("{} {}", point.x, point.y); }
std::string halfway(Point one, Point other) {
  return spot({(one.x + other.x) / 2, (one.y + other.y) / 2});
}

std::string path_of(const Shape& shape) {
  const std::vector<Point>& points = shape.points;
  const bool is_blob = shape.outline == Outline::blob;
  const bool is_straight =
      shape.outline == Outline::polygon || shape.outline == Outline::line || points.size() < 3;
  std::string path = "M" + (is_blob ? halfway(points.back(), points[0]) : spot(points[0]));
  for (std::size_t at = is_blob ? 0 : 1; at < points.size(); ++at) {
    if (is_straight || (!is_blob && at + 1 == points.size())) {
      path += "L" + spot(points[at]);
    } else {
      path += fmt::format("Q{} {}", spot(points[at]),
                          halfway(points[at], points[(at + 1) % points.size()]));
    }
  }
  return is_blob || shape.outline == Outline::polygon ? path + "Z" : path;
}

std::string head_of(const Shape& arrow) {
  const Point tip = arrow.points.back();
  const Point before = arrow.points.at(arrow.points.size() - 2);
  constexpr double degrees_in_a_radian = 57.2958;
  return fmt::format(
      R"svg(<path d="M{0} 0L-{1} -{1}V{1}Z" fill="{2}" transform="translate({3}) rotate({4:.0f})"/>)svg",
      2 * arrow.width, arrow.width * 3 / 2, paint(arrow.stroke), spot(tip),
      std::atan2(tip.y - before.y, tip.x - before.x) * degrees_in_a_radian);
}

std::string element_for(const Shape& shape) {
  std::string style = fmt::format(R"(fill="{}")", paint(shape.fill));
  if (shape.sheer) style += R"( fill-opacity=".35")";
  if (shape.stroke)
    style += fmt::format(R"( stroke="{}" stroke-width="{}")", paint(shape.stroke), shape.width);
  if (shape.dashed) style += fmt::format(R"( stroke-dasharray="{}")", shape.width * 5 / 2);
  const auto [x, y] = shape.points.at(0);
  if (shape.outline == Outline::ellipse)
    return fmt::format(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}" {}/>)", x, y,
                       shape.points.at(1).x, shape.points.at(1).y, style);
  if (shape.outline == Outline::text)
    return fmt::format(
        R"(<text x="{}" y="{}" font-size="{}"{}{} {}>{}</text>)", x, y + shape.size * 35 / 100,
        shape.size, shape.bold ? R"( font-weight="bold")" : "",
        shape.italic ? R"( font-style="italic")" : "", style, html_escaped(shape.text));
  return fmt::format(R"(<path d="{}" {}/>)", path_of(shape), style) +
         (shape.outline == Outline::arrow ? head_of(shape) : "");
}

}  // namespace

std::string svg_of(std::span<const Shape> shapes) {
  std::string svg;
  for (const Shape& shape : shapes) svg += element_for(shape);
  return svg;
}

}  // namespace sealed
