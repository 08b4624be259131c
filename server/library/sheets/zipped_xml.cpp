#include "library/sheets/zipped_xml.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "protocol/limits.hpp"

namespace sealed {
namespace {

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// The bytes are counted as they come, since the sizes that a zip declares need not be true.
struct Unpacking {
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file;
  std::size_t* total;

  static int next(void* self, char* buffer, int room) {
    const Unpacking& unpacking = *static_cast<Unpacking*>(self);
    const auto count = zip_fread(unpacking.file.get(), buffer, static_cast<zip_uint64_t>(room));
    *unpacking.total += static_cast<std::size_t>(std::max<zip_int64_t>(count, 0));
    return *unpacking.total > limits::unpacked_bytes ? -1 : static_cast<int>(count);
  }
};

}  // namespace

std::string_view XmlElement::name() const { return view_of(node_->name); }

std::string XmlElement::attribute(std::string_view name) const {
  for (const xmlAttr* each = node_->properties; each != nullptr; each = each->next) {
    if (view_of(each->name) == name && each->children != nullptr)
      return std::string(view_of(each->children->content));
  }
  return "";
}

std::size_t XmlElement::count(std::string_view attribute_name, std::size_t if_absent) const {
  const auto number = to_integer(attribute(attribute_name));
  return number > 0 ? static_cast<std::size_t>(*number) : if_absent;
}

std::vector<XmlElement> XmlElement::children() const {
  std::vector<XmlElement> all;
  for (const xmlNode* each = node_->children; each != nullptr; each = each->next) {
    if (each->type == XML_ELEMENT_NODE || each->type == XML_TEXT_NODE) all.emplace_back(each);
  }
  return all;
}

std::string XmlElement::text() const {
  if (node_->type == XML_TEXT_NODE) return std::string(view_of(node_->content));
  std::string all;
  for (const XmlElement& child : children()) all += child.text();
  return all;
}

ZippedXml::ZippedXml(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc();
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (zip_) return;
  zip_source_free(source);
  throw BadWorkbook();
}

bool ZippedXml::has(const std::string& file) const {
  return zip_name_locate(zip_.get(), file.c_str(), ZIP_FL_NOCASE) >= 0;
}

void ZippedXml::read(const std::string& file, std::initializer_list<std::string_view> whole,
                     const Visit& visit) {
  Unpacking source{{zip_fopen(zip_.get(), file.c_str(), ZIP_FL_NOCASE), zip_fclose}, &unpacked_};
  if (!source.file) throw BadWorkbook();
  const std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> owner(
      xmlReaderForIO(Unpacking::next, nullptr, &source, nullptr, nullptr,
                     XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
      xmlFreeTextReader);
  xmlTextReader* reader = owner.get();
  int status = xmlTextReaderRead(reader);
  while (status == 1 && xmlTextReaderNodeType(reader) != XML_READER_TYPE_DOCUMENT_TYPE) {
    const bool is_an_element = xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT;
    const bool is_wanted_whole =
        is_an_element && is_one_of(view_of(xmlTextReaderConstLocalName(reader)), whole);
    const xmlNode* node =
        is_wanted_whole ? xmlTextReaderExpand(reader) : xmlTextReaderCurrentNode(reader);
    if (node == nullptr) break;
    if (is_an_element && !visit(XmlElement(node))) return;
    status = is_wanted_whole ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
  }
  if (unpacked_ > limits::unpacked_bytes) {
    throw BadWorkbook(
        fmt::format("The workbook unpacks to over the limit of {} MiB. Copy the armies to a "
                    "workbook of their own.",
                    limits::unpacked_bytes / limits::mebibyte));
  }
  if (status != 0) throw BadWorkbook();
}

}  // namespace sealed
