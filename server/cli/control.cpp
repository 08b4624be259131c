#include "cli/control.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/json_writer.hpp"
#include "storage/folder.hpp"

namespace sealed {
namespace {

constexpr timeval patience{.tv_sec = 20, .tv_usec = 0};

struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(number); }
  int number;
};

int new_socket() { return ::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0); }

struct stat facts_of(const std::filesystem::path& folder) {
  struct stat facts{};
  ::stat(folder.c_str(), &facts);
  return facts;
}

/// Binds or connects. The name is an abstract one, so that a crash leaves nothing in the folder to
/// trip whatever copies it.
template <class Join>
bool join_to(int socket, const std::filesystem::path& folder, Join join) {
  const struct stat facts = facts_of(folder);
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
  fmt::format("sealed-orders/{}/{}", facts.st_dev, facts.st_ino)
      .copy(&address.sun_path[1], sizeof address.sun_path - 1);
  return join(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

/// Anybody can use an abstract name, so each end checks that the other could open the database.
bool may_open_database(int socket, const std::filesystem::path& folder) {
  ucred peer{};
  socklen_t size = sizeof peer;
  return ::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         (peer.uid == 0 || peer.uid == facts_of(storage::database_file(folder)).st_uid);
}

void send_packet(int socket, const std::string& text) {
  ::send(socket, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

template <class Message>
std::optional<Message> receive_packet(int socket) {
  ::setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  std::array<char, 4096> text{};
  const ssize_t size = ::recv(socket, text.data(), text.size(), 0);
  try {
    return from_json<Message>({text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))});
  } catch (const JsonError&) {
    return std::nullopt;
  }
}

const char* effect_of(Listing listing) {
  switch (listing) {
    case Listing::deleted:
      return "is deleted. Games of it go on, and its room is freed when the last is deleted";
    case Listing::keyed: return "is private: a new game of it needs its key";
    case Listing::open: return "is public: anybody who has its id can play it and read its file";
    case Listing::front_page: break;
  }
  return "is public, and on the front page";
}

void list_campaign(Referee& referee, const ChoreRequest& request,
                   const std::function<void(ChoreResult)>& done) {
  const Listing listing = request.listing.value_or(Listing::keyed);
  referee.set_listing(request.game, std::nullopt, listing, [=](const Answer& answer) {
    done(answer
             ? ChoreResult{true, fmt::format("Campaign {} {}.", request.game, effect_of(listing))}
             : ChoreResult{false, answer.error().message});
  });
}

}  // namespace

std::string no_game_called(const std::string& id) {
  return fmt::format("There is no game {}. “list” gives their ids.", id);
}

void do_chore(Referee& referee, const ChoreRequest& request, const std::string& base_url,
              const std::function<void(ChoreResult)>& done) {
  const OnAnswer report = [=](const Answer& answer) {
    if (!answer) {
      const bool unknown = answer.error().code == ErrorCode::not_found;
      return done({false, unknown ? no_game_called(request.game) : answer.error().message});
    }
    if (request.chore == Chore::link)
      return done({true, base_url + "#/seat/" + from_json<Seated>(answer->text).token});
    done({true,
          fmt::format("{} {} is {}.",
                      request.game.starts_with(storage::campaign_prefix) ? "Campaign" : "Game",
                      request.game, request.chore == Chore::erase ? "deleted" : "taken up again")});
  };
  switch (request.chore) {
    case Chore::list_campaign: return list_campaign(referee, request, done);
    case Chore::erase: return referee.erase(request.game, report);
    case Chore::link: return referee.reissue_link(request.game, request.side, report);
    case Chore::resume: return referee.resume(request.game, report);
    case Chore::health: break;
  }
  const MaybeError trouble = referee.trouble();
  done({!trouble, trouble ? trouble->message : "Orders can be stored."});
}

ControlSocket::ControlSocket(const std::filesystem::path& folder, Referee& referee,
                             Scheduler& scheduler, std::string base_url)
    : folder_(folder),
      referee_(&referee),
      scheduler_(&scheduler),
      base_url_(std::move(base_url)),
      listener_(new_socket()) {
  if (join_to(listener_, folder, ::bind) && ::listen(listener_, SOMAXCONN) == 0) {
    thread_ = std::jthread([this](const std::stop_token& stop) { attend(stop); });
  } else {
    spdlog::warn(
        "There can be no control socket, so “delete”, “link”, “resume” and “health” cannot reach "
        "this "
        "server.");
  }
}

ControlSocket::~ControlSocket() {
  thread_.request_stop();
  ::shutdown(listener_, SHUT_RDWR);
  thread_ = {};
  ::close(listener_);
}

void ControlSocket::attend(const std::stop_token& stop) const {
  while (!stop.stop_requested()) {
    const auto caller =
        std::make_shared<Descriptor>(::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC));
    if (caller->number < 0 && errno != EINVAL)
      std::this_thread::sleep_for(std::chrono::milliseconds(250));
    if (!may_open_database(caller->number, folder_)) continue;
    const auto request = receive_packet<ChoreRequest>(caller->number);
    if (!request) continue;
    scheduler_->post([this, caller, request] {
      do_chore(*referee_, *request, base_url_, [caller](const ChoreResult& result) {
        send_packet(caller->number, to_json(result));
      });
    });
  }
}

std::optional<ChoreResult> ask_server(const std::filesystem::path& folder,
                                      const ChoreRequest& request) {
  const Descriptor server(new_socket());
  if (!join_to(server.number, folder, ::connect) || !may_open_database(server.number, folder))
    return std::nullopt;
  send_packet(server.number, to_json(request));
  return receive_packet<ChoreResult>(server.number)
      .value_or(ChoreResult{false, "The server did not answer."});
}

}  // namespace sealed
