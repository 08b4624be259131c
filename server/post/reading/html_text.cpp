#include "post/reading/html_text.hpp"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <initializer_list>
#include <memory>

#include "base/text.hpp"

namespace sealed::post {
namespace {

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// A bare blockquote is not one: that is how some editors indent what the player types.
bool is_quotation(const xmlNode& node) {
  if (!is_one_of(view_of(node.name), {"blockquote"})) return false;
  for (const xmlAttr* each = node.properties; each != nullptr; each = each->next) {
    const std::string_view value =
        each->children == nullptr ? "" : view_of(each->children->content);
    if (value == "cite" || value.find("quote") != std::string_view::npos) return true;
  }
  return false;
}

class HtmlReader {
 public:
  /// The parser limits how deep this can go.
  void read(const xmlNode* node, bool quoted, bool preformatted) {
    for (; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE) add(view_of(node->content), quoted, preformatted);
      if (node->type != XML_ELEMENT_NODE ||
          is_one_of(view_of(node->name), {"head", "style", "script"}))
        continue;
      if (is_one_of(view_of(node->name), {"br"})) text += '\n';
      const bool block = is_one_of(view_of(node->name), {"p", "div", "blockquote", "pre", "li",
                                                         "tr", "hr", "h1", "h2", "h3", "h4"});
      if (block) end_line();
      if (is_one_of(view_of(node->name), {"td"})) add(" ", quoted, false);
      read(node->children, quoted || is_quotation(*node),
           preformatted || is_one_of(view_of(node->name), {"pre"}));
      if (block) end_line();
    }
  }

  std::string text = "\n";

 private:
  void end_line() {
    if (text.back() != '\n') text += '\n';
  }

  void add(std::string_view words, bool quoted, bool preformatted) {
    for (const char c : words) {
      const bool space = c == ' ' || c == '\t' || c == '\r' || c == '\n';
      if (c == '\n' && preformatted) {
        text += '\n';
      } else if (!space || text.back() != '\n') {
        if (quoted && text.back() == '\n') text += "> ";
        text += space ? ' ' : c;
      }
    }
  }
};

}  // namespace

std::string text_of_html(std::string_view html) {
  constexpr int options =
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8", options),
      &xmlFreeDoc);
  HtmlReader reader;
  if (document) reader.read(document->children, false, false);
  return std::move(reader.text);
}

}  // namespace sealed::post
