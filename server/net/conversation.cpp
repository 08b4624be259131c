#include "net/conversation.hpp"

#include "base/containment.hpp"
#include "referee/referee.hpp"

namespace sealed::net {
namespace {

enum class MessageType : std::uint8_t { hello, order, unseal, ping };
BOOST_DESCRIBE_ENUM(MessageType, hello, order, unseal, ping)

struct Envelope {
  MessageType type = MessageType::hello;
};
BOOST_DESCRIBE_STRUCT(Envelope, (), (type))

}  // namespace

void Conversation::dismiss(const Error& reason) {
  send(error_json(reason));
  hang_up(reason);
}

/// A refusal leaves the socket open, unless it has yet to say hello or has broken a limit.
void Conversation::refuse(const Error& error, const std::optional<std::string>& id) {
  send(error_json(error, id));
  if (!greeted() || error.code == ErrorCode::too_large) hang_up(error);
}

void Conversation::hear(std::string_view text) {
  const std::string address = asker_.address;
  const Containment contained(budget_for_a_request, {.address = address});
  // The first message is charged once it has said whose it is. If it does not, it is the last.
  if (const MaybeError error = access_ ? site_->gate().charge_message(asker_) : std::nullopt)
    return dismiss(*error);
  const auto message = parse_message(text);
  if (!message) return refuse(message.error());
  const auto envelope = read_request<Envelope>(*message);
  if (!envelope) return refuse(envelope.error(), id_in(*message));
  if (!access_) {
    if (envelope->type == MessageType::hello) return greet(*message);
    return refuse({ErrorCode::unauthorized, "The first message must be a hello, with a token."},
                  id_in(*message));
  }
  switch (envelope->type) {
    case MessageType::order: return act<OrderRequest>(*access_, *message);
    case MessageType::unseal: return act<UnsealRequest>(*access_, *message);
    case MessageType::ping: return send(R"({"type":"pong"})");
    case MessageType::hello: break;
  }
  refuse({ErrorCode::bad_request,
          "This socket has said hello already. Open another for another seat."});
}

void Conversation::greet(const Json& message) {
  const auto hello = read_request<Hello>(message);
  if (!hello) return refuse(hello.error());
  const auto access = site_->referee().admit(hello->token, {asker_.address});
  if (access) asker_ = access->asker();
  if (const MaybeError error = site_->gate().charge_message(asker_)) return refuse(*error);
  if (!access) return refuse(access.error());
  access_ = *access;
  site_->referee().listen(*access, hello->since.value_or(0), shared_from_this());
}

template <class Request>
void Conversation::act(const Access& access, const Json& message) {
  const auto request = read_request<Request>(message);
  if (!request) return refuse(request.error(), id_in(message));
  site_->referee().act(access, *request,
                       [self = shared_from_this(), id = request->id](const Answer& answer) {
                         if (!answer) return self->send(error_json(answer.error(), id));
                         self->send(answer->text);
                       });
}

}  // namespace sealed::net
