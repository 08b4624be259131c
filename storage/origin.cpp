#include "storage/origin.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed::storage {

std::vector<std::string> Origin::devices() const {
  std::vector<std::string> all;
  for (const std::string_view id : split(ids, " ")) {
    if (!id.empty()) all.emplace_back(id);
  }
  return all;
}

bool Origin::has(std::string_view device) const {
  return std::ranges::count(devices(), device) > 0;
}

Origin Origin::operator|(const Origin& other) const {
  Origin both = *this;
  for (const std::string& device : other.devices()) {
    if (!has(device)) both.ids += (both.empty() ? "" : " ") + device;
  }
  return both;
}

Origin Origin::without(std::string_view device) const {
  Origin rest;
  for (const std::string& each : devices()) {
    if (each != device) rest = rest | Origin{each};
  }
  return rest;
}

}  // namespace sealed::storage
