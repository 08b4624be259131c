#include "post/carrying/mailbox.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "post/basics/url.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

/// libcurl loses the end of a long answer, so a search covers no more than this.
constexpr std::int64_t uids_in_a_search = 500;
constexpr std::size_t mails_in_a_collection = 20;
/// How far back to look in a mailbox that is new to us. A reply that is read twice counts once.
constexpr std::chrono::days recent{15};

/// The numbers that follow `label` on its line.
std::vector<std::int64_t> numbers_after(std::string_view label, std::string_view answer) {
  std::vector<std::int64_t> numbers;
  const auto at = answer.find(label);
  if (at == std::string_view::npos)
    throw std::runtime_error(fmt::format("The server did not give {}", label));
  for (const std::string_view word :
       split(lines_of(answer.substr(at + label.size())).front(), " ")) {
    std::int64_t number = 0;
    if (std::from_chars(word.begin(), word.end(), number).ec == std::errc())
      numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

Mailbox::Mailbox(const Settings& settings, std::stop_token stop)
    : transfer_(std::move(stop)), url_(settings.imap_url), name_(Url::read(url_).value().path) {
  transfer_.log_in(url_, settings);
  while (url_.ends_with('/')) url_.pop_back();
  while (name_.ends_with('/')) name_.pop_back();
  if (name_.empty()) url_ += name_ = "/INBOX";
  name_.erase(0, 1);
}

const std::string& Mailbox::ask(const std::string& command, const std::string& part) {
  transfer_.set(CURLOPT_CUSTOMREQUEST, command.empty() ? nullptr : command.c_str());
  if (!transfer_.perform(url_ + part)) throw std::runtime_error(transfer_.trouble());
  return transfer_.answer();
}

std::vector<std::int64_t> Mailbox::search(std::int64_t first, std::int64_t end,
                                          const std::string& also) {
  const std::int64_t last = std::min(first + uids_in_a_search, end) - 1;
  const std::string& answer = ask(fmt::format("UID SEARCH UID {}:{}{}", first, last, also));
  // iCloud leaves the line out if it has found nothing.
  if (answer.find("* SEARCH") == std::string::npos) return {};
  auto uids = numbers_after("* SEARCH", answer);
  std::ranges::sort(uids);
  return uids;
}

std::int64_t Mailbox::first_recent(std::int64_t end) {
  const auto since =
      std::chrono::system_clock::to_time_t(std::chrono::system_clock::now() - recent);
  for (std::int64_t first = 1; first < end; first += uids_in_a_search) {
    const auto uids = search(first, end, fmt::format(" SINCE {:%d-%b-%Y}", fmt::gmtime(since)));
    if (!uids.empty()) return uids.front();
  }
  return end;
}

Bookmark Mailbox::examine() {
  // libcurl decodes a command as it would a URL.
  const std::string name = replaced(name_, "%", "%25");
  const std::string state = ask(fmt::format("EXAMINE \"{}\"", name));
  const std::int64_t validity = numbers_after("[UIDVALIDITY", state).at(0);
  if (state.find("[UIDNEXT") != std::string::npos)
    return {validity, numbers_after("[UIDNEXT", state).at(0)};
  // Courier gives it only if it is asked.
  return {validity,
          numbers_after("UIDNEXT", ask(fmt::format("STATUS \"{}\" (UIDNEXT)", name))).at(0)};
}

std::optional<Incoming> Mailbox::read(std::int64_t uid, const std::string& section) {
  try {
    return read_mail(
        ask("", fmt::format("/;UID={}{}/;PARTIAL=0.{}", uid, section, limits::mail_bytes + 1)));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

/// Failing the whole mail, its headers may still say whose it is.
Arrival Mailbox::fetch(Shelf shelf) {
  std::optional<Incoming> mail = read(shelf.uid);
  const bool whole = mail.has_value();
  if (!whole) {
    examine();  // throws if it is the server that has gone
    mail = read(shelf.uid, "/;SECTION=HEADER");
  }
  return {std::make_shared<const Incoming>(std::move(mail).value_or(Incoming{})), shelf, whole};
}

Arrival Mailbox::fetch_again(Shelf shelf) {
  if (examine().validity != shelf.validity) throw std::runtime_error("The mail has moved");
  return fetch(shelf);
}

/// A server that will not give up its older mail either is down, however well it answers.
void Mailbox::check_fetching(std::int64_t before) {
  if (before <= 1) return;
  const auto older = search(std::max<std::int64_t>(1, before - uids_in_a_search), before);
  if (!older.empty() && !read(older.back()) && !read(older.front()))
    throw std::runtime_error("The server lets no mail be fetched");
}

Collection Mailbox::collect(Bookmark from) {
  const auto [validity, end] = examine();
  if (validity != from.validity || from.next_uid > end) from = {validity, first_recent(end)};
  Collection collection{.mails = {}, .after = from};
  if (from.next_uid == end) return collection;
  collection.after.next_uid = std::min(from.next_uid + uids_in_a_search, end);
  for (const std::int64_t uid : search(from.next_uid, end)) {
    if (collection.mails.size() == mails_in_a_collection) {
      collection.after.next_uid = uid;
      break;
    }
    collection.mails.push_back(fetch({validity, uid}));
  }
  if (!collection.mails.empty() && std::ranges::none_of(collection.mails, &Arrival::whole))
    check_fetching(from.next_uid);
  collection.more = collection.after.next_uid < end;
  return collection;
}

}  // namespace sealed::post
