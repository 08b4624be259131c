#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/embedded.hpp"
#include "net/http.hpp"

namespace sealed::net {

/// The client's files, served from memory.
class Assets {
 public:
  explicit Assets(std::initializer_list<EmbeddedFiles> folders);

  std::optional<Response> serve(const Request& request) const;

 private:
  struct Asset {
    std::string_view content;
    std::string_view content_type;
    std::string tag;
  };
  std::map<std::string, Asset, std::less<>> assets_;
};

}  // namespace sealed::net
