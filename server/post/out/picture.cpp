#include "post/out/picture.hpp"

#include <cairo.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>

#include "imaging/picture.hpp"

namespace sealed::post {
namespace {

struct Place {
  double x;
  double y;
};

Place between(Point from, Point to) { return {(from.x + to.x) / 2.0, (from.y + to.y) / 2.0}; }
Place exactly(Point point) { return between(point, point); }

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// It draws from, or into, the pixels themselves.
Surface surface_on(imaging::Pixels& pixels) {
  return {cairo_image_surface_create_for_data(
              reinterpret_cast<unsigned char*>(pixels.colours.data()), CAIRO_FORMAT_RGB24,
              pixels.width, pixels.height, 4 * pixels.width),
          &cairo_surface_destroy};
}

class Painter {
 public:
  explicit Painter(cairo_surface_t* surface)
      : owned_(cairo_create(surface), &cairo_destroy), pen_(owned_.get()) {
    cairo_set_line_join(pen_, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(pen_, CAIRO_LINE_CAP_ROUND);
  }

  void paint(const Sketch& sketch, imaging::Pixels* backdrop) {
    cairo_save(pen_);
    cairo_new_path(pen_);
    cairo_translate(pen_, sketch.corner.x, sketch.corner.y);
    cairo_rectangle(pen_, 0, 0, sketch.size.x, sketch.size.y);
    cairo_clip(pen_);
    dip(sketch.ground);
    cairo_paint(pen_);
    if (backdrop != nullptr) lay(*backdrop, sketch.backdrop.at(0), sketch.backdrop.at(1));
    for (const Shape& shape : sketch.shapes) paint(shape);
    for (const Sketch& inset : sketch.insets) paint(inset, backdrop);
    cairo_restore(pen_);
  }

 private:
  void lay(imaging::Pixels& picture, Point corner, Point opposite) {
    cairo_save(pen_);
    cairo_translate(pen_, corner.x, corner.y);
    cairo_scale(pen_, std::max(1.0, 1.0 * opposite.x - corner.x) / picture.width,
                std::max(1.0, 1.0 * opposite.y - corner.y) / picture.height);
    cairo_set_source_surface(pen_, surface_on(picture).get(), 0, 0);
    cairo_paint(pen_);
    cairo_restore(pen_);
  }

  void paint(const Shape& shape) {
    cairo_new_path(pen_);
    trace(shape);
    const double dash = 2.5 * shape.width;
    cairo_set_dash(pen_, &dash, shape.dashed ? 1 : 0, 0);
    cairo_set_line_width(pen_, shape.width);
    const bool halo = shape.outline == Outline::text;
    if (halo) stroke(shape);
    if (shape.fill) {
      dip(*shape.fill, shape.sheer ? 0.35 : 1);
      cairo_fill_preserve(pen_);
    }
    if (!halo) stroke(shape);
    if (shape.outline == Outline::arrow) paint_arrowhead(shape);
  }

  void dip(Colour colour, double opacity = 1) {
    const auto channel = [&](unsigned shift) { return ((colour >> shift) & 0xFFU) / 255.0; };
    cairo_set_source_rgba(pen_, channel(16), channel(8), channel(0), opacity);
  }

  void stroke(const Shape& shape) {
    if (!shape.stroke) return;
    dip(*shape.stroke);
    cairo_stroke_preserve(pen_);
  }

  void go_to(Place place) { cairo_line_to(pen_, place.x, place.y); }

  /// A quadratic curve, as the cubic that Cairo takes.
  void bend(Point corner, Place end) {
    Place start{};
    cairo_get_current_point(pen_, &start.x, &start.y);
    cairo_curve_to(pen_, (start.x + 2 * corner.x) / 3, (start.y + 2 * corner.y) / 3,
                   (end.x + 2 * corner.x) / 3, (end.y + 2 * corner.y) / 3, end.x, end.y);
  }

  void trace(const Shape& shape) {
    const std::vector<Point>& points = shape.points;
    const std::size_t count = points.size();
    switch (shape.outline) {
      case Outline::text: return trace_text(shape);
      case Outline::ellipse: return trace_ellipse(points.at(0), points.at(1));
      case Outline::polygon:
      case Outline::line:
        for (const Point point : points) go_to(exactly(point));
        break;
      case Outline::blob:
        go_to(between(points.at(count - 1), points[0]));
        for (std::size_t i = 0; i < count; ++i)
          bend(points[i], between(points[i], points[(i + 1) % count]));
        break;
      case Outline::curve:
      case Outline::arrow:
        go_to(exactly(points.at(0)));
        for (std::size_t i = 1; i + 1 < count; ++i)
          bend(points[i],
               i + 2 == count ? exactly(points.back()) : between(points[i], points[i + 1]));
        go_to(exactly(points.back()));
    }
    if (shape.outline == Outline::polygon || shape.outline == Outline::blob) cairo_close_path(pen_);
  }

  void trace_ellipse(Point centre, Point radii) {
    cairo_save(pen_);
    cairo_translate(pen_, centre.x, centre.y);
    cairo_scale(pen_, radii.x, radii.y);
    cairo_arc(pen_, 0, 0, 1, 0, 2 * std::numbers::pi);
    cairo_restore(pen_);
  }

  void trace_text(const Shape& shape) {
    cairo_select_font_face(pen_, "serif",
                           shape.italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                           shape.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(pen_, shape.size);
    cairo_text_extents_t extents{};
    cairo_text_extents(pen_, shape.text.c_str(), &extents);
    const double room = shape.points.size() > 1 ? shape.points[1].x : extents.x_advance;
    cairo_save(pen_);
    cairo_translate(pen_, shape.points.at(0).x, shape.points[0].y + shape.size * 0.35);
    if (extents.x_advance > room) cairo_scale(pen_, room / extents.x_advance, 1);
    cairo_move_to(pen_, -extents.x_advance / 2, 0);
    cairo_text_path(pen_, shape.text.c_str());
    cairo_restore(pen_);
  }

  void paint_arrowhead(const Shape& shape) {
    const Point tip = shape.points.back();
    const Point from = shape.points.at(shape.points.size() - 2);
    cairo_save(pen_);
    cairo_new_path(pen_);
    cairo_translate(pen_, tip.x, tip.y);
    cairo_rotate(pen_, std::atan2(tip.y - from.y, tip.x - from.x));
    cairo_scale(pen_, shape.width, shape.width);
    for (const Place corner : {Place{2, 0}, Place{-1, 1.7}, Place{-1, -1.7}}) go_to(corner);
    cairo_fill(pen_);
    cairo_restore(pen_);
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owned_;
  cairo_t* pen_;
};

cairo_status_t append_bytes(void* png, const unsigned char* bytes, unsigned size) {
  static_cast<std::string*>(png)->append(reinterpret_cast<const char*>(bytes), size);
  return CAIRO_STATUS_SUCCESS;
}

imaging::Pixels painted(const Sketch& sketch, std::string_view backdrop) {
  imaging::Pixels pixels{sketch.size.x, sketch.size.y};
  pixels.colours.resize(static_cast<std::size_t>(pixels.width) *
                        static_cast<std::size_t>(pixels.height));
  const Surface surface = surface_on(pixels);
  imaging::Pixels picture = backdrop.empty() ? imaging::Pixels{} : imaging::pixels_of(backdrop);
  Painter(surface.get()).paint(sketch, backdrop.empty() ? nullptr : &picture);
  cairo_surface_finish(surface.get());
  return pixels;
}

}  // namespace

std::string jpeg_of(const Sketch& sketch, std::string_view backdrop) {
  return imaging::jpeg_of(painted(sketch, backdrop));
}

std::string png_of(const Sketch& sketch) {
  imaging::Pixels pixels = painted(sketch, "");
  const Surface surface = surface_on(pixels);
  std::string png;
  const cairo_status_t status =
      cairo_surface_write_to_png_stream(surface.get(), append_bytes, &png);
  if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
  return png;
}

}  // namespace sealed::post
