#include <fmt/core.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include "net/beast/batched_socket.hpp"
#include "net/beast/sessions.hpp"
#include "net/conversation.hpp"
#include "referee/game/refusals.hpp"

namespace sealed::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

constexpr std::size_t usual_message_bytes = 256;

websocket::close_code close_code_for(const Error& why) {
  if (why.code == ErrorCode::too_large) return websocket::close_code::too_big;
  return why.will_pass() ? websocket::close_code::try_again_later
                         : websocket::close_code::policy_error;
}

/// The first bytes of an unmasked frame of a text message (RFC 6455, section 5.2).
std::string text_frame_header(std::size_t size, bool first = true, bool last = true) {
  const auto flags = static_cast<char>((first ? 0x01 : 0) | (last ? 0x80 : 0));
  if (size < 126) return {flags, static_cast<char>(size)};
  const bool two_bytes = size <= 0xFFFF;
  std::string header{flags, static_cast<char>(two_bytes ? 126 : 127)};
  for (int shift = two_bytes ? 8 : 56; shift >= 0; shift -= 8)
    header += static_cast<char>(size >> shift);
  return header;
}

/// Beast does the handshake, the reading, control frames and the closing. Messages go round it,
/// since it would send each by itself.
class SocketSession final : public Conversation {
 public:
  SocketSession(Socket socket, const Site& site, std::string address, Gate::Ticket ticket)
      : Conversation(site, std::move(address)),
        stream_(std::move(socket)),
        timer_(stream_.get_executor()),
        ticket_(std::move(ticket)) {}

  void start(const Upgrade& upgrade) {
    stream_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = limits::time_to_say_hello,
                                        .idle_timeout = websocket::stream_base::none(),
                                        .keep_alive_pings = false});
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { heard_ = true; });
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(beast::http::field::server, "sealed-orders");
      response.set(beast::http::field::date, http_date());
    }));
    // The limit is applied in `received`, so that the client can be told what it did wrong.
    stream_.read_message_max(0);
    stream_.async_accept(upgrade, [self = shared()](beast::error_code error) {
      if (error) return;
      self->after(limits::time_to_say_hello, &SocketSession::require_hello);
      self->read();
    });
  }

 private:
  std::shared_ptr<SocketSession> shared() {
    return std::static_pointer_cast<SocketSession>(shared_from_this());
  }

  /// In place of whatever the timer was set for.
  void after(std::chrono::seconds wait, void (SocketSession::*step)()) {
    timer_.expires_after(wait);
    timer_.async_wait([weak = std::weak_ptr(shared()), step](beast::error_code error) {
      if (const auto self = weak.lock(); self && !error) std::invoke(step, *self);
    });
  }

  void require_hello() {
    if (greeted()) return keep_alive();
    dismiss({ErrorCode::unauthorized,
             fmt::format("No hello came within {} seconds.", limits::time_to_say_hello.count())});
  }

  /// Beast's own idle timer would be set again by every message.
  void keep_alive() {
    if (closing_ || !stream_.is_open() || !std::exchange(heard_, false)) return abandon();
    stream_.async_ping({}, [self = shared()](beast::error_code) {});
    after(limits::socket_silence / 2, &SocketSession::keep_alive);
  }

  void read() {
    // The buffer is held while the socket is idle, so it begins no larger than a usual message.
    stream_.async_read_some(input_, input_.size() == 0 ? usual_message_bytes : limits::header_bytes,
                            [self = shared()](beast::error_code error, std::size_t) {
                              if (!error) self->received();
                            });
  }

  void received() {
    heard_ = true;
    if (closing_) return;
    if (input_.size() > limits::message_bytes) {
      return dismiss({ErrorCode::too_large, fmt::format("The message is over the limit of {} KiB.",
                                                        limits::message_bytes / limits::kibibyte)});
    }
    if (stream_.is_message_done()) {
      try {
        hear({static_cast<const char*>(input_.cdata().data()), input_.size()});
      } catch (const std::bad_alloc&) {
        dismiss(out_of_memory());
      }
      input_.clear();
      if (input_.capacity() > usual_message_bytes) input_.shrink_to_fit();
    }
    if (!closing_) read();
  }

  void send(std::string_view text) override {
    if (closing_ || !stream_.is_open()) return;
    if (long_message_) return hold_back(text);
    BatchedSocket& socket = stream_.next_layer();
    socket.append(text_frame_header(text.size()));
    socket.append(text);
  }

  void catch_up(std::shared_ptr<LongText> view) override {
    long_message_ = std::move(view);
    send_piece(true);
  }

  /// No other message may come between the frames of a long one.
  void hold_back(std::string_view text) {
    if (held_back_.size() > limits::queued_output_bytes) return abandon();
    held_back_.append(text_frame_header(text.size())).append(text);
  }

  void send_piece(bool first) {
    BatchedSocket& socket = stream_.next_layer();
    if (closing_ || !stream_.is_open() || !socket.next_layer().is_open()) return;
    const std::string piece = long_message_->next();
    if (!piece.empty()) {
      socket.append(
          text_frame_header(piece.size(), std::exchange(first, false), long_message_->done()));
      socket.append(piece);
    }
    if (long_message_->done()) {
      long_message_.reset();
      return socket.append(std::exchange(held_back_, {}));
    }
    socket.when_sent([weak = std::weak_ptr(shared()), first] {
      if (const auto self = weak.lock())
        boost::asio::post(self->stream_.get_executor(), [self, first] { self->send_more(first); });
    });
  }

  /// Half a message cannot be followed by an error, so the client is left to connect again.
  void send_more(bool first) {
    try {
      send_piece(first);
    } catch (const std::exception&) {
      abandon();
    }
  }

  void hang_up(const Error& why) override {
    if (closing_) return;
    closing_ = true;
    if (stream_.is_open())
      stream_.async_close(close_code_for(why), [self = shared()](beast::error_code) {});
    // A peer that will not read its last message is not waited for.
    after(limits::time_to_say_hello, &SocketSession::abandon);
  }

  void abandon() {
    closing_ = true;
    beast::close_socket(beast::get_lowest_layer(stream_));
  }

  websocket::stream<BatchedSocket, false> stream_;
  boost::asio::steady_timer timer_;
  Gate::Ticket ticket_;
  beast::flat_buffer input_;
  std::shared_ptr<LongText> long_message_;
  std::string held_back_;
  bool heard_ = false;
  bool closing_ = false;
};

}  // namespace

void start_socket_session(Socket socket, const Upgrade& upgrade, const Site& site,
                          std::string address, Gate::Ticket ticket) {
  std::make_shared<SocketSession>(std::move(socket), site, std::move(address), std::move(ticket))
      ->start(upgrade);
}

}  // namespace sealed::net
