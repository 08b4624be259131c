#include "referee/log.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <iterator>

namespace sealed {

std::vector<LogLine> lines_for(Viewer viewer, const std::vector<Entry>& entries, int last_number) {
  std::vector<LogLine> lines;
  for (const Entry& entry : entries) {
    if (entry.to.includes(viewer)) lines.push_back({0, entry.kind, entry.text, entry.by, entry.at});
  }
  int number = last_number - static_cast<int>(lines.size());
  for (LogLine& line : lines) line.n = ++number;
  return lines;
}

std::vector<LogLine> read_log(storage::Reader& reader, const Table& table, Viewer viewer,
                              int since) {
  if (since >= table.books.lines[viewer]) return {};
  std::vector<Entry> entries;
  for (const auto& row : reader.numbered<storage::ReportRow>(table.id(), table.books.reports)) {
    std::ranges::move(from_json<std::vector<Entry>>(row.lines), std::back_inserter(entries));
  }
  std::vector<LogLine> lines = lines_for(viewer, entries, table.books.lines[viewer]);
  std::erase_if(lines, [&](const LogLine& line) { return line.n <= since; });
  return lines;
}

std::string timestamp(Time time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace sealed
