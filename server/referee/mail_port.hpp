#pragma once

#include <functional>
#include <string>

#include "referee/game/draft.hpp"
#include "referee/homes.hpp"

// All that passes between the referee and the mail. Every call is on the referee's thread.

namespace sealed {

/// What the referee needs of the mail.
class MailService {
 public:
  virtual ~MailService() = default;
  /// A commit has put something in the outbox.
  virtual void letters_posted() = 0;
  /// Deals with every reply for the game that has arrived by now, and says whether it could.
  virtual void read_replies(const std::string& game_id, std::function<void(bool read)> done) = 0;
};

/// A seat that has an address, and enough of its game to know it by.
struct MailedSeat {
  Seat seat;
  /// Such as "Louisbourg 1745: French against Anne".
  std::string label;
  Time begun;
  bool is_over = false;
};

/// The mail's one way into the referee.
class MailPort {
 public:
  virtual ~MailPort() = default;
  virtual void attach(MailService& mail) = 0;
  virtual Homes& homes() = 0;

  /// Runs a command in its turn. The draft's game has no charter if it does not exist.
  virtual void submit(const std::string& game_id, GameCommand command, OnAnswer reply) = 0;
  /// The same for the bearer of a seat's token, if the seat has the power.
  virtual void command(const Access& access, Power power, GameCommand run,
                       const OnAnswer& reply) = 0;
  /// Shows `reading` the game as it was last committed. If that fails, `failed` gets the error.
  /// Either may be called later.
  virtual void inspect(const std::string& game_id, const GameReading& reading,
                       const OnAnswer& failed) = 0;
  /// Takes the seat that is kept in a rematch which both have agreed to, and has its dispatch sent.
  virtual void seat_in_rematch(const std::string& finished_id, SeatId seat,
                               const OnAnswer& reply) = 0;
  /// The newest first. It brings no game into memory.
  virtual std::vector<MailedSeat> seats_at(const std::string& address, std::size_t most) const = 0;
  /// Whether the seat has a socket open.
  virtual bool is_watching(const std::string& game_id, SeatId seat) const = 0;

  virtual Moment now() = 0;
  /// While it is, no deadline runs in a game that uses mail.
  virtual void set_mail_down(bool down) = 0;
};

}  // namespace sealed
