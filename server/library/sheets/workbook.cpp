#include "library/sheets/workbook.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/text.hpp"
#include "library/sheets/formats.hpp"
#include "protocol/limits.hpp"

namespace sealed {
namespace {

std::size_t bytes_in(const Sheet& sheet) {
  std::size_t bytes = sheet.name.size() + sheet.rows.size() + sheet.merges.size() * sizeof(Merge);
  for (const Cells& row : sheet.rows) {
    for (const std::string& cell : row) bytes += cell.size() + 1;
  }
  return bytes;
}

}  // namespace

std::string number_as_text(std::string_view stored, std::size_t digits) {
  double value = 0;
  if (std::from_chars(stored.begin(), stored.end(), value).ptr != stored.end() || stored.empty())
    return std::string(stored);
  // Twelve figures leave out what a formula's rounding adds.
  const std::string text = fmt::format("{:0{}.12g}", value, digits);
  const std::size_t point = text.find('.');
  return point != std::string::npos && point + 4 == text.size() ? text + '0' : text;
}

bool is_a_workbook(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

Sheets read_workbook(std::string_view bytes) {
  std::vector<Sheet> sheets;
  std::size_t count = 0;
  std::size_t text = 0;
  const auto take = [&](Sheet sheet) {
    text += bytes_in(sheet);
    if (++count > limits::sheets || text > limits::workbook_text_bytes) {
      throw BadWorkbook(
          fmt::format("The workbook is over the limit of {} sheets or {} MiB of text. Copy the "
                      "armies to a workbook of their own.",
                      limits::sheets, limits::workbook_text_bytes / limits::mebibyte));
    }
    sheet.name = single_line(sheet.name);
    if (!sheet.rows.empty() || sheet.trouble) sheets.push_back(std::move(sheet));
  };
  try {
    ZippedXml zip(bytes);
    if (zip.has("content.xml")) {
      read_ods(zip, take);
    } else if (zip.has("_rels/.rels")) {
      read_xlsx(zip, take);
    }
  } catch (const BadWorkbook& error) {
    return std::string(error.what());
  }
  if (!sheets.empty()) return sheets;
  return std::string(count > 0 ? "Every sheet of the workbook is empty."
                               : "This file has no sheets that can be read. In your spreadsheet, "
                                 "save or export it as .xlsx, .ods or CSV.");
}

}  // namespace sealed
