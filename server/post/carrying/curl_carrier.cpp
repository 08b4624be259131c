#include "post/carrying/curl_carrier.hpp"

#include <spdlog/spdlog.h>

#include <mutex>

#include "post/carrying/mailbox.hpp"
#include "post/carrying/runner.hpp"
#include "post/carrying/smtp.hpp"
#include "post/carrying/transfer.hpp"

namespace sealed::post {
namespace {

/// Logs a server's trouble when it begins or changes, and when it ends.
class Watch {
 public:
  explicit Watch(std::string_view activity) : activity_(activity) {}

  void failed(const std::string& trouble) {
    // libcurl's message ends with how long it tried.
    const std::string kind = trouble.substr(0, trouble.find(" after "));
    const std::scoped_lock lock(mutex_);
    if (std::exchange(trouble_, kind) != kind)
      spdlog::error("Mail cannot be {}: {}", activity_, trouble);
  }
  void worked() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(trouble_, "") != std::optional<std::string>(""))
      spdlog::info("Mail can be {}.", activity_);
  }

 private:
  std::string_view activity_;
  std::mutex mutex_;
  std::optional<std::string> trouble_;
};

class CurlCarrier final : public Carrier {
 public:
  CurlCarrier(Settings settings, Scheduler& scheduler)
      : settings_(std::move(settings)), scheduler_(&scheduler) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
  }

  void send_mail(std::string to, Write write, std::function<void(Delivery)> done) override {
    deliver(smtp_runner_, std::move(write), std::move(done), Delivery::deferred,
            std::bind_front(&CurlCarrier::send, this, std::move(to)));
  }

  void call(std::string url, std::function<Post()> write,
            std::function<void(Called)> done) override {
    deliver(webhook_runner_, std::move(write), std::move(done),
            Called{.status = 0, .failure = "The notice could not be written"},
            std::bind_front(&CurlCarrier::post, std::move(url)));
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

  void fetch(Shelf shelf, std::function<void(const Arrival&)> done) override {
    refetch_runner_.give([this, shelf, done](const std::stop_token& stop) {
      Arrival arrival{.shelf = shelf, .whole = false};
      try {
        if (!second_mailbox_) second_mailbox_.emplace(settings_, stop);
        arrival = second_mailbox_->fetch_again(shelf);
      } catch (const std::exception&) {
        // If the whole mailbox is down, the next collection says so in the log.
        second_mailbox_.reset();
      }
      scheduler_->post([done, arrival = std::move(arrival)] { done(arrival); });
    });
  }

 private:
  template <class Make, class Fate, class Send>
  void deliver(Runner& runner, Make write, std::function<void(Fate)> done, const Fate& unwritten,
               Send send_text) {
    runner.give([this, write = std::move(write), done = std::move(done), unwritten,
                 send_text = std::move(send_text)](const std::stop_token& stop) {
      Fate delivery = unwritten;
      try {
        delivery = send_text(write(), stop);
      } catch (const std::exception&) {
        spdlog::error("A letter could not be written.");
      }
      scheduler_->post([done, delivery] { done(delivery); });
    });
  }

  Delivery send(const std::string& to, const std::string& text, const std::stop_token& stop) {
    const Posting posting = postman_.post(to, text, stop);
    if (posting.delivery == Delivery::done) {
      sending_.worked();
    } else if (posting.delivery == Delivery::down) {
      sending_.failed(posting.trouble);
    } else {
      spdlog::warn("A letter was {}: {}",
                   posting.delivery == Delivery::refused ? "refused for its address" : "not taken",
                   posting.trouble);
    }
    return posting.delivery;
  }

  static Called post(const std::string& url, const Post& request, const std::stop_token& stop) {
    constexpr long seconds_for_a_call = 10;
    Transfer transfer(stop);
    transfer.set(CURLOPT_TIMEOUT, seconds_for_a_call);
    transfer.set(CURLOPT_USERAGENT, "sealed-orders");
    transfer.set_list(CURLOPT_HTTPHEADER, request.headers);
    transfer.set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
    transfer.set(CURLOPT_POSTFIELDS, request.body);
    if (!transfer.perform(url)) return {.status = 0, .failure = transfer.trouble()};
    return {transfer.status(), transfer.answer(), transfer.headers(), transfer.wait_asked_for()};
  }

  Settings settings_;
  Scheduler* scheduler_;
  Postman postman_{settings_};
  Watch sending_{"sent"};
  Watch reading_{"read"};
  std::optional<Mailbox> mailbox_, second_mailbox_;
  /// Last, so that they stop before the rest is destroyed.
  Runner smtp_runner_{letters_at_once}, webhook_runner_{calls_at_once}, imap_runner_,
      refetch_runner_;
};

}  // namespace

std::unique_ptr<Carrier> make_curl_carrier(const Settings& settings, Scheduler& scheduler) {
  return std::make_unique<CurlCarrier>(settings, scheduler);
}

}  // namespace sealed::post
