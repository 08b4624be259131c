#include "imaging/picture.hpp"

#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cerrno>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>

namespace sealed::imaging {
namespace {

constexpr int thumbnail_side = 1600;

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
  std::int64_t most_pixels = std::numeric_limits<std::int64_t>::max();
  int longest_side = thumbnail_side;
  int width = 0;
  int height = 0;
};

void on_header(GdkPixbufLoader* loader, int width, int height, Decoding* decoding) {
  decoding->width = width;
  decoding->height = height;
  const int longest = std::max({width, height, decoding->longest_side});
  const bool goes_on = std::int64_t{width} * height <= decoding->most_pixels;
  const auto shrunk = [&](std::int64_t side) {
    return goes_on ? std::max(1, static_cast<int>(side * decoding->longest_side / longest)) : 0;
  };
  // A size of nothing stops the loader.
  gdk_pixbuf_loader_set_size(loader, shrunk(width), shrunk(height));
}

/// Null if it is damaged, or was not to be decoded.
Owned<GdkPixbuf> decode(std::string_view bytes, const char* format, Decoding& decoding) {
  const Owned<GdkPixbufLoader> loader(gdk_pixbuf_loader_new_with_type(format, nullptr));
  if (!loader) throw std::runtime_error(fmt::format("gdk-pixbuf has no loader for {}", format));
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(on_header), &decoding);
  errno = 0;
  const bool written =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  GdkPixbuf* pixbuf = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  // The loaders report a lack of memory as they do damage, or not at all.
  if (pixbuf == nullptr && errno == ENOMEM) throw std::bad_alloc();
  return Owned<GdkPixbuf>(pixbuf == nullptr ? nullptr : g_object_ref(pixbuf));
}

/// Only the pixels are written, whatever else the decoder found.
std::string encode(GdkPixbuf* pixbuf, const char* format, const char* option, const char* value) {
  char* bytes = nullptr;
  gsize size = 0;
  if (gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, format, nullptr, option, value, nullptr) ==
      0)
    throw std::bad_alloc();
  const std::unique_ptr<char, decltype(&g_free)> owned(bytes, &g_free);
  return {bytes, size};
}

std::string as_jpeg(GdkPixbuf* pixbuf, const char* quality = "85") {
  return encode(pixbuf, "jpeg", "quality", quality);
}

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1A\n"); }
const char* format_of(std::string_view bytes) { return is_png(bytes) ? "png" : "jpeg"; }

/// Browsers heed it only if it comes before the pixels.
std::string_view exif_in_png(std::string_view png) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t frame = 12;
  for (std::size_t at = signature; at + frame <= png.size() && png.substr(at + 4, 4) != "IDAT";) {
    std::size_t length = 0;
    for (const char byte : png.substr(at, 4)) length = length << 8U | static_cast<guchar>(byte);
    if (png.substr(at + 4, 4) == "eXIf") return png.substr(at + 8, length);
    at += frame + length;
  }
  return {};
}

/// gdk-pixbuf reads EXIF only in a JPEG, so a PNG's is shown to it in one of a single pixel.
void take_orientation(std::string_view exif, GdkPixbuf* pixbuf) {
  constexpr std::size_t most_in_a_segment = 65'000;
  const std::string segment = std::string("Exif\0\0", 6).append(exif.substr(0, most_in_a_segment));
  const std::size_t length = segment.size() + 2;
  const std::string marker{'\xFF', '\xE1', static_cast<char>(length >> 8U),
                           static_cast<char>(length)};
  Decoding decoding;
  const auto carrier = decode(jpeg_of({1, 1, {0}}).insert(2, marker + segment), "jpeg", decoding);
  if (carrier) gdk_pixbuf_copy_options(carrier.get(), pixbuf);
}

/// As a browser shows it, and so too the size in `decoding`. Null as for `decode`.
Owned<GdkPixbuf> decode_upright(std::string_view bytes, Decoding& decoding) {
  const auto stored = decode(bytes, format_of(bytes), decoding);
  if (!stored) return nullptr;
  if (const auto exif = is_png(bytes) ? exif_in_png(bytes) : ""; !exif.empty())
    take_orientation(exif, stored.get());
  const char* orientation = gdk_pixbuf_get_option(stored.get(), "orientation");
  const std::string_view code = orientation == nullptr ? "1" : orientation;
  // These four lie on their sides.
  if (code >= "5" && code <= "8") std::swap(decoding.width, decoding.height);
  return made(gdk_pixbuf_apply_embedded_orientation(stored.get()));
}

Owned<GdkPixbuf> on_white(Owned<GdkPixbuf> pixbuf) {
  constexpr guint32 white = 0xFFFFFF;
  if (gdk_pixbuf_get_has_alpha(pixbuf.get()) == 0) return pixbuf;
  return made(gdk_pixbuf_composite_color_simple(pixbuf.get(), gdk_pixbuf_get_width(pixbuf.get()),
                                                gdk_pixbuf_get_height(pixbuf.get()),
                                                GDK_INTERP_NEAREST, 255, 8, white, white));
}

