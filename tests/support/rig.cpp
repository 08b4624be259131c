#include "tests/support/rig.hpp"

#include <stdexcept>

namespace sealed {

Reply Awaited::reply() const {
  return [answer = answer_](const Answer& given) {
    if (*answer) throw std::runtime_error("a call was answered twice");
    *answer = given;
  };
}

std::string Awaited::code() const {
  const Answer& answer = answer_->value();
  return answer ? "ok" : std::string(name_of(answer.error().code));
}

Json Awaited::json() const {
  const Answer& answer = answer_->value();
  if (!answer) throw std::runtime_error(answer.error().message);
  return Json::parse(answer->text);
}

std::string text_at(Json json, std::initializer_list<std::string_view> path) {
  for (const std::string_view key : path) json = json.find(key).value();
  return json.is_string() ? json.string() : json.text();
}

bool Rig::background(Task work) {
  post(std::move(work));
  return true;
}

void Rig::commit(storage::Change change, Done done) {
  post([this, change = std::move(change), done = std::move(done)] {
    if (disk != Disk::fails) database->write({&change, 1});
    // A crash can fall between the commit and the news of it.
    post([done, stored = disk == Disk::works] { done(stored); });
  });
}

void Rig::settle() {
  while (!tasks.empty()) {
    const Task task = std::move(tasks.front());
    tasks.pop_front();
    task();
  }
}

void Rig::restart() {
  tasks.clear();
  referee.reset();
  reader.reset();
  database.emplace(folder.path());
  reader.emplace(storage::database_file(folder.path()));
  referee.emplace(*games_, *reader, *this, *this);
}

Access Rig::create(const CreateRequest& request, std::string* invite) {
  const Json seated = ask([&](const Reply& reply) { referee->create(request, reply); }).json();
  if (invite != nullptr) *invite = text_at(seated, {"invite"});
  return access(text_at(seated, {"token"}));
}

BySide<Access> Rig::start_game(const std::string& scenario, const std::string& options) {
  std::string invite;
  const std::string side = (*games_->find(scenario))->info().sides[Side::first].id;
  const Access first =
      create({scenario, side, "Abigail", Opponent::invite, RawJson{options}}, &invite);
  const Json joined =
      ask([&](const Reply& reply) { referee->join({invite, "Benoît"}, reply); }).json();
  return {{first, access(text_at(joined, {"token"}))}};
}

Json Rig::view(const Access& seat) {
  const Awaited awaited;
  referee->view(seat, 0, awaited.reply());
  return awaited.json();
}

Awaited Rig::send_order(const Access& seat, const std::string& text) {
  Awaited awaited;
  const int step = std::stoi(text_at(view(seat), {"prompt", "step"}));
  referee->act(seat, OrderRequest{std::to_string(++orders_sent_), step, text}, awaited.reply());
  return awaited;
}

std::string Rig::order(const Access& seat, const std::string& text) {
  const Awaited awaited = send_order(seat, text);
  settle();
  return awaited.code();
}

std::shared_ptr<Screen> Rig::watch(const Access& seat) {
  auto screen = std::make_shared<Screen>();
  referee->listen(seat, 0, screen);
  return screen;
}

}  // namespace sealed
