#include "net/event_loop.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>

#include "net/beast/sessions.hpp"
#include "net/work_pool.hpp"

namespace sealed::net {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

struct EventLoop::Parts {
  asio::io_context context{1};
  asio::basic_socket_acceptor<tcp, Executor> acceptor{context};
  asio::steady_timer accept_pause{context};
  asio::steady_timer ticker{context};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  bool accepting = true;
  WorkPool pool;

  // Each of these waits again before it does its work, so that an exception cannot end the chain.

  void accept(const Site& site) {
    acceptor.async_accept([this, &site](error_code error, Socket socket) {
      if (error) return pause_accepting(site, error);
      accepting = true;
      error = socket.set_option(tcp::no_delay(true), error);
      accept(site);
      start_http_session(std::move(socket), site);
    });
  }

  /// Accepting fails when descriptors run out, and would fail again at once.
  void pause_accepting(const Site& site, error_code error) {
    if (std::exchange(accepting, false))
      spdlog::warn("A connection could not be accepted: {}.", error.message());
    accept_pause.expires_after(std::chrono::milliseconds(250));
    accept_pause.async_wait([this, &site](error_code) { accept(site); });
  }

  void tick(const Task& task) {
    ticker.expires_after(std::chrono::seconds(1));
    ticker.async_wait([this, &task](error_code) { tick(task); });
    task();
  }
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}
EventLoop::~EventLoop() = default;

Time EventLoop::now() const {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

void EventLoop::post(Task task) { asio::post(parts_->context, std::move(task)); }

bool EventLoop::background(const Asker& asker, Task work) {
  return parts_->pool.add(asker, std::move(work));
}

Endpoint EventLoop::listen(const std::string& host, std::uint16_t port, std::optional<int> socket) {
  try {
    const auto found =
        tcp::resolver(parts_->context).resolve(host, std::to_string(port), tcp::resolver::passive);
    const auto v4 = std::ranges::find_if(
        found, [](const auto& each) { return each.endpoint().address().is_v4(); });
    const tcp::endpoint wanted = (v4 == found.end() ? found.begin() : v4)->endpoint();
    if (socket) {
      parts_->acceptor.assign(wanted.protocol(), *socket);
    } else {
      parts_->acceptor = {parts_->context, wanted};
    }
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot listen on {}:{}: {}. Choose another address with --listen.", host, port,
                    error.code().message()));
  }
  const tcp::endpoint taken = parts_->acceptor.local_endpoint();
  return {host, taken.port(), taken.address().is_loopback()};
}

int EventLoop::listener() { return parts_->acceptor.native_handle(); }

void EventLoop::run(const Site& site, const Task& each_second) {
  parts_->signals.async_wait([this](error_code, int) { parts_->context.stop(); });
  parts_->accept(site);
  parts_->tick(each_second);
  while (!parts_->context.stopped()) {
    try {
      parts_->context.run();
    } catch (const std::exception& error) {
      spdlog::error("A connection was dropped by an unexpected {}.", typeid(error).name());
    }
  }
}

void EventLoop::finish_background() { parts_->pool.stop(); }

}  // namespace sealed::net