std::size_t area_of(const Pixels& pixels) {
  return static_cast<std::size_t>(std::int64_t{pixels.width} * pixels.height);
}

std::span<guchar> row_of(GdkPixbuf* pixbuf, int row) {
  return {gdk_pixbuf_get_pixels(pixbuf) + std::ptrdiff_t{row} * gdk_pixbuf_get_rowstride(pixbuf),
          static_cast<std::size_t>(std::int64_t{gdk_pixbuf_get_n_channels(pixbuf)} *
                                   gdk_pixbuf_get_width(pixbuf))};
}

Pixels pixels_in(const Owned<GdkPixbuf>& pixbuf) {
  Pixels pixels{gdk_pixbuf_get_width(pixbuf.get()), gdk_pixbuf_get_height(pixbuf.get())};
  pixels.colours.reserve(area_of(pixels));
  const auto step = static_cast<std::size_t>(gdk_pixbuf_get_n_channels(pixbuf.get()));
  for (int y = 0; y < pixels.height; ++y) {
    for (auto row = row_of(pixbuf.get(), y); !row.empty(); row = row.subspan(step))
      pixels.colours.push_back(std::uint32_t{row[0]} << 16U | std::uint32_t{row[1]} << 8U | row[2]);
  }
  return pixels;
}

/// All from the first scan on. The segments before it may hold a whole thumbnail.
std::string_view scans_of(std::string_view jpeg) {
  for (auto at = jpeg.find('\xFF', 2); at < jpeg.size() - 3; at = jpeg.find('\xFF', at)) {
    const auto byte = [&](std::size_t offset) -> std::size_t {
      return static_cast<guchar>(jpeg[at + offset]);
    };
    if (byte(1) == 0xDA) return jpeg.substr(at);
    at += byte(1) == 0xFF || byte(1) == 0 ? 1 : 2 + (byte(2) << 8U | byte(3));
  }
  return {};
}

/// The loader takes a picture that stops halfway for a whole one. And a progressive JPEG is decoded
/// again for each scan, of which a file can have thousands in a few kilobytes. Encoders write ten.
bool is_whole(std::string_view bytes) {
  if (is_png(bytes)) return bytes.rfind("IEND") != std::string_view::npos;
  std::string_view jpeg = scans_of(bytes);
  const auto end = jpeg.find("\xFF\xD9");
  if (end == std::string_view::npos) return false;
  jpeg = jpeg.substr(0, end);
  constexpr int most_scans = 100;
  // Every scan's marker is followed by a length of under 256.
  constexpr std::string_view start_of_scan("\xFF\xDA\0", 3);
  int scans = 0;
  for (auto at = jpeg.find(start_of_scan); at != std::string_view::npos;
       at = jpeg.find(start_of_scan, at + 1))
    ++scans;
  return scans <= most_scans;
}

}  // namespace

Result<Picture, std::string> examine(std::string_view bytes, std::int64_t most_pixels) {
  if (!is_png(bytes) && !bytes.starts_with("\xFF\xD8\xFF"))
    return std::string("is not a PNG or a JPEG. Save it as one of those.");
  const std::string damaged = "is damaged, or cut short. Save it again.";
  if (!is_whole(bytes)) return damaged;
  Decoding decoding{most_pixels};
  Owned<GdkPixbuf> pixbuf = decode_upright(bytes, decoding);
  if (std::int64_t{decoding.width} * decoding.height > most_pixels) {
    return fmt::format("is {} by {} pixels, and the limit is {} megapixels. Make it smaller.",
                       decoding.width, decoding.height, most_pixels / 1'000'000);
  }
  if (!pixbuf) return damaged;
  return Picture{fmt::format("image/{}", format_of(bytes)), decoding.width, decoding.height,
                 pixels_in(on_white(std::move(pixbuf)))};
}

PlainCopy plain_copy(std::string_view bytes, std::size_t most_bytes) {
  Decoding decoding{.longest_side = std::numeric_limits<int>::max()};
  // It is sound, so only a lack of memory can stop its being decoded.
  auto pixbuf = made(decode_upright(bytes, decoding).release());
  if (is_png(bytes)) {
    std::string png = encode(pixbuf.get(), "png", "compression", "6");
    if (png.size() <= most_bytes) return {"image/png", std::move(png)};
  }
  pixbuf = on_white(std::move(pixbuf));
  std::string jpeg;
  for (const char* quality : {"90", "75", "50", "20", "1"}) {
    jpeg = as_jpeg(pixbuf.get(), quality);
    if (jpeg.size() <= most_bytes) break;
  }
  return {"image/jpeg", std::move(jpeg)};
}

Pixels pixels_of(std::string_view jpeg) {
  Decoding decoding;
  return pixels_in(made(decode(jpeg, "jpeg", decoding).release()));
}

std::string jpeg_of(const Pixels& pixels) {
  if (pixels.colours.size() != area_of(pixels)) throw std::invalid_argument("pixels are missing");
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
