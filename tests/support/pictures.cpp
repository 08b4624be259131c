#include "tests/support/pictures.hpp"

#include <cairo.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <ranges>

#include "post/out/picture.hpp"

namespace sealed {
namespace {

class Picture {
 public:
  explicit Picture(std::string_view png)
      : surface_(cairo_image_surface_create_from_png_stream(take_bytes, &png),
                 &cairo_surface_destroy) {}

  Point size() const {
    return {cairo_image_surface_get_width(surface_.get()),
            cairo_image_surface_get_height(surface_.get())};
  }

  /// Near enough, since thin strokes are blended with what is behind them.
  bool has(Colour colour, Point around, int reach) const {
    const Point whole = size();
    for (int y = std::max(0, around.y - reach); y < std::min(whole.y, around.y + reach); ++y) {
      for (int x = std::max(0, around.x - reach); x < std::min(whole.x, around.x + reach); ++x) {
        if (are_alike(at(x, y), colour)) return true;
      }
    }
    return false;
  }

 private:
  static cairo_status_t take_bytes(void* left, unsigned char* bytes, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(left);
    if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    return CAIRO_STATUS_SUCCESS;
  }

  static bool are_alike(Colour one, Colour other) {
    return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
      return std::abs(static_cast<int>((one >> shift) & 0xFFU) -
                      static_cast<int>((other >> shift) & 0xFFU)) < 32;
    });
  }

  Colour at(std::ptrdiff_t x, std::ptrdiff_t y) const {
    Colour pixel = 0;
    std::memcpy(&pixel,
                cairo_image_surface_get_data(surface_.get()) +
                    y * cairo_image_surface_get_stride(surface_.get()) + x * 4,
                4);
    return pixel;
  }

  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
};

bool covers(const Shape& box, Point point) {
  const std::vector<Point>& corners = box.points;
  return box.outline == Outline::polygon && corners.size() == 4 && point.x > corners[0].x &&
         point.x < corners[2].x && point.y > corners[0].y && point.y < corners[2].y;
}

}  // namespace

testing::AssertionResult is_drawn_whole(const Sketch& sketch) {
  const Picture picture(post::png_of(sketch));
  if (picture.size() != sketch.size) return testing::AssertionFailure() << "It is the wrong size.";
  constexpr int topmost = 20;
  for (const bool labels : {true, false}) {
    int all = 0;
    int found = 0;
    std::vector<const Shape*> above;
    for (const Shape& shape : sketch.shapes | std::views::reverse) {
      if (!shape.fill || (shape.outline == Outline::text) != labels || all == topmost) continue;
      // A counter in a cell stands on whatever is drawn there.
      const auto hides_it = [&](const Shape* other) { return covers(*other, shape.points.at(0)); };
      if (shape.sheer || std::ranges::any_of(above, hides_it)) continue;
      above.push_back(&shape);
      ++all;
      found += picture.has(*shape.fill, shape.points.at(0), std::max(shape.size, 12)) ? 1 : 0;
    }
    // Some lie under others, or off the edge.
    if (found * 4 <= all * 3)
      return testing::AssertionFailure()
             << found << " of " << all << (labels ? " labels" : " shapes") << " can be seen.";
  }
  return testing::AssertionSuccess();
}

}  // namespace sealed
