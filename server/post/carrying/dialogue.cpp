#include "post/carrying/dialogue.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed::post {

int Dialogue::overhear(CURL* /*curl*/, curl_infotype type, char* bytes, std::size_t size,
                       void* dialogue) {
  if (type == CURLINFO_HEADER_OUT) static_cast<Dialogue*>(dialogue)->sent({bytes, size});
  if (type == CURLINFO_HEADER_IN) static_cast<Dialogue*>(dialogue)->heard({bytes, size});
  return 0;
}

void Dialogue::sent(std::string_view line) {
  quitting_ = quitting_ || line.starts_with("QUIT") || line.ends_with(" LOGOUT\r\n");
  if (quitting_) return;
  refusal.text.clear();
  refusal.knew_recipient = refusal.knew_recipient || line.starts_with("RCPT");
  const std::string last_word = single_line(line.substr(line.rfind(' ') + 1));
  const bool logs_in = challenged_ || line.starts_with("AUTH") ||
                       line.find(" AUTHENTICATE ") != std::string_view::npos;
  if (logs_in && std::ranges::count(secrets, last_word) == 0) secrets.push_back(last_word);
}

void Dialogue::heard(std::string_view line) {
  constexpr std::size_t longest_reply = 4096;
  challenged_ = line.starts_with("334") || line.starts_with('+');
  const auto has = [&](std::string_view word) { return line.find(word) != std::string_view::npos; };
  offers_a_domain_login = offers_a_domain_login || (has("AUTH") && (has("GSSAPI") || has("NTLM")));
  // IMAP's verdict comes after a tag.
  const std::string_view verdict = line.substr(line.find(' ') + 1);
  const bool is_imap_refusal =
      verdict.starts_with("NO ") || verdict.starts_with("BAD ") || verdict.starts_with("BYE ");
  if (quitting_ || refusal.text.size() >= longest_reply) return;
  if (line.starts_with('4') || line.starts_with('5'))
    refusal.text += line;
  else if (is_imap_refusal)
    refusal.text += verdict;
}

}  // namespace sealed::post
