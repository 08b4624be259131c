#include <fmt/core.h>
#include <poll.h>

#include <algorithm>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <cctype>
#include <limits>
#include <sstream>

#include "net/beast/sessions.hpp"
#include "net/target.hpp"
#include "referee/game/refusals.hpp"
#include "storage/sqlite.hpp"

namespace sealed::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action "
    "'none'; frame-ancestors 'none'";

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return text;
}

Result<Request, Error> plain_request(const Upgrade& message) {
  auto request = request_for(message.target());
  if (!request) return Error{ErrorCode::bad_request, "The path of the request is malformed."};
  request->method =
      message.method() == http::verb::head ? "GET" : std::string(message.method_string());
  for (const auto& field : message) {
    std::string& value = request->headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  return std::move(*request);
}

Error body_over(std::size_t limit) {
  return {ErrorCode::too_large,
          limit < limits::mebibyte
              ? fmt::format("The body is over the limit of {} KiB.", limit / limits::kibibyte)
              : fmt::format("The body is over the limit of {} MiB.", limit / limits::mebibyte)};
}

/// Empty if the client has simply gone, or never finished.
MaybeError refusal_for(beast::error_code error, std::size_t body_limit) {
  if (error == http::error::body_limit) return body_over(body_limit);
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return Error{ErrorCode::too_large, fmt::format("The headers are over the limit of {} KiB.",
                                                   limits::header_bytes / limits::kibibyte)};
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                         error != http::error::end_of_stream &&
                         error != http::error::partial_message;
  if (!malformed) return std::nullopt;
  return Error{ErrorCode::bad_request, fmt::format("This is not valid HTTP: {}.", error.message())};
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Socket socket, const Site& site) : stream_(std::move(socket)), site_(&site) {}

  void start() {
    beast::error_code error;
    peer_ = stream_.socket().remote_endpoint(error).address().to_string();
    if (error) return;
    auto ticket = site_->gate().connect(site_->gate().client_address(peer_, ""));
    if (!ticket) return refuse(ticket.error());
    ticket_ = std::move(*ticket);
    read_header();
  }

 private:
  template <class Step>
  auto then(Step step) {
    return [self = shared_from_this(), step](beast::error_code error, std::size_t) {
      if (!error) return self->take(step);
      if (const MaybeError refusal = refusal_for(error, self->body_limit_)) self->refuse(*refusal);
    };
  }

  /// Once part of an answer has gone, a failure can be told only by hanging up.
  template <class Step>
  void take(Step step) {
    try {
      std::invoke(step, *this);
    } catch (const std::bad_alloc&) {
      if (!answering_) refuse(out_of_memory());
    } catch (const storage::StorageError&) {
      if (!answering_) refuse(not_stored());
    }
  }

  void read_header() {
    answering_ = false;
    auto& parser = parser_.emplace();
    parser.header_limit(limits::header_bytes);
    // The limit depends on the headers.
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.expires_after(limits::time_to_send);
    http::async_read_header(stream_, buffer_, parser, then(&HttpSession::check_header));
  }

  void check_header() {
    auto& parser = parser_.value();
    head_ = parser.get().method() == http::verb::head;
    auto request = plain_request(parser.get());
    if (!request) return refuse(request.error());
    request_ = std::move(*request);
    request_.caller = {site_->gate().client_address(peer_, request_.header("x-forwarded-for")),
                       gone_};
    if (MaybeError error = site_->gate().check_faults(request_.caller.address))
      return refuse(*error);
    const auto limit = site_->body_limit(request_);
    if (!limit) return refuse(limit.error());
    body_limit_ = *limit;
    if (parser.content_length().value_or(0) > body_limit_) return refuse(body_over(body_limit_));
    parser.body_limit(body_limit_);
    if (request_.upload) stream_.expires_after(limits::time_to_upload);
    invite_body();
  }

  /// curl waits a second for this before it sends a large body.
  void invite_body() {
    if (!beast::iequals(parser_.value().get()[http::field::expect], "100-continue"))
      return read_body();
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    boost::asio::async_write(stream_, boost::asio::buffer(go_on), then(&HttpSession::read_body));
  }

  void read_body() {
    http::async_read(stream_, buffer_, parser_.value(), then(&HttpSession::handle));
  }

  void handle() {
    Upgrade message = parser_.value().release();
    keep_alive_ = message.keep_alive();
    takes_chunks_ = message.version() >= 11;
    Request request = std::exchange(request_, {});
    if (request.path == socket_path && beast::websocket::is_upgrade(message))
      return upgrade(request, message);
    request.body = std::move(message.body());
    awaited_ = true;
    const bool only_reads = request.method == "GET" || request.only_reads;
    site_->handle(std::move(request), [self = shared_from_this()](Response response) {
      self->take([&](HttpSession& session) { session.answer(std::move(response)); });
    });
    if (awaited_ && only_reads) notice_hanging_up();
  }

  /// A client that is waiting for its answer has nothing to send, so the socket wakes at its end.
  void notice_hanging_up() {
    stream_.socket().async_wait(Socket::wait_read,
                                [weak = weak_from_this()](beast::error_code error) {
                                  const auto self = weak.lock();
                                  if (self && !error && self->has_hung_up()) *self->gone_ = true;
                                });
  }

  bool has_hung_up() {
    pollfd socket{.fd = stream_.socket().native_handle(), .events = POLLRDHUP, .revents = 0};
    return ::poll(&socket, 1, 0) > 0;
  }

  /// Behind a proxy, it is only now that the connection can be charged to its client.
  void upgrade(const Request& request, const Upgrade& message) {
    if (const MaybeError refusal = site_->gate().check_origin(request)) return refuse(*refusal);
    ticket_.reset();
    auto ticket = site_->gate().connect(request.caller.address);
    if (!ticket) return refuse(ticket.error());
    start_socket_session(stream_.release_socket(), message, *site_, request.caller.address,
                         std::move(*ticket));
  }

  void refuse(const Error& error) {
    keep_alive_ = awaited_ = false;
    request_.upload.reset();
    write(response_for(error));
  }

  void answer(Response response) {
    if (!std::exchange(awaited_, false)) return;
    if (!response.long_body) return write(std::move(response));
    long_answer_ = std::move(response);
    make_first_piece();
  }

  /// Most long bodies come whole in the first piece, and then go like any other.
  void make_first_piece() {
    Response& response = long_answer_.value();
    response.body = response.long_body->next();
    if (response.body.empty()) return soon(&HttpSession::make_first_piece);
    if (response.long_body->done()) response.long_body.reset();
    write(std::exchange(long_answer_, std::nullopt).value());
  }

  /// Lets the other connections have their turn first.
  void soon(void (HttpSession::*step)()) {
    boost::asio::post(stream_.get_executor(),
                      [self = shared_from_this(), step] { self->take(step); });
  }

  void write(Response response) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::date, http_date());
    response_.set(http::field::content_type, response.content_type);
    response_.set("Content-Security-Policy", content_security_policy);
    response_.set("Referrer-Policy", "no-referrer");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    rest_ = std::move(response.long_body);
    // HTTP/1.0 has no chunks, and marks the end of such a body by closing.
    keep_alive_ = keep_alive_ && (takes_chunks_ || !rest_);
    response_.keep_alive(keep_alive_);
    stream_.expires_after(limits::time_to_send);
    if (rest_) return write_head_of_long_answer();
    if (response_.result() != http::status::not_modified) response_.prepare_payload();
    if (head_) response_.body().clear();
    answering_ = true;
    http::async_write(stream_, response_, then(&HttpSession::written));
  }

  void write_head_of_long_answer() {
    response_.chunked(takes_chunks_);
    piece_ = (std::ostringstream() << response_.base()).str();
    if (head_) {
      rest_.reset();
    } else {
      add_piece(response_.body());
    }
    write_piece();
  }

  void add_piece(std::string_view text) {
    if (!text.empty())
      piece_ +=
          takes_chunks_ ? fmt::format("{:x}\r\n{}\r\n", text.size(), text) : std::string(text);
    if (takes_chunks_ && rest_->done()) piece_ += "0\r\n\r\n";
  }

  void write_piece() {
    answering_ = true;
    const bool last = !rest_ || rest_->done();
    stream_.expires_after(limits::time_to_send);
    boost::asio::async_write(stream_, boost::asio::buffer(piece_),
                             then(last ? &HttpSession::written : &HttpSession::make_next_piece));
  }

  void make_next_piece() {
    const std::string text = rest_->next();
    if (text.empty() && !rest_->done()) return soon(&HttpSession::make_next_piece);
    piece_.clear();
    add_piece(text);
    write_piece();
  }

  void written() {
    response_ = {};
    rest_.reset();
    std::string().swap(piece_);
    if (keep_alive_) return read_header();
    beast::error_code ignored;
    ignored = stream_.socket().shutdown(Socket::shutdown_send, ignored);
    stream_.expires_after(lingering);
    drain();
  }

  /// Closing with input unread would reset the connection, and the client might miss the answer.
  void drain() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(limits::header_bytes), then(&HttpSession::drain));
  }

  static constexpr std::chrono::seconds lingering{2};

  beast::basic_stream<boost::asio::ip::tcp, Executor> stream_;
  const Site* site_;
  std::string peer_;
  Gate::Ticket ticket_;
  /// Capped, since Beast 1.81 puts no limit of its own on chunk headers and trailers.
  beast::flat_buffer buffer_{2 * limits::header_bytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  std::size_t body_limit_ = 0;
  http::response<http::string_body> response_;
  /// One whose first piece is being made, and then what is left of it and the piece on its way.
  std::optional<Response> long_answer_;
  std::shared_ptr<LongText> rest_;
  std::string piece_;
  std::shared_ptr<std::atomic<bool>> gone_ = std::make_shared<std::atomic<bool>>(false);
  bool awaited_ = false;
  bool answering_ = false;
  bool keep_alive_ = false;
  bool takes_chunks_ = false;
  bool head_ = false;
};

}  // namespace

void start_http_session(Socket socket, const Site& site) {
  std::make_shared<HttpSession>(std::move(socket), site)->start();
}

}  // namespace sealed::net
