#include "tests/fuzz/zipping.hpp"

#include <zip.h>

namespace sealed {

std::string zipped(const std::map<std::string, std::string>& files) {
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, text] : files)
    zip_file_add(zip, name.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
  zip_close(zip);
  zip_stat_t facts{};
  zip_source_stat(buffer, &facts);
  std::string bytes(facts.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, bytes.data(), bytes.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return bytes;
}

std::string xlsx_of(std::string_view sheet, std::string_view strings, std::string_view styles) {
  return zipped(
      {{"_rels/.rels", R"(<R><R Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/></R>)"},
       {"xl/_rels/workbook.xml.rels", R"(<R><R Id="a" Type="x/worksheet" Target="/xl/1.xml"/>)"
                                      R"(<R Id="b" Type="x/sharedStrings" Target="2.xml"/>)"
                                      R"(<R Id="c" Type="x/styles" Target="3.xml"/></R>)"},
       {"xl/workbook.xml", R"(<workbook><sheet name="Sheet1" id="a"/></workbook>)"},
       {"xl/1.xml", std::string(sheet)},
       {"xl/2.xml", std::string(strings)},
       {"xl/3.xml", std::string(styles)}});
}

}  // namespace sealed
