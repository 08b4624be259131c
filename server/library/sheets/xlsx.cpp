#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <regex>

#include "base/text.hpp"
#include "library/sheets/formats.hpp"

namespace sealed {
namespace {

/// A file that another refers to.
struct Relation {
  std::string type;
  std::string file;
};

std::map<std::string, Relation> relations_of(ZippedXml& zip, const std::string& file) {
  const std::string folder = file.substr(0, file.rfind('/') + 1);
  std::map<std::string, Relation> relations;
  zip.read(fmt::format("{}_rels/{}.rels", folder, file.substr(folder.size())), {},
           [&](const XmlElement& element) {
             const std::string type = element.attribute("Type");
             const std::string target = element.attribute("Target");
             relations[element.attribute("Id")] = {
                 type.substr(type.rfind('/') + 1),
                 target.starts_with('/') ? target.substr(1) : folder + target};
             return true;
           });
  return relations;
}

/// Less any guide to its pronunciation.
std::string text_of_runs(const XmlElement& element) {
  std::string text;
  for (const XmlElement& child : element.children()) {
    if (child.name() == "t") text += replaced(child.text(), "_x000D_", "");
    if (child.name() == "r") text += text_of_runs(child);
  }
  return text;
}

struct Address {
  std::size_t row = 0;
  std::size_t column = 0;
};

std::optional<Address> address_in(std::string_view name) {
  const std::size_t letters = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const int row = letters > 0 && letters <= 3 ? to_integer(name.substr(letters)).value_or(0) : 0;
  if (row < 1) return std::nullopt;
  std::size_t column = 0;
  for (const char letter : name.substr(0, letters))
    column = 26 * column + static_cast<std::size_t>(letter - 'A' + 1);
  return Address{static_cast<std::size_t>(row - 1), column - 1};
}

/// What matters of a number's format: hex 0409 is kept as 409, and a date as a count of days.
struct NumberFormat {
  std::size_t digits = 1;
  bool is_a_date = false;
};

NumberFormat format_coded(const std::string& code) {
  static const std::regex literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
  constexpr std::size_t longest = 60;
  const std::string bare = std::regex_replace(fold(code.substr(0, longest)), literal, "");
  return {bare.find_first_not_of('0') == std::string::npos ? bare.size() : 1,
          bare.find_first_of("dy") != std::string::npos};
}

class XlsxReader {
 public:
  explicit XlsxReader(ZippedXml& zip) : zip_(&zip) {}

  void read(const std::string& workbook, const TakeSheet& take) {
    const auto relations = relations_of(*zip_, workbook);
    for (const auto& [id, relation] : relations) {
      if (relation.type == "sharedStrings" && zip_->has(relation.file)) read_strings(relation.file);
      if (relation.type == "styles" && zip_->has(relation.file)) read_formats(relation.file);
    }
    zip_->read(workbook, {}, [&](const XmlElement& element) {
      if (element.name() == "workbookPr")
        counts_from_1904_ = is_one_of(element.attribute("date1904"), {"1", "true"});
      const auto found = relations.find(element.attribute("id"));
      if (element.name() == "sheet" && found != relations.end() &&
          found->second.type == "worksheet")
        take(read_sheet(found->second.file,
                        {.name = element.attribute("name"),
                         .hidden = !is_one_of(element.attribute("state"), {"", "visible"})}));
      return true;
    });
  }

 private:
  void read_strings(const std::string& file) {
    zip_->read(file, {"si"}, [&](const XmlElement& element) {
      if (element.name() == "si") strings_.push_back(text_of_runs(element));
      return true;
    });
  }

  void read_formats(const std::string& file) {
    std::map<std::size_t, NumberFormat> by_id;
    for (const std::size_t built_in : {14U, 15U, 16U, 17U, 22U}) by_id[built_in].is_a_date = true;
    zip_->read(file, {"numFmts", "cellXfs"}, [&](const XmlElement& list) {
      if (!is_one_of(list.name(), {"numFmts", "cellXfs"})) return true;
      for (const XmlElement& each : list.children()) {
        if (each.name() == "numFmt")
          by_id[each.count("numFmtId", 0)] = format_coded(each.attribute("formatCode"));
        if (each.name() == "xf") formats_.push_back(by_id[each.count("numFmtId", 0)]);
      }
      return true;
    });
  }

  std::string number(const std::string& stored, std::size_t style) const {
    using namespace std::chrono;
    const NumberFormat format = style < formats_.size() ? formats_[style] : NumberFormat{};
    const auto count = to_integer(stored.substr(0, std::min<std::size_t>(stored.find('.'), 7)));
    if (!format.is_a_date || !count) return number_as_text(stored, format.digits);
    const year_month_day date =
        sys_days(counts_from_1904_ ? 1904y / 1 / 1 : 1899y / 12 / 30) + days(*count);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  }

  std::string text_of(const XmlElement& cell) const {
    const std::string type = cell.attribute("t");
    std::string value;
    bool has_a_formula = false;
    for (const XmlElement& part : cell.children()) {
      if (part.name() == "is") return text_of_runs(part);
      if (part.name() == "v") value = part.text();
      has_a_formula = has_a_formula || part.name() == "f";
    }
    // A program that is no spreadsheet may write a formula without working it out.
    if (value.empty()) return has_a_formula && type != "str" ? "#UNCALCULATED" : "";
    if (type == "b") return value == "0" ? "FALSE" : "TRUE";
    if (type.empty() || type == "n") return number(value, cell.count("s", 0));
    if (type != "s") return value;
    const auto index = static_cast<std::size_t>(to_integer(value).value_or(-1));
    if (index >= strings_.size()) throw BadWorkbook();
    return strings_[index];
  }

  Sheet read_sheet(const std::string& file, Sheet blank) {
    SheetBuilder sheet(std::move(blank));
    // A row or a cell that gives no address is the next.
    std::size_t rows = 0;
    std::size_t column = 0;
    zip_->read(file, {"c"}, [&](const XmlElement& element) {
      if (element.name() == "row") {
        rows = element.count("r", rows + 1);
        column = 0;
      } else if (element.name() == "c") {
        const Address at = address_in(element.attribute("r")).value_or(Address{rows - 1, column});
        sheet.put(at.row, at.column, text_of(element));
        column = at.column + 1;
      } else if (element.name() == "mergeCell") {
        const std::string range = element.attribute("ref");
        const auto first = address_in(split(range, ":").front());
        const auto last = address_in(split(range, ":").back());
        if (first && last && last->row > first->row)
          sheet.merge(first->row, first->column, last->row - first->row + 1);
      }
      return !sheet.is_full();
    });
    return sheet.take();
  }

  ZippedXml* zip_;
  std::vector<std::string> strings_;
  std::vector<NumberFormat> formats_;
  bool counts_from_1904_ = false;
};

}  // namespace

void read_xlsx(ZippedXml& zip, const TakeSheet& take) {
  for (const auto& [id, relation] : relations_of(zip, "")) {
    if (relation.type == "officeDocument" && relation.file.ends_with("workbook.xml"))
      return XlsxReader(zip).read(relation.file, take);
  }
}

}  // namespace sealed
