#include "net/assets.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "base/crypto.hpp"

namespace sealed::net {
namespace {

std::string_view content_type_of(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> types{{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json; charset=utf-8"},
      {".svg", "image/svg+xml"},
  }};
  for (const auto& [extension, type] : types) {
    if (path.ends_with(extension)) return type;
  }
  throw std::logic_error(fmt::format("no content type is known for {}", path));
}

}  // namespace

Assets::Assets(std::initializer_list<EmbeddedFiles> folders) {
  constexpr std::size_t tag_characters = 16;
  for (const EmbeddedFiles files : folders) {
    for (const EmbeddedFile& file : files) {
      assets_[fmt::format("/{}", file.path == "index.html" ? "" : file.path)] = {
          file.content, content_type_of(file.path),
          fmt::format("\"{}\"", sha256_hex(file.content).substr(0, tag_characters))};
    }
  }
}

std::optional<Response> Assets::serve(const Request& request) const {
  const auto found = assets_.find(request.path == "/index.html" ? "/" : request.path);
  if (found == assets_.end()) return std::nullopt;
  const Asset& asset = found->second;
  // A browser asks each time whether its copy is good, so an upgrade never mixes old and new files.
  const bool cached = request.header("if-none-match").find(asset.tag) != std::string_view::npos;
  return Response{cached ? 304 : 200,
                  std::string(cached ? "" : asset.content),
                  std::string(asset.content_type),
                  {{"Cache-Control", "no-cache"}, {"ETag", asset.tag}}};
}

}  // namespace sealed::net
