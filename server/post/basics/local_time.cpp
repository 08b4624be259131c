#include "post/basics/local_time.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "post/basics/gmime.hpp"

namespace sealed::post {
namespace {

using Zone = std::unique_ptr<GTimeZone, decltype(&g_time_zone_unref)>;
using DateTime = std::unique_ptr<GDateTime, decltype(&g_date_time_unref)>;

/// GLib would take a path to any file.
Zone zone_named(const std::string& name) {
  constexpr std::size_t longest_name = 64;
  const bool plain = !name.empty() && name.size() <= longest_name &&
                     g_ascii_isalpha(name.front()) && std::ranges::all_of(name, [](char c) {
                       return g_ascii_isalnum(c) || c == '/' || c == '_' || c == '-' || c == '+';
                     });
  return {plain ? g_time_zone_new_identifier(name.c_str()) : nullptr, &g_time_zone_unref};
}

}  // namespace

bool is_time_zone(const std::string& name) { return zone_named(name) != nullptr; }

std::string in_local_words(const std::string& timestamp, const std::optional<std::string>& zone) {
  Zone local = zone_named(zone.value_or(""));
  if (!local) local.reset(g_time_zone_new_utc());
  const DateTime time(g_date_time_new_from_iso8601(timestamp.c_str(), nullptr), &g_date_time_unref);
  const DateTime there(g_date_time_to_timezone(time.get(), local.get()), &g_date_time_unref);
  return taken(g_date_time_format(there.get(), "%A %-d %B, %H:%M %Z"));
}

}  // namespace sealed::post
