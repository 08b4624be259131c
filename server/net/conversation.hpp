#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "net/site.hpp"
#include "referee/game/access.hpp"
#include "referee/listener.hpp"

namespace sealed {
class Json;
}

namespace sealed::net {

/// What is said on one WebSocket. A subclass supplies the socket itself.
class Conversation : public Listener, public std::enable_shared_from_this<Conversation> {
 public:
  Conversation(const Site& site, std::string address) : site_(&site), asker_{std::move(address)} {}

  void hear(std::string_view text);
  void show(std::string view) final { send(view); }
  void dismiss(const Error& reason) final;

 protected:
  bool greeted() const { return access_.has_value(); }
  virtual void send(std::string_view text) = 0;
  /// Closes the socket once all that was sent has gone.
  virtual void hang_up(const Error& why) = 0;

 private:
  void greet(const Json& message);
  void refuse(const Error& error, const std::optional<std::string>& id = {});
  template <class Request>
  void act(const Access& access, const Json& message);

  const Site* site_;
  Asker asker_;
  std::optional<Access> access_;
};

}  // namespace sealed::net
