#include "post/test_letter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "post/basics/keys.hpp"
#include "post/carrying/mailbox.hpp"
#include "post/carrying/smtp.hpp"
#include "post/out/message.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {
namespace {

bool arrives(Mailbox& mailbox, Bookmark from, const std::string& key,
             std::chrono::seconds patience) {
  const auto is_ours = [&](const Arrival& each) {
    return std::ranges::count(each.mail->keys, key) > 0;
  };
  for (const auto end = std::chrono::steady_clock::now() + patience;
       std::chrono::steady_clock::now() < end;) {
    const Collection collection = mailbox.collect(from);
    if (std::ranges::any_of(collection.mails, is_ours)) return true;
    from = collection.after;
    if (!collection.more) std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  return false;
}

}  // namespace

bool send_a_test_letter(const Settings& settings, std::chrono::seconds patience,
                        const std::function<void(const std::string&)>& say) {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::string key =
      key_for(new_letter(storage::LetterKind::stray, "", 0), storage::KeyKind::stop, 0);
  Page page{"A test of the umpire’s mail", "This is a test"};
  page.add(Style::paragraph, "The host asked for it with “check-mail”. It can be deleted.");
  const Time now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  const auto send = [&] {
    const Posting posting = Postman(settings).post(
        settings.from,
        write_message(
            page,
            {.to = settings.from, .date = now, .key = key, .stop_key = key, .stops_all = true},
            settings),
        {});
    say(posting.delivery == Delivery::done
            ? fmt::format("A test letter was sent to {}.", settings.from)
            : "Mail cannot be sent: " + posting.trouble);
    return posting.delivery == Delivery::done;
  };
  if (settings.imap_url.empty()) {
    say("There is no --imap-url, so the reading of replies is not checked.");
    return send();
  }
  std::optional<bool> was_sent;
  try {
    Mailbox mailbox(settings, {});
    const Bookmark before = mailbox.examine();
    say("The mailbox can be opened.");
    was_sent = send();
    if (!*was_sent) return false;
    const bool came = arrives(mailbox, before, key, patience);
    say(came ? "It was read from the mailbox. Mail works."
             : fmt::format("It has not come in {} seconds. See that --imap-url is the mailbox of "
                           "that address, and look in its spam folder.",
                           patience.count()));
    return came;
  } catch (const std::exception& error) {
    say(fmt::format("Mail cannot be read: {}", error.what()));
  }
  if (!was_sent) send();
  return false;
}

}  // namespace sealed::post
