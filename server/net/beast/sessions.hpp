#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <string>

#include "net/site.hpp"

// Each session keeps itself alive for as long as its socket has work.

namespace sealed::net {

using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
using Upgrade = boost::beast::http::request<boost::beast::http::string_body>;

void start_http_session(Socket socket, const Site& site);

void start_socket_session(Socket socket, const Upgrade& upgrade, const Site& site,
                          std::string address, Gate::Ticket ticket);

}  // namespace sealed::net
