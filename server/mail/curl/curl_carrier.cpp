#include "mail/curl/curl_carrier.hpp"

#include <spdlog/spdlog.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "mail/curl/mailbox.hpp"
#include "mail/curl/transfer.hpp"

namespace sealed::mail {
namespace {

/// A thread that runs errands in turn. It starts with the first.
class Runner {
 public:
  using Errand = std::function<void(const std::stop_token&)>;

  void give(Errand errand) {
    if (!thread_.joinable())
      thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    const std::scoped_lock lock(mutex_);
    errands_.push_back(std::move(errand));
    given_.notify_one();
  }

 private:
  void run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      std::unique_lock lock(mutex_);
      if (!given_.wait(lock, stop, [&] { return !errands_.empty(); })) return;
      const Errand errand = std::move(errands_.front());
      errands_.pop_front();
      lock.unlock();
      errand(stop);
    }
  }

  std::mutex mutex_;
  std::condition_variable_any given_;
  std::deque<Errand> errands_;
  std::jthread thread_;
};

/// Logs a server's trouble when it begins or changes, and when it ends.
class Watch {
 public:
  explicit Watch(std::string_view activity) : activity_(activity) {}

  void failed(const std::string& trouble) {
    // libcurl's message ends with how long it tried.
    const std::string kind = trouble.substr(0, trouble.find(" after "));
    if (std::exchange(trouble_, kind) != kind)
      spdlog::error("Mail cannot be {}: {}", activity_, trouble);
  }
  void worked() {
    if (std::exchange(trouble_, "") != std::optional<std::string>(""))
      spdlog::info("Mail can be {}.", activity_);
  }

 private:
  std::string_view activity_;
  std::optional<std::string> trouble_;
};

std::size_t give_text(char* buffer, std::size_t /*one*/, std::size_t size, void* left) {
  auto& rest = *static_cast<std::string_view*>(left);
  const std::size_t count = rest.copy(buffer, size);
  rest.remove_prefix(count);
  return count;
}

class CurlCarrier final : public Carrier {
 public:
  CurlCarrier(Settings settings, Scheduler& scheduler)
      : settings_(std::move(settings)), scheduler_(&scheduler) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
  }

  void send_mail(std::string to, Write write, std::function<void(Delivery)> done) override {
    deliver(smtp_runner_, std::move(write), std::move(done),
            [this, to](Transfer& transfer, const std::string& text) {
              return send(transfer, to, text);
            });
  }

  void call_webhook(std::string url, Write write, std::function<void(Delivery)> done) override {
    deliver(
        webhook_runner_, std::move(write), std::move(done),
        [url](Transfer& transfer, const std::string& json) { return call(transfer, url, json); });
  }

  void collect(Bookmark from, std::function<void(std::optional<Collection>)> done) override {
    imap_runner_.give([this, from, done](const std::stop_token& stop) {
      std::optional<Collection> collection;
      try {
        if (!mailbox_) mailbox_.emplace(settings_, stop);
        collection = mailbox_->collect(from);
        reading_.worked();
      } catch (const std::exception& error) {
        if (!stop.stop_requested()) reading_.failed(error.what());
        mailbox_.reset();
      }
      scheduler_->post([done, collection = std::move(collection)] { done(collection); });
    });
  }

 private:
  template <class Send>
  void deliver(Runner& runner, Write write, std::function<void(Delivery)> done, Send send_text) {
    runner.give([this, write = std::move(write), done = std::move(done),
                 send_text = std::move(send_text)](const std::stop_token& stop) {
      Delivery delivery = Delivery::refused;
      try {
        Transfer transfer(stop);
        delivery = send_text(transfer, write());
      } catch (const std::exception&) {
        spdlog::error("A letter could not be written.");
      }
      scheduler_->post([done, delivery] { done(delivery); });
    });
  }

  Delivery send(Transfer& transfer, const std::string& to, const std::string& text) {
    std::string_view rest = text;
    transfer.log_in(settings_.smtp_url, settings_);
    transfer.set(CURLOPT_MAIL_FROM, "<" + settings_.from + ">");
    transfer.set_list(CURLOPT_MAIL_RCPT, "<" + to + ">");
    transfer.set(CURLOPT_UPLOAD, 1L);
    transfer.set(CURLOPT_READFUNCTION, &give_text);
    transfer.set(CURLOPT_READDATA, &rest);
    if (transfer.perform(settings_.smtp_url)) {
      sending_.worked();
      return Delivery::done;
    }
    // What one player's address brings about must not count as an outage, which stops clocks.
    const bool for_good = transfer.status() >= 500;
    if (transfer.trouble().starts_with("RCPT failed") || (for_good && rest.empty())) {
      spdlog::warn("The mail server would not take a letter, and said {}.", transfer.status());
      return for_good ? Delivery::refused : Delivery::deferred;
    }
    sending_.failed(transfer.trouble());
    return Delivery::down;
  }

  static Delivery call(Transfer& transfer, const std::string& url, const std::string& json) {
    constexpr long seconds_for_a_call = 10;
    transfer.set(CURLOPT_TIMEOUT, seconds_for_a_call);
    transfer.set(CURLOPT_USERAGENT, "sealed-orders");
    transfer.set_list(CURLOPT_HTTPHEADER, "Content-Type: application/json");
    transfer.set(CURLOPT_POSTFIELDS, json);
    if (!transfer.perform(url) || transfer.status() == 429 || transfer.status() >= 500)
      return Delivery::deferred;
    return transfer.status() < 300 ? Delivery::done : Delivery::refused;
  }

  Settings settings_;
  Scheduler* scheduler_;
  Watch sending_{"sent"};
  Watch reading_{"read"};
  std::optional<Mailbox> mailbox_;
  /// Last, so that they stop before the rest is destroyed.
  Runner smtp_runner_, imap_runner_, webhook_runner_;
};

}  // namespace

std::unique_ptr<Carrier> make_curl_carrier(const Settings& settings, Scheduler& scheduler) {
  return std::make_unique<CurlCarrier>(settings, scheduler);
}

}  // namespace sealed::mail
