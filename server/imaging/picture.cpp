#include "imaging/picture.hpp"

#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <new>
#include <span>
#include <stdexcept>

namespace sealed::imaging {
namespace {

constexpr int thumbnail_side = 1600;
/// The most that a decoder holds, which is for a progressive JPEG.
constexpr std::size_t bytes_for_a_pixel = 8;

struct Unref {
  void operator()(void* object) const { g_object_unref(object); }
};

template <class T>
using Owned = std::unique_ptr<T, Unref>;

Owned<GdkPixbuf> made(GdkPixbuf* pixbuf) {
  if (pixbuf == nullptr) throw std::bad_alloc();
  return Owned<GdkPixbuf>(pixbuf);
}

struct Decoding {
  /// Given the size in the header, it says whether to go on.
  std::function<bool(std::int64_t)> may_decode;
  int width = 0;
  int height = 0;
};

void on_header(GdkPixbufLoader* loader, int width, int height, Decoding* decoding) {
  decoding->width = width;
  decoding->height = height;
  const int longest = std::max({width, height, thumbnail_side});
  const bool goes_on = decoding->may_decode(std::int64_t{width} * height);
  const auto shrunk = [&](std::int64_t side) {
    return goes_on ? std::max(1, static_cast<int>(side * thumbnail_side / longest)) : 0;
  };
  // A size of nothing stops the loader.
  gdk_pixbuf_loader_set_size(loader, shrunk(width), shrunk(height));
}

/// No larger than a thumbnail. Null if it is damaged, or was not to be decoded.
Owned<GdkPixbuf> decode(std::string_view bytes, const char* format, Decoding& decoding) {
  const Owned<GdkPixbufLoader> loader(gdk_pixbuf_loader_new_with_type(format, nullptr));
  if (!loader) throw std::runtime_error(fmt::format("gdk-pixbuf has no loader for {}", format));
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(on_header), &decoding);
  const bool written =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  GdkPixbuf* pixbuf = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  return Owned<GdkPixbuf>(pixbuf == nullptr ? nullptr : g_object_ref(pixbuf));
}

std::string as_jpeg(GdkPixbuf* pixbuf) {
  char* bytes = nullptr;
  gsize size = 0;
  if (gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, "jpeg", nullptr, "quality", "85", nullptr) ==
      0)
    throw std::runtime_error("a JPEG could not be written");
  const std::unique_ptr<char, decltype(&g_free)> owned(bytes, &g_free);
  return {bytes, size};
}

Owned<GdkPixbuf> upright_on_white(GdkPixbuf* pixbuf) {
  constexpr guint32 white = 0xFFFFFF;
  const auto upright = made(gdk_pixbuf_apply_embedded_orientation(pixbuf));
  return made(gdk_pixbuf_composite_color_simple(upright.get(), gdk_pixbuf_get_width(upright.get()),
                                                gdk_pixbuf_get_height(upright.get()),
                                                GDK_INTERP_NEAREST, 255, 8, white, white));
}

/// Three bytes to a pixel.
std::span<guchar> row_of(GdkPixbuf* pixbuf, int row) {
  return {gdk_pixbuf_get_pixels(pixbuf) + std::ptrdiff_t{row} * gdk_pixbuf_get_rowstride(pixbuf),
          3 * static_cast<std::size_t>(gdk_pixbuf_get_width(pixbuf))};
}

/// A progressive JPEG is decoded again for each scan, and a file can have thousands in a few
/// kilobytes. Encoders write about ten.
bool has_too_many_scans(std::string_view jpeg) {
  constexpr int most_scans = 100;
  // Every scan's marker is followed by a length of under 256.
  constexpr std::string_view start_of_scan("\xFF\xDA\0", 3);
  int scans = 0;
  for (auto at = jpeg.find(start_of_scan); at != std::string_view::npos;
       at = jpeg.find(start_of_scan, at + 1))
    ++scans;
  return scans > most_scans;
}

}  // namespace

Result<Picture, std::string> examine(std::string_view bytes, const PictureLimits& limits) {
  const bool is_png = bytes.starts_with("\x89PNG\r\n\x1A\n");
  if (!is_png && !bytes.starts_with("\xFF\xD8\xFF"))
    return std::string("is not a PNG or a JPEG. Save it as one of those.");
  const std::string damaged = "is damaged, or cut short. Save it again.";
  // The loader takes a PNG that stops halfway for a whole one.
  if (is_png ? bytes.rfind("IEND") == std::string_view::npos : has_too_many_scans(bytes))
    return damaged;

  // The largest takes some hundreds of megabytes.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  bool has_room = true;
  Decoding decoding{[&](std::int64_t pixels) {
    if (pixels > limits.pixels) return false;
    return has_room = limits.has_room_for(static_cast<std::size_t>(pixels) * bytes_for_a_pixel);
  }};
  const char* format = is_png ? "png" : "jpeg";
  const Owned<GdkPixbuf> pixbuf = decode(bytes, format, decoding);
  if (!has_room) throw std::bad_alloc();
  if (std::int64_t{decoding.width} * decoding.height > limits.pixels) {
    return fmt::format("is {} by {} pixels, and the limit is {} megapixels. Make it smaller.",
                       decoding.width, decoding.height, limits.pixels / 1'000'000);
  }
  if (!pixbuf) return damaged;
  const auto thumbnail = upright_on_white(pixbuf.get());
  if (gdk_pixbuf_get_width(thumbnail.get()) != gdk_pixbuf_get_width(pixbuf.get()))
    std::swap(decoding.width, decoding.height);
  return Picture{fmt::format("image/{}", format), decoding.width, decoding.height,
                 as_jpeg(thumbnail.get())};
}

Pixels pixels_of(std::string_view jpeg) {
  Decoding decoding{[](std::int64_t) { return true; }};
  const auto pixbuf = made(decode(jpeg, "jpeg", decoding).release());
  Pixels pixels{gdk_pixbuf_get_width(pixbuf.get()), gdk_pixbuf_get_height(pixbuf.get())};
  for (int y = 0; y < pixels.height; ++y) {
    for (auto row = row_of(pixbuf.get(), y); !row.empty(); row = row.subspan(3))
      pixels.colours.push_back(std::uint32_t{row[0]} << 16U | std::uint32_t{row[1]} << 8U | row[2]);
  }
  return pixels;
}

std::string jpeg_of(const Pixels& pixels) {
  const auto pixbuf = made(gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, pixels.width, pixels.height));
  auto colour = pixels.colours.begin();
  for (int y = 0; y < pixels.height; ++y) {
    for (auto row = row_of(pixbuf.get(), y); !row.empty(); row = row.subspan(3), ++colour) {
      for (const unsigned channel : {0U, 1U, 2U})
        row[channel] = static_cast<guchar>(*colour >> (16 - 8 * channel));
    }
  }
  return as_jpeg(pixbuf.get());
}

}  // namespace sealed::imaging
