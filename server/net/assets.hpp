#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/embedded.hpp"
#include "net/http.hpp"

namespace sealed::net {

/// A public answer that stays the same while the server runs, compressed once.
class Asset {
 public:
  /// The end of `path` gives the content type.
  Asset(std::string_view path, std::string content);

  /// Unless it is `for_good`, a browser must ask each time whether its copy still holds.
  Response serve(const Request& request, bool for_good = false) const;
  const std::string& content() const { return content_; }

 private:
  std::string content_;
  std::string gzipped_;
  std::string_view content_type_;
  std::string tag_;
};

/// The client's files, served from memory. The page names them below `v/EDITION/`, where the
/// edition is a hash of them all, so a browser may keep them for good and still sees an upgrade at
/// once.
class Assets {
 public:
  explicit Assets(std::initializer_list<EmbeddedFiles> folders);

  std::optional<Response> serve(const Request& request) const;
  /// Throws if there is no such file.
  const std::string& content_of(const std::string& path) const {
    return assets_.at(path).content();
  }

 private:
  std::string edition_;
  std::map<std::string, Asset, std::less<>> assets_;
};

}  // namespace sealed::net
