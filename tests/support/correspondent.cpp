#include "tests/support/correspondent.hpp"

#include <fmt/core.h>

#include <ranges>
#include <stdexcept>

#include "base/text.hpp"
#include "post/basics/keys.hpp"

namespace sealed {
namespace {

/// Undoes the quoted-printable of the first part.
std::string plain_part(const std::string& raw) {
  const auto start = raw.find(post::letterhead);
  const std::string encoded =
      replaced(raw.substr(start, raw.find("\r\n--=", start) - start), "=\r\n", "");
  std::string text;
  for (std::size_t i = 0; i < encoded.size(); ++i) {
    const bool escaped = encoded[i] == '=';
    text +=
        escaped ? static_cast<char>(std::stoi(encoded.substr(i + 1, 2), nullptr, 16)) : encoded[i];
    if (escaped) i += 2;
  }
  return replaced(text, "\r", "");
}

}  // namespace

Correspondent::Correspondent(Rig& rig, const Access& seat, std::string address)
    : rig_(&rig), address_(std::move(address)) {
  rig.ask([&](const OnAnswer& done) {
       rig.post_office->set_address(seat, {address_, "America/Halifax"}, done);
     })
      .json();
  rig.ask([&](const OnAnswer& done) { rig.post_office->confirm(latest_key(), done); }).json();
  seen_ = rig.carrier.sent.size();
}

std::vector<std::string> Correspondent::new_mail() {
  std::vector<std::string> texts;
  for (; seen_ < rig_->carrier.sent.size(); ++seen_) {
    const TestCarrier::Sent& sent = rig_->carrier.sent[seen_];
    if (sent.to == address_) texts.push_back(plain_part(sent.text));
  }
  return texts;
}

std::vector<std::string> Correspondent::new_headlines() {
  std::vector<std::string> texts = new_mail();
  for (std::string& text : texts)
    text = std::string(lines_of(text).front().substr(post::letterhead.size() + 1));
  return texts;
}

std::string Correspondent::latest_key() const {
  for (const TestCarrier::Sent& sent : rig_->carrier.sent | std::views::reverse) {
    if (sent.to == address_) return post::keys_in(sent.text).front();
  }
  throw std::runtime_error("no mail has come");
}

void Correspondent::reply(const std::string& text, const std::string& key) {
  auto& mailbox = rig_->carrier.mailbox;
  mailbox.push_back(
      fmt::format("From: {}\nMessage-ID: <{}@club.test>\nIn-Reply-To: <{}@games.test>\n\n{}\n",
                  address_, mailbox.size(), key.empty() ? latest_key() : key, text));
}

std::string Correspondent::exchange(const std::string& text, const std::string& key) {
  new_mail();
  reply(text, key);
  rig_->post_office->read_mailbox([](bool) {});
  rig_->settle();
  rig_->tick();
  const std::vector<std::string> answers = new_mail();
  return answers.empty() ? "" : answers.front();
}

}  // namespace sealed
