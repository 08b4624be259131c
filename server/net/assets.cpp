#include "net/assets.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "base/crypto.hpp"
#include "base/gzip.hpp"
#include "base/text.hpp"

namespace sealed::net {
namespace {

constexpr const char* front_page = "index.html";
constexpr std::string_view editions = "v/";

std::string_view content_type_of(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> types{{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json; charset=utf-8"},
      {".png", "image/png"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
  }};
  for (const auto& [extension, type] : types) {
    if (path.ends_with(extension)) return type;
  }
  throw std::logic_error(fmt::format("no content type is known for {}", path));
}

std::string short_hash(std::string_view text) {
  constexpr std::size_t bytes = 8;
  const Key hash = derive_key({text});
  return to_hex(std::span(hash).first(bytes));
}

}  // namespace

Asset::Asset(std::string_view path, std::string content)
    : content_(std::move(content)),
      gzipped_(gzip(content_)),
      content_type_(content_type_of(path)),
      tag_(fmt::format("\"{}\"", short_hash(content_))) {}

Response Asset::serve(const Request& request, bool for_good) const {
  // The tag is weak because it stands for both encodings.
  Response response{304,
                    "",
                    std::string(content_type_),
                    {{"Cache-Control", for_good ? "max-age=31536000, immutable" : "no-cache"},
                     {"ETag", "W/" + tag_},
                     {"Vary", "Accept-Encoding"}}};
  if (request.header("if-none-match").find(tag_) != std::string_view::npos) return response;
  const bool compress = request.accepts_gzip();
  response.status = 200;
  response.body = compress ? gzipped_ : content_;
  if (compress) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

Assets::Assets(std::initializer_list<EmbeddedFiles> folders) {
  for (const EmbeddedFiles files : folders) {
    for (const EmbeddedFile& file : files) {
      edition_ += short_hash(file.path) + short_hash(file.content);
      assets_.emplace(file.path, Asset(file.path, std::string(file.content)));
    }
  }
  edition_ = short_hash(edition_);
  for (const EmbeddedFiles files : folders) {
    const auto found = embedded_file(files, front_page);
    if (!found) continue;
    std::string page(*found);
    for (const std::string_view link : {" href=\"", " src=\""})
      page = replaced(std::move(page), link, fmt::format("{}{}{}/", link, editions, edition_));
    // What begins with "./" has an address that must never change.
    page = replaced(std::move(page), fmt::format("{}{}/./", editions, edition_), "");
    assets_.insert_or_assign(front_page, Asset(front_page, std::move(page)));
  }
}

std::optional<Response> Assets::serve(const Request& request) const {
  std::string_view path = std::string_view(request.path).substr(1);
  std::string_view edition;
  // A page that was open through an upgrade asks for the old edition, and is given the new.
  if (const auto end = path.find('/', editions.size());
      path.starts_with(editions) && end != std::string_view::npos) {
    edition = path.substr(editions.size(), end - editions.size());
    path.remove_prefix(end + 1);
  }
  const auto found = assets_.find(request.path == "/" ? front_page : path);
  if (found == assets_.end()) return std::nullopt;
  return found->second.serve(request, edition == edition_);
}

}  // namespace sealed::net
