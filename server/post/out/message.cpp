#include "post/out/message.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "post/basics/gmime.hpp"
#include "post/basics/keys.hpp"
#include "post/out/picture.hpp"

namespace sealed::post {
namespace {

using Part = Owned<GMimeObject>;

Part part_of(const char* type, const char* subtype, const std::string& content,
             GMimeContentEncoding encoding) {
  GMimePart* part = g_mime_part_new_with_type(type, subtype);
  const auto bytes = own(g_mime_stream_mem_new_with_buffer(content.data(), content.size()));
  g_mime_part_set_content(
      part,
      own(g_mime_data_wrapper_new_with_stream(bytes.get(), GMIME_CONTENT_ENCODING_DEFAULT)).get());
  g_mime_part_set_content_encoding(part, encoding);
  return own(GMIME_OBJECT(part));
}

Part text_part(const char* subtype, const std::string& text) {
  Part part = part_of("text", subtype, valid_utf8(text), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
  g_mime_object_set_content_type_parameter(part.get(), "charset", "utf-8");
  return part;
}

Part picture_part(const std::string& bytes, bool is_jpeg, const std::string& id) {
  Part part = part_of("image", is_jpeg ? "jpeg" : "png", bytes, GMIME_CONTENT_ENCODING_BASE64);
  g_mime_object_set_content_id(part.get(), id.c_str());
  g_mime_object_set_disposition(part.get(), GMIME_DISPOSITION_INLINE);
  g_mime_part_set_filename(GMIME_PART(part.get()), is_jpeg ? "map.jpg" : "map.png");
  return part;
}

Part both(const char* subtype, const Part& first, const Part& second) {
  GMimeMultipart* parts = g_mime_multipart_new_with_subtype(subtype);
  g_mime_multipart_add(parts, first.get());
  g_mime_multipart_add(parts, second.get());
  return own(GMIME_OBJECT(parts));
}

void add_headers(GMimeMessage* message, const Page& page, const Envelope& envelope,
                 const Settings& settings) {
  const std::string domain = settings.from.substr(settings.from.find('@'));
  const auto set = [&](const char* name, const std::string& value) {
    g_mime_object_set_header(GMIME_OBJECT(message), name, value.c_str(), nullptr);
  };
  g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, "Sealed Orders",
                             settings.from.c_str());
  g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, nullptr, envelope.to.c_str());
  // A name that looks like an encoded word would be decoded, line breaks and all.
  g_mime_message_set_subject(
      message, replaced(single_line(without_keys(page.subject)), "=?", "= ?").c_str(), "utf-8");
  const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> date(
      g_date_time_new_from_unix_utc(envelope.date.time_since_epoch().count()), &g_date_time_unref);
  g_mime_message_set_date(message, date.get());
  g_mime_message_set_message_id(message, (envelope.key + domain).c_str());
  // A provider may replace the Message-ID, but a reply brings our references back too.
  const std::string thread =
      envelope.thread.empty() ? "" : fmt::format("<{}{}>", envelope.thread, domain);
  if (!thread.empty()) set("In-Reply-To", thread);
  set("References", single_line(fmt::format("{} <key.{}{}>", thread, envelope.key, domain)));
  set("Auto-Submitted", envelope.answers ? "auto-replied" : "auto-generated");
  set("X-Auto-Response-Suppress", "All");
  // A mail program's own button gives no warning, so it must not take an address out of every game.
  if (envelope.stops_all) return;
  // Left to itself, GMime would fold a long link into encoded words that nothing can follow.
  set("List-Unsubscribe", "");
  g_mime_header_set_raw_value(
      g_mime_header_list_get_header(g_mime_object_get_header_list(GMIME_OBJECT(message)),
                                    "List-Unsubscribe"),
      fmt::format(" <{}api/v1/mail/stop?key={}>\n", settings.base_url, envelope.stop_key).c_str());
  set("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
}

}  // namespace

std::string write_message(const Page& page, const Envelope& envelope, const Settings& settings) {
  const Footer footer{
      settings.base_url + "#/stop/" + envelope.stop_key + (envelope.stops_all ? "/all" : ""),
      envelope.key, envelope.stops_all, settings.from};
  const bool is_jpeg = !page.backdrop.empty();
  const std::string map = !page.picture ? ""
                          : is_jpeg     ? jpeg_of(*page.picture, page.backdrop)
                                        : png_of(*page.picture);
  const auto lock = enter_gmime();
  Part body = both("alternative", text_part("plain", plain_text_of(page, footer)),
                   text_part("html", html_of(page, footer)));
  if (page.picture) {
    body = both("related", body, picture_part(map, is_jpeg, picture_id_of(footer)));
    g_mime_object_set_content_type_parameter(body.get(), "type", "multipart/alternative");
  }
  const auto message = own(g_mime_message_new(TRUE));
  add_headers(message.get(), page, envelope, settings);
  g_mime_message_set_mime_part(message.get(), body.get());
  const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> format(
      g_mime_format_options_new(), &g_mime_format_options_free);
  g_mime_format_options_set_newline_format(format.get(), GMIME_NEWLINE_FORMAT_DOS);
  return taken(g_mime_object_to_string(GMIME_OBJECT(message.get()), format.get()));
}

}  // namespace sealed::post
