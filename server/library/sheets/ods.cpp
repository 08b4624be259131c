#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "library/sheets/formats.hpp"

namespace sealed {
namespace {

std::string text_of_paragraph(const XmlElement& paragraph) {
  std::string text;
  for (const XmlElement& part : paragraph.children()) {
    if (is_one_of(part.name(), {"s", "tab", "line-break"})) text += ' ';
    if (is_one_of(part.name(), {"span", "a"})) text += text_of_paragraph(part);
    if (part.name() == "text") text += part.text();
  }
  return text;
}

/// A number is as it is stored and not as it is shown, but for the noughts before hex 0409.
std::string text_of_ods_cell(const XmlElement& cell) {
  std::string shown;
  for (const XmlElement& part : cell.children()) {
    if (part.name() == "p") shown += (shown.empty() ? "" : "\n") + text_of_paragraph(part);
  }
  const std::string type = cell.attribute("value-type");
  if (type == "date") return cell.attribute("date-value").substr(0, 10);
  if (type == "boolean") return cell.attribute("boolean-value") == "true" ? "TRUE" : "FALSE";
  if (is_one_of(type, {"float", "currency"}) && !shown.starts_with('#'))
    return number_as_text(cell.attribute("value"),
                          shown.starts_with('0') && to_integer(shown) ? shown.size() : 1);
  return shown.empty() ? cell.attribute("string-value") : shown;
}

/// Rows and cells that are alike are written once, with a count. Returns that of the row.
std::size_t read_ods_row(const XmlElement& element, std::size_t row, SheetBuilder& sheet) {
  const std::size_t rows = element.count("number-rows-repeated", 1);
  std::size_t column = 0;
  for (const XmlElement& cell : element.children()) {
    if (!cell.name().ends_with("table-cell")) continue;
    const std::size_t end =
        std::min(column + cell.count("number-columns-repeated", 1), SheetBuilder::most_columns);
    // A merged cell may hide what was typed in those that it covers.
    const std::string text = cell.name() == "table-cell" ? text_of_ods_cell(cell) : "";
    for (; column < end && !text.empty(); ++column) {
      sheet.merge(row, column, cell.count("number-rows-spanned", 1));
      for (std::size_t copy = 0; copy < rows && !sheet.is_full(); ++copy)
        sheet.put(row + copy, column, text);
    }
    column = end;
  }
  return rows;
}

bool hides_a_sheet(const XmlElement& style) {
  return std::ranges::any_of(style.children(), [](const XmlElement& part) {
    return part.name() == "table-properties" && part.attribute("display") == "false";
  });
}

}  // namespace

void read_ods(ZippedXml& zip, const TakeSheet& take) {
  std::optional<SheetBuilder> sheet;
  std::set<std::string> hiding_styles;
  std::size_t row = 0;
  bool is_a_spreadsheet = false;
  zip.read("content.xml", {"style", "table-row"}, [&](const XmlElement& element) {
    is_a_spreadsheet = is_a_spreadsheet || element.name() == "spreadsheet";
    if (element.name() == "style" && hides_a_sheet(element))
      hiding_styles.insert(element.attribute("name"));
    if (element.name() == "table" && is_a_spreadsheet) {
      if (sheet) take(sheet->take());
      sheet.emplace(Sheet{.name = element.attribute("name"),
                          .hidden = hiding_styles.contains(element.attribute("style-name"))});
      row = 0;
    }
    if (element.name() == "table-row" && sheet && !sheet->is_full())
      row += read_ods_row(element, row, *sheet);
    return true;
  });
  if (sheet) take(sheet->take());
}

}  // namespace sealed
