#include <fmt/core.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <list>

#include "net/beast/sessions.hpp"
#include "net/conversation.hpp"

namespace sealed::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

websocket::close_code close_code_for(ErrorCode why) {
  if (why == ErrorCode::too_large) return websocket::close_code::too_big;
  const bool passing = why == ErrorCode::rate_limited || why == ErrorCode::unavailable;
  return passing ? websocket::close_code::try_again_later : websocket::close_code::policy_error;
}

class SocketSession final : public Conversation {
 public:
  SocketSession(Socket socket, const Site& site, std::string address, Gate::Ticket ticket)
      : Conversation(site, std::move(address)),
        stream_(std::move(socket)),
        timer_(stream_.get_executor(), limits::time_to_say_hello),
        ticket_(std::move(ticket)) {}

  void start(const Upgrade& upgrade) {
    stream_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = limits::time_to_say_hello,
                                        .idle_timeout = limits::socket_silence,
                                        .keep_alive_pings = true});
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(beast::http::field::server, "sealed-orders");
    }));
    stream_.auto_fragment(false);
    // The limit is applied in `received`, so that the client can be told what it did wrong.
    stream_.read_message_max(0);
    stream_.async_accept(upgrade, [self = shared()](beast::error_code error) {
      if (error) return;
      self->await_hello();
      self->read();
    });
  }

 private:
  std::shared_ptr<SocketSession> shared() {
    return std::static_pointer_cast<SocketSession>(shared_from_this());
  }

  void await_hello() {
    timer_.async_wait([weak = std::weak_ptr(shared())](beast::error_code error) {
      const auto self = weak.lock();
      if (error || !self || self->greeted()) return;
      self->dismiss({ErrorCode::unauthorized, fmt::format("No hello came within {} seconds.",
                                                          limits::time_to_say_hello.count())});
    });
  }

  void read() {
    stream_.async_read_some(input_, limits::header_bytes,
                            [self = shared()](beast::error_code error, std::size_t) {
                              if (!error) self->received();
                            });
  }

  void received() {
    if (closing_) return;
    if (input_.size() > limits::message_bytes) {
      return dismiss({ErrorCode::too_large, fmt::format("The message is over the limit of {} KiB.",
                                                        limits::message_bytes / limits::kibibyte)});
    }
    if (stream_.is_message_done()) {
      hear({static_cast<const char*>(input_.cdata().data()), input_.size()});
      input_.clear();
      if (input_.capacity() > 2 * limits::kibibyte) input_.shrink_to_fit();
    }
    if (!closing_) read();
  }

  void send(std::string text) override {
    if (closing_) return;
    // The idle timer does not notice a peer that sends but never reads.
    if (output_bytes_ > limits::queued_output_bytes) return abandon();
    output_bytes_ += text.size();
    output_.push_back(std::move(text));
    if (output_.size() == 1) write();
  }

  void write() {
    stream_.async_write(boost::asio::buffer(output_.front()),
                        [self = shared()](beast::error_code error, std::size_t) {
                          error ? self->abandon() : self->written();
                        });
  }

  void written() {
    output_bytes_ -= output_.front().size();
    output_.pop_front();
    output_.empty() ? close_if_due() : write();
  }

  void hang_up(ErrorCode why) override {
    if (closing_) return;
    closing_ = close_code_for(why);
    if (output_.empty()) close_if_due();
    // A peer that will not read its last message is not waited for.
    timer_.expires_after(limits::time_to_say_hello);
    timer_.async_wait([weak = std::weak_ptr(shared())](beast::error_code error) {
      if (const auto self = weak.lock(); self && !error) self->abandon();
    });
  }

  void close_if_due() {
    if (closing_) stream_.async_close(*closing_, [self = shared()](beast::error_code) {});
  }

  void abandon() {
    closing_ = websocket::close_code::policy_error;
    beast::close_socket(stream_.next_layer());
  }

  websocket::stream<Socket, false> stream_;
  boost::asio::steady_timer timer_;
  Gate::Ticket ticket_;
  beast::flat_buffer input_;
  /// Beast allows one write at a time. The front of the queue is the one in flight.
  std::list<std::string> output_;
  std::size_t output_bytes_ = 0;
  std::optional<websocket::close_code> closing_;
};

}  // namespace

void start_socket_session(Socket socket, const Upgrade& upgrade, const Site& site,
                          std::string address, Gate::Ticket ticket) {
  std::make_shared<SocketSession>(std::move(socket), site, std::move(address), std::move(ticket))
      ->start(upgrade);
}

}  // namespace sealed::net
