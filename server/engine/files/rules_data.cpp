#include "engine/files/rules_data.hpp"

#include <fmt/core.h>

namespace sealed {

RulesData::RulesData(std::initializer_list<EmbeddedFiles> folders, int version)
    : version_(version) {
  for (const EmbeddedFiles folder : folders)
    files_.insert(files_.end(), folder.begin(), folder.end());
}

std::string RulesData::text(std::string_view name) const {
  std::string json(embedded_file(files_, name).value());
  for (int version = 2; version <= version_; ++version) {
    if (const auto patch = embedded_file(files_, fmt::format("v{}/{}", version, name)))
      json = Json::parse(json).text_patched(Json::parse(*patch));
  }
  return json;
}

}  // namespace sealed
