#include "base/json_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace sealed {
namespace {

/// The library's message without its "[json.exception...]" prefix or the input that it echoes.
std::string cause_of(const nlohmann::json::exception& error) {
  std::string_view message = error.what();
  if (const auto prefix = message.find("] "); prefix != std::string_view::npos) {
    message.remove_prefix(prefix + 2);
  }
  constexpr std::size_t longest = 200;
  return valid_utf8(message.substr(0, std::min(longest, message.find("; last read"))));
}

struct Extent {
  int depth = 0;
  std::size_t values = 1;
};

/// The library's own way to limit depth, a callback, takes time as the square of a list's length.
Extent extent_of(std::string_view text) {
  Extent extent;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') quoted = !quoted;
    if (c == '\\') ++at;
    if (quoted) continue;
    if (c == '[' || c == '{') extent.depth = std::max(extent.depth, ++depth);
    if (c == ']' || c == '}') --depth;
    if (c == ',' || c == '[' || c == '{') ++extent.values;
  }
  return extent;
}

}  // namespace

std::size_t Json::count_values(std::string_view text) { return extent_of(text).values; }

Json Json::parse(std::string_view text, Strangers strangers, int deepest) {
  if (extent_of(text).depth > deepest)
    throw JsonTooDeep(fmt::format("The JSON is nested more than {} levels deep.", deepest));
  try {
    return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text)), "", strangers};
  } catch (const nlohmann::json::exception& error) {
    throw JsonError(fmt::format("This is not valid JSON: {}.", cause_of(error)));
  }
}

bool Json::is_null() const { return node_->is_null(); }
bool Json::is_object() const { return node_->is_object(); }
bool Json::is_list() const { return node_->is_array(); }
bool Json::is_number() const { return node_->is_number(); }
std::size_t Json::size() const { return node_->size(); }
bool Json::is_string() const { return node_->is_string(); }
bool Json::is_boolean() const { return node_->is_boolean(); }
std::string Json::text() const { return node_->dump(); }

std::string Json::text_with(const std::string& key, const std::string& value) const {
  nlohmann::json changed = *node_;
  changed[key] = value;
  return changed.dump();
}

std::string Json::text_patched(const Json& patch) const {
  nlohmann::json changed = *node_;
  changed.merge_patch(*patch.node_);
  return changed.dump();
}

bool Json::boolean() const {
  if (!is_boolean()) fail("must be true or false");
  return node_->get<bool>();
}

std::int64_t Json::integer(std::int64_t least, std::int64_t most) const {
  if (!node_->is_number_integer()) fail("must be a whole number");
  const bool huge = node_->is_number_unsigned() &&
                    node_->get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max();
  const auto value = node_->get<std::int64_t>();
  if (huge || value < least || value > most) {
    fail(fmt::format("must be from {} to {}", least, most));
  }
  return value;
}

double Json::number() const {
  if (!is_number()) fail("must be a number");
  return node_->get<double>();
}

const std::string& Json::string() const {
  if (!is_string()) fail("must be a string");
  return node_->get_ref<const std::string&>();
}

std::vector<Json> Json::items() const {
  if (!node_->is_array()) fail("must be a list");
  std::vector<Json> items;
  for (const nlohmann::json& item : *node_) {
    items.push_back(Json({node_, &item}, fmt::format("{}[{}]", path_, items.size()), strangers_));
  }
  return items;
}

std::vector<std::string> Json::keys() const {
  if (!is_object()) fail("must be an object");
  std::vector<std::string> keys;
  for (const auto& member : node_->items()) keys.push_back(member.key());
  return keys;
}

std::optional<Json> Json::find(std::string_view key) const {
  if (!is_object()) fail("must be an object");
  const auto found = node_->find(key);
  if (found == node_->end()) return std::nullopt;
  return Json({node_, &*found}, path_to(key), strangers_);
}

void Json::check_keys(const std::vector<std::string_view>& known) const {
  if (!is_object()) fail("must be an object");
  if (strangers_ == Strangers::ignored) return;
  // Looking for slips is slow, and a message with more strangers than this was not typed.
  int patience = 32;
  for (const auto& [key, member] : node_->get_ref<const nlohmann::json::object_t&>()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    if (--patience < 0) return;
    std::vector<std::string> absent;
    for (const std::string_view each : known) {
      if (!node_->contains(each)) absent.emplace_back(each);
    }
    const std::string hint = absent.empty() ? "" : did_you_mean(key, absent);
    if (strangers_ == Strangers::refused || !hint.empty()) {
      throw JsonError(fmt::format("There is no field {}.{}", quoted_extract(path_to(key)), hint));
    }
  }
}

void Json::fail(std::string_view complaint) const {
  throw JsonError(
      fmt::format("{} {}.", path_.empty() ? "The JSON" : quoted_extract(path_), complaint));
}

void Json::fail_missing(std::string_view key) const {
  throw JsonError(fmt::format("{} is missing.", quoted_extract(path_to(key))));
}

void Json::fail_not_one_of(const std::vector<std::string>& names) const {
  fail(fmt::format("must be {}, not {}", list_in_words(names, "or"), quoted_extract(string())));
}

std::string Json::path_to(std::string_view key) const {
  return path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key);
}

}  // namespace sealed
