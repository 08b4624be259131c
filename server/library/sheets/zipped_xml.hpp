#pragma once

#include <libxml/xmlreader.h>
#include <zip.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sealed {

/// Its message is a sentence for whoever sent the workbook.
class BadWorkbook : public std::runtime_error {
 public:
  explicit BadWorkbook(const std::string& why =
                           "The workbook is damaged or cut short, or has a password. Open it in "
                           "your spreadsheet, and save it again with none.")
      : std::runtime_error(why) {}
};

/// Names are without their namespaces, in which programs differ.
class XmlElement {
 public:
  explicit XmlElement(const xmlNode* node) : node_(node) {}

  /// A run of text is called "text".
  std::string_view name() const;
  /// Empty if it has none.
  std::string attribute(std::string_view name) const;
  std::size_t count(std::string_view attribute_name, std::size_t if_absent) const;
  std::vector<XmlElement> children() const;
  /// All that is within it.
  std::string text() const;

 private:
  const xmlNode* node_;
};

/// A zip of XML files, as both kinds of workbook are. Each call may throw BadWorkbook.
class ZippedXml {
 public:
  /// Returns whether to read on.
  using Visit = std::function<bool(const XmlElement&)>;

  explicit ZippedXml(std::string_view bytes);

  bool has(const std::string& file) const;
  /// Visits a file's elements as they are unpacked. Those that are named in `whole` come with
  /// their children, and the rest with only their attributes. What is unpacked in all is limited.
  void read(const std::string& file, std::initializer_list<std::string_view> whole,
            const Visit& visit);

 private:
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::size_t unpacked_ = 0;
};

}  // namespace sealed
