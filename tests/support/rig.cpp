#include "tests/support/rig.hpp"

#include <algorithm>
#include <stdexcept>

namespace sealed {

OnAnswer Awaited::reply() const {
  return [answer = answer_](const Answer& given) {
    if (*answer) throw std::runtime_error("a call was answered twice");
    *answer = given;
  };
}

OnLongAnswer Awaited::long_reply() const {
  return [short_reply = reply()](const LongAnswer& given) {
    short_reply(given ? Answer(RawJson{whole_of(**given)}) : given.error());
  };
}

std::string whole_of(LongText& text) {
  std::string whole;
  while (!text.done()) whole += text.next();
  return whole;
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

void TestCarrier::send_mail(std::string to, Write write, std::function<void(post::Delivery)> done) {
  ++tries;
  if (silent.contains(to)) return;
  const post::Delivery delivery = smtp_for.contains(to) ? smtp_for.at(to) : smtp;
  if (delivery == post::Delivery::done) sent.push_back({std::move(to), write()});
  scheduler->post([done, delivery] { done(delivery); });
}

void TestCarrier::call(std::string url, std::function<post::Post()> write,
                       std::function<void(post::Called)> done) {
  if (silent.contains(url)) return;
  called.push_back({std::move(url), write().body});
  scheduler->post([done] { done({}); });
}

void TestCarrier::collect(post::Bookmark from,
                          std::function<void(std::optional<post::Collection>)> done) {
  post::Collection collection{{}, {1, std::ssize(mailbox) + 1}};
  for (std::int64_t uid = from.next_uid; uid <= std::ssize(mailbox); ++uid)
    collection.mails.push_back(arrival_at(uid));
  scheduler->post(
      [done, given = imap_works ? std::optional(collection) : std::nullopt] { done(given); });
}

void TestCarrier::fetch(post::Shelf shelf, std::function<void(const post::Arrival&)> done) {
  scheduler->post([done, arrival = arrival_at(shelf.uid)] { done(arrival); });
}

post::Arrival TestCarrier::arrival_at(std::int64_t uid) const {
  const post::Shelf shelf{1, uid};
  if (unfetchable.contains(uid)) return {.shelf = shelf, .whole = false};
  std::string_view raw = mailbox.at(static_cast<std::size_t>(uid - 1));
  const bool whole = !headers_only.contains(uid);
  if (!whole) raw = raw.substr(0, raw.find("\n\n") + 2);
  return {std::make_shared<const post::Incoming>(post::read_mail(raw)), shelf, whole};
}

bool Rig::background(const Asker& /*asker*/, Task work) {
  if (pool_is_full) return false;
  post(std::move(work));
  return true;
}

void Rig::commit(storage::Change change, Done done) {
  post([this, change = std::move(change), done = std::move(done)] {
    if (std::ranges::any_of(change, rejects)) return post([done] { done(false); });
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
  post_office.reset();
  referee.reset();
  reader.reset();
  database.emplace(folder.path());
  // No test here cuts the power.
  database->connection().execute("PRAGMA synchronous = OFF");
  reader.emplace(storage::database_file(folder.path()));
  referee.emplace(*games_, *reader, *this, *this);
  post_office.emplace(post::Services{&referee->mail_port(), &*reader, this, this}, carrier,
                      post::Settings{.base_url = "https://games.test/",
                                     .smtp_url = "smtp://mail.test",
                                     .from = "umpire@games.test",
                                     .imap_url = "imap://mail.test",
                                     .poll_seconds = 3600});
}

void Rig::tick() {
  post_office->tick();
  referee->sweep();
  settle();
}

void Rig::pass(std::chrono::seconds time) {
  constexpr int most_ticks = 200;
  const auto stride = std::max(time / most_ticks, std::chrono::seconds(1));
  for (const Time end = clock + time; clock < end; tick()) {
    for (const Time next = std::min(end, clock + stride); clock < next; referee->mail_port().now())
      clock = std::min(next, clock + Timekeeper::longest_gap);
  }
}

std::string Rig::work_clock(const Access& seat, ClockAction action, std::optional<int> days) {
  return ask([&](const OnAnswer& reply) { referee->work_clock(seat, {{}, action, days}, reply); })
      .code();
}

Access Rig::create(const CreateRequest& request, std::string* invite) {
  const Json seated = ask([&](const OnAnswer& reply) { referee->create(request, reply); }).json();
  if (invite != nullptr) *invite = text_at(seated, {"invite"});
  return access(text_at(seated, {"token"}));
}

BySide<Access> Rig::start_game(const std::string& scenario, const std::string& options) {
  std::string invite;
  const std::string side = (*games_->find(scenario))->info().sides[Side::first].id;
  const Access first =
      create({scenario, side, "Abigail", Opponent::invite, RawJson{options}}, &invite);
  const Json joined =
      ask([&](const OnAnswer& reply) { referee->join({invite, "Benoît"}, reply); }).json();
  return {{first, access(text_at(joined, {"token"}))}};
}

Json Rig::view(const Access& seat) {
  const Awaited awaited;
  referee->view(seat, 0, awaited.long_reply());
  if (!awaited.came()) settle();
  return awaited.json();
}

Json Rig::record(const Access& seat) {
  const Awaited awaited;
  referee->record(seat, awaited.long_reply());
  settle();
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
