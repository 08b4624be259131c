#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "net/beast/sessions.hpp"

namespace sealed::net {

/// A socket that sends all that was written to it in one turn of the event loop together, so that
/// an ack and its view cost one system call and one packet. A write never waits, and is never
/// split by another: Beast's pings and the session's messages can share it.
class BatchedSocket {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): Asio's name.
  using executor_type = Executor;

  explicit BatchedSocket(Socket socket);

  /// Closes the socket instead, if the peer has left too much unread.
  void append(std::string_view bytes);

  /// Calls `then` once all that has been appended has gone, or never can.
  void when_sent(std::function<void()> then);

  // What Beast asks of a stream.
  Executor get_executor() { return line_->socket.get_executor(); }
  Socket& next_layer() { return line_->socket; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    line_->socket.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    std::string bytes(boost::asio::buffer_size(buffers), '\0');
    boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
    append(bytes);
    boost::asio::post(get_executor(),
                      boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                       boost::system::error_code(), bytes.size()));
  }

  /// The last frames must have gone before the socket is shut.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, BatchedSocket& stream,
                             Handler&& handler) {
    auto held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    stream.when_sent([role, &socket = stream.next_layer(), held] {
      boost::beast::websocket::async_teardown(role, socket, std::move(*held));
    });
  }

 private:
  /// Apart from the stream, so that a flush which is on its way can tell that the stream has gone.
  struct Line : std::enable_shared_from_this<Line> {
    explicit Line(Socket taken) : socket(std::move(taken)) {}
    void flush();
    void close();

    Socket socket;
    /// While there is any, a flush is on its way.
    std::string unsent;
    std::size_t sent = 0;
    std::vector<std::function<void()>> on_sent;
  };

  std::shared_ptr<Line> line_;
};

}  // namespace sealed::net
