#include "net/beast/batched_socket.hpp"

namespace sealed::net {

BatchedSocket::BatchedSocket(Socket socket) : line_(std::make_shared<Line>(std::move(socket))) {
  line_->socket.non_blocking(true);
}

void BatchedSocket::append(std::string_view bytes) {
  // The idle timer does not notice a peer that sends but never reads.
  if (line_->unsent.size() - line_->sent > limits::queued_output_bytes) line_->close();
  if (bytes.empty() || !line_->socket.is_open()) return;
  if (line_->unsent.empty()) {
    boost::asio::post(get_executor(), [weak = std::weak_ptr(line_)] {
      if (const auto line = weak.lock()) line->flush();
    });
  }
  line_->unsent += bytes;
}

void BatchedSocket::when_sent(std::function<void()> then) {
  if (line_->unsent.empty()) return then();
  line_->on_sent.push_back(std::move(then));
}

void BatchedSocket::Line::close() {
  boost::system::error_code ignored;
  ignored = socket.close(ignored);
}

void BatchedSocket::Line::flush() {
  boost::system::error_code error;
  sent += socket.write_some(boost::asio::buffer(unsent) + sent, error);
  if (sent < unsent.size() && (!error || error == boost::asio::error::would_block)) {
    // A peer that is always a little behind must not make the buffer grow for ever.
    if (sent > unsent.size() / 2) unsent.erase(0, std::exchange(sent, 0));
    return socket.async_wait(Socket::wait_write, [weak = weak_from_this()](auto) {
      if (const auto line = weak.lock()) line->flush();
    });
  }
  if (error) close();
  // An idle socket keeps no buffer.
  std::string().swap(unsent);
  sent = 0;
  for (const auto& then : std::exchange(on_sent, {})) then();
}

}  // namespace sealed::net
