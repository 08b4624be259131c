#include "post/carrying/smtp.hpp"

#include "post/carrying/smtp_reply.hpp"

namespace sealed::post {
namespace {

/// A server may take long over a letter that it has been given, and one that we gave up on would go
/// twice.
constexpr long seconds_to_take_a_letter = 300;

std::size_t give_text(char* buffer, std::size_t /*one*/, std::size_t size, void* left) {
  auto& rest = *static_cast<std::string_view*>(left);
  const std::size_t count = rest.copy(buffer, size);
  rest.remove_prefix(count);
  return count;
}

}  // namespace

std::unique_ptr<Transfer> Postman::idle_connection() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Transfer> transfer = std::move(idle_.back());
  idle_.pop_back();
  return transfer;
}

Posting Postman::post(const std::string& to, const std::string& text, const std::stop_token& stop) {
  std::string_view rest = text;
  std::unique_ptr<Transfer> transfer = idle_connection();
  const bool is_new = !transfer;
  if (is_new) {
    transfer = std::make_unique<Transfer>(stop);
    transfer->log_in(settings_->smtp_url, *settings_);
    transfer->set(CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds_to_take_a_letter);
    transfer->set(CURLOPT_MAIL_FROM, "<" + settings_->from + ">");
    transfer->set(CURLOPT_UPLOAD, 1L);
    transfer->set(CURLOPT_READFUNCTION, &give_text);
  }
  transfer->set_list(CURLOPT_MAIL_RCPT, {"<" + to + ">"});
  transfer->set(CURLOPT_READDATA, &rest);
  if (transfer->perform(settings_->smtp_url)) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(transfer));
    return {};
  }
  const Delivery delivery = delivery_for(transfer->refusal());
  // A server may take only so many letters on one connection, or may have tired of it.
  if (delivery == Delivery::down && !is_new) return post(to, text, stop);
  return {delivery, transfer->trouble()};
}

}  // namespace sealed::post
