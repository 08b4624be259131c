#include "mail/curl/smtp.hpp"

#include "base/text.hpp"
#include "mail/curl/smtp_reply.hpp"
#include "mail/curl/transfer.hpp"
#include "mail/url.hpp"

namespace sealed::mail {
namespace {

/// Listens in on a session, since libcurl keeps only the number of a refusal.
class Dialogue {
 public:
  static int overhear(CURL* /*curl*/, curl_infotype type, char* bytes, std::size_t size, void* to) {
    auto& dialogue = *static_cast<Dialogue*>(to);
    if (type == CURLINFO_HEADER_OUT) dialogue.sent({bytes, size});
    if (type == CURLINFO_HEADER_IN) dialogue.heard({bytes, size});
    return 0;
  }

  SmtpReply reply;
  /// The login as it was encoded, which a server may quote.
  std::vector<std::string> secrets;

 private:
  void sent(std::string_view line) {
    quitting_ = quitting_ || line.starts_with("QUIT");
    if (quitting_) return;
    reply.text.clear();
    reply.knew_recipient = reply.knew_recipient || line.starts_with("RCPT");
    if (challenged_ || line.starts_with("AUTH"))
      secrets.push_back(single_line(line.substr(line.rfind(' ') + 1)));
  }

  void heard(std::string_view line) {
    constexpr std::size_t longest_reply = 4096;
    challenged_ = line.starts_with("334");
    const bool refusal = line.starts_with('4') || line.starts_with('5');
    if (refusal && !quitting_ && reply.text.size() < longest_reply) reply.text += line;
  }

  bool challenged_ = false;
  bool quitting_ = false;
};

std::size_t give_text(char* buffer, std::size_t /*one*/, std::size_t size, void* left) {
  auto& rest = *static_cast<std::string_view*>(left);
  const std::size_t count = rest.copy(buffer, size);
  rest.remove_prefix(count);
  return count;
}

}  // namespace

Posting post_by_smtp(const Settings& settings, const std::string& to, const std::string& text,
                     const std::stop_token& stop) {
  // These two outlive the transfer, which says goodbye to the server as it goes.
  Dialogue dialogue;
  std::string_view rest = text;
  Transfer transfer(stop);
  transfer.log_in(settings.smtp_url, settings);
  transfer.set(CURLOPT_MAIL_FROM, "<" + settings.from + ">");
  transfer.set_list(CURLOPT_MAIL_RCPT, "<" + to + ">");
  transfer.set(CURLOPT_UPLOAD, 1L);
  transfer.set(CURLOPT_READFUNCTION, &give_text);
  transfer.set(CURLOPT_READDATA, &rest);
  transfer.set(CURLOPT_DEBUGFUNCTION, &Dialogue::overhear);
  transfer.set(CURLOPT_DEBUGDATA, &dialogue);
  transfer.set(CURLOPT_VERBOSE, 1L);
  if (transfer.perform(settings.smtp_url)) return {};

  Posting posting{delivery_for(dialogue.reply), transfer.trouble()};
  if (dialogue.reply.text.empty()) return posting;
  dialogue.secrets.push_back(settings.password);
  dialogue.secrets.push_back(Url::read(settings.smtp_url).value().password);
  posting.trouble += ". The server said: " + fit_for_the_log(dialogue.reply.text, dialogue.secrets);
  return posting;
}

}  // namespace sealed::mail
