#include "post/reading/incoming.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/containment.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "post/basics/gmime.hpp"
#include "post/basics/keys.hpp"
#include "post/reading/html_text.hpp"
#include "post/reading/tangles.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t most_keys = 8;
constexpr int deepest_part = 8;
/// Longer than any real name or address, and short enough to cost nothing later.
constexpr std::size_t longest_sender = 512;
/// Ten times a long dispatch. Anybody can send mail, and a line costs far more memory than its
/// bytes.
constexpr std::size_t most_text = limits::mebibyte;
constexpr std::size_t read_of_a_tangle = 32 * limits::kibibyte;

std::string or_empty(const char* text) { return text == nullptr ? "" : valid_utf8(text); }

std::string header(GMimeMessage* message, const char* name) {
  return single_line(or_empty(g_mime_object_get_header(GMIME_OBJECT(message), name)));
}

bool begins_with_any(const std::string& text, std::initializer_list<std::string_view> starts) {
  const std::string folded = fold(text);
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return folded.starts_with(start); });
}

bool is_type(GMimeObject* part, const char* type, const char* subtype) {
  return part != nullptr &&
         g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != FALSE;
}

/// RFC 3834, and the older marks that are still in use.
bool is_automatic(GMimeMessage* message, const std::string& from) {
  const std::string submitted = header(message, "Auto-Submitted");
  return (!submitted.empty() && !begins_with_any(submitted, {"no"})) ||
         begins_with_any(header(message, "Precedence"), {"bulk", "junk", "list", "auto_reply"}) ||
         !(header(message, "X-Autoreply") + header(message, "X-Autorespond") +
           header(message, "X-Failed-Recipients"))
              .empty() ||
         header(message, "Return-Path") == "<>" ||
         begins_with_any(from, {"mailer-daemon", "postmaster@"}) ||
         begins_with_any(header(message, "Subject"), {"automatic reply", "auto:", "autoreply",
                                                      "out of office", "undeliverable"}) ||
         is_type(g_mime_message_get_mime_part(message), "multipart", "report");
}

bool has_parameter(GMimeObject* part, const char* name, std::string_view value) {
  return fold(or_empty(g_mime_object_get_content_type_parameter(part, name))) == value;
}

/// GMime's own call for this stops at a NUL, which could leave half a sheet.
std::string decoded(GMimeObject* part) {
  GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part));
  if (content == nullptr) return "";
  const auto memory = own(g_mime_stream_mem_new());
  const auto converting = own(g_mime_stream_filter_new(memory.get()));
  const char* charset = g_mime_object_get_content_type_parameter(part, "charset");
  if (const auto filter =
          own(charset == nullptr ? nullptr : g_mime_filter_charset_new(charset, "utf-8")))
    g_mime_stream_filter_add(GMIME_STREAM_FILTER(converting.get()), filter.get());
  g_mime_data_wrapper_write_to_stream(content, converting.get());
  g_mime_stream_flush(converting.get());
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(memory.get()));
  std::string text = valid_utf8({reinterpret_cast<const char*>(bytes->data), bytes->len});
  std::ranges::replace(text, '\0', ' ');
  return text;
}

std::string text_of(GMimeObject* part, int depth = 0);

/// Of alternatives, the first that has anything, which is the plainest. Of other parts all, since
/// Apple Mail cuts the text in two at a picture.
std::string text_of_parts(GMimeMultipart* parts, int depth) {
  std::string text;
  for (int i = 0; i < g_mime_multipart_get_count(parts); ++i) {
    const std::string part = text_of(g_mime_multipart_get_part(parts, i), depth + 1);
    if (part.find_first_not_of(" \r\n") == std::string::npos) continue;
    if (is_type(GMIME_OBJECT(parts), "multipart", "alternative")) return part;
    text += part + "\n";
    if (text.size() > most_text) break;
  }
  return text;
}

std::string text_of(GMimeObject* part, int depth) {
  if (part == nullptr || depth > deepest_part) return "";
  if (GMIME_IS_MULTIPART(part)) return text_of_parts(GMIME_MULTIPART(part), depth);
  if (!GMIME_IS_TEXT_PART(part) || g_mime_part_is_attachment(GMIME_PART(part)) != FALSE) return "";
  std::string text = decoded(part);
  if (text.size() > most_text) return text;
  if (is_type(part, "text", "html")) {
    // Padded so that it is refused as too large, but with any key still there to be found.
    return is_tangled_html(text) ? text.append(most_text, ' ') : text_of_html(text);
  }
  if (!is_type(part, "text", "plain")) return "";
  return has_parameter(part, "format", "flowed")
             ? unflowed(text, has_parameter(part, "delsp", "yes"))
             : text;
}

void read_sender(Incoming& mail, GMimeMessage* message) {
  InternetAddressList* senders = g_mime_message_get_from(message);
  InternetAddress* first = internet_address_list_length(senders) > 0
                               ? internet_address_list_get_address(senders, 0)
                               : nullptr;
  if (first == nullptr || !INTERNET_ADDRESS_IS_MAILBOX(first)) return;
  mail.from = or_empty(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(first)));
  mail.from_name = or_empty(internet_address_get_name(first));
  if (mail.from.size() > longest_sender) mail.from.clear();
  if (mail.from_name.size() > longest_sender) mail.from_name.clear();
}

/// Some senders' relays rewrite our Message-ID, and then the key is found in the quotation.
std::vector<std::string> keys_of(GMimeMessage* message, const std::string& text) {
  std::vector<std::string> keys = keys_in(header(message, "In-Reply-To") + " " + text);
  const std::vector<std::string> earlier = keys_in(header(message, "References"));
  keys.insert(keys.end(), earlier.rbegin(), earlier.rend());
  keys.resize(std::min(keys.size(), most_keys));
  return keys;
}

}  // namespace

Incoming read_mail(std::string_view raw) {
  const std::string digest = sha256_hex(raw);
  const Containment contained(budget_for_a_request, {.input = digest});
  const bool tangled = is_tangled_mail(raw);
  // Its beginning is enough to say whom to tell, once any header that was cut is brought to an end.
  const std::string beginning =
      tangled ? std::string(raw.substr(0, read_of_a_tangle)) + ":\n\n" : "";
  if (tangled) raw = beginning;
  const auto lock = enter_gmime();
  const auto stream = own(g_mime_stream_mem_new_with_buffer(raw.data(), raw.size()));
  const auto parser = own(g_mime_parser_new_with_stream(stream.get()));
  const auto message = own(g_mime_parser_construct_message(parser.get(), nullptr));
  if (!message) return {.automatic = true};
  Incoming mail;
  read_sender(mail, message.get());
  mail.automatic = is_automatic(message.get(), mail.from);
  const std::string text = text_of(g_mime_message_get_mime_part(message.get()));
  mail.keys = keys_of(message.get(), text);
  if (text.size() <= most_text) mail.lines = own_words(text);
  std::string typed;
  for (const TypedLine& line : mail.lines) typed += line.text + "\n";
  mail.fingerprint = to_base64(
      derive_key({"mail", header(message.get(), "Message-ID"), header(message.get(), "Date"),
                  mail.keys.empty() ? "" : mail.keys.front(), typed}));
  mail.too_large = tangled || raw.size() > limits::mail_bytes || text.size() > most_text ||
                   typed.size() > limits::message_bytes;
  if (mail.too_large) mail.lines.clear();
  return mail;
}

}  // namespace sealed::post
