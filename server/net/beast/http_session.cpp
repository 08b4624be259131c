#include <fmt/core.h>

#include <algorithm>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>
#include <cctype>
#include <limits>

#include "net/beast/sessions.hpp"

namespace sealed::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return text;
}

Result<Request, Error> plain_request(const Upgrade& message) {
  const auto url = boost::urls::parse_origin_form(message.target());
  if (!url) return Error{ErrorCode::bad_request, "The path of the request is malformed."};
  const bool head = message.method() == http::verb::head;
  Request request{.method = head ? "GET" : std::string(message.method_string()),
                  .path = url->path()};
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : message) {
    std::string& value = request.headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  return request;
}

Error body_over(std::size_t limit) {
  return {ErrorCode::too_large,
          limit < limits::mebibyte
              ? fmt::format("The body is over the limit of {} KiB.", limit / limits::kibibyte)
              : fmt::format("The body is over the limit of {} MiB.", limit / limits::mebibyte)};
}

/// Empty if the client has simply gone, or never finished.
Complaint complaint_about(beast::error_code error, std::size_t body_limit) {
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
      if (!error) return std::invoke(step, *self);
      if (const Complaint complaint = complaint_about(error, self->body_limit_))
        self->refuse(*complaint);
    };
  }

  void read_header() {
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
    request_.address = site_->gate().client_address(peer_, request_.header("x-forwarded-for"));
    const auto limit = site_->body_limit(request_);
    if (!limit) return refuse(limit.error());
    body_limit_ = *limit;
    if (parser.content_length().value_or(0) > body_limit_) return refuse(body_over(body_limit_));
    parser.body_limit(body_limit_);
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
    Request request = std::exchange(request_, {});
    if (request.path == socket_path && beast::websocket::is_upgrade(message))
      return upgrade(request, message);
    request.body = std::move(message.body());
    site_->handle(request, [self = shared_from_this()](Response response) {
      self->write(std::move(response));
    });
  }

  /// Behind a proxy, it is only now that the connection can be charged to its client.
  void upgrade(const Request& request, const Upgrade& message) {
    if (const Complaint complaint = site_->gate().check_origin(request)) return refuse(*complaint);
    ticket_.reset();
    auto ticket = site_->gate().connect(request.address);
    if (!ticket) return refuse(ticket.error());
    start_socket_session(stream_.release_socket(), message, *site_, request.address,
                         std::move(*ticket));
  }

  void refuse(const Error& error) {
    keep_alive_ = false;
    write(response_for(error));
  }

  void write(Response response) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.content_type);
    response_.set("Content-Security-Policy", content_security_policy);
    response_.set("Referrer-Policy", "no-referrer");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keep_alive_);
    if (response_.result() != http::status::not_modified) response_.prepare_payload();
    if (head_) response_.body().clear();
    stream_.expires_after(limits::time_to_send);
    http::async_write(stream_, response_, then(&HttpSession::written));
  }

  void written() {
    response_ = {};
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
  bool keep_alive_ = false;
  bool head_ = false;
};

}  // namespace

void start_http_session(Socket socket, const Site& site) {
  std::make_shared<HttpSession>(std::move(socket), site)->start();
}

}  // namespace sealed::net
