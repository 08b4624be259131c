#include "post/in/inbox.hpp"

#include "base/json_writer.hpp"
#include "post/basics/back_off.hpp"

namespace sealed::post {
namespace {

constexpr const char* bookmark_memo = "mailbox";

}  // namespace

Inbox::Inbox(const Services& services, Carrier& carrier, Intake& intake, int poll_seconds)
    : services_(services), carrier_(&carrier), intake_(&intake), poll_seconds_(poll_seconds) {
  if (const auto memo = services.reader->memo(bookmark_memo))
    bookmark_ = from_json<Bookmark>(memo->value);
}

void Inbox::tick() {
  if (services_.now().count() >= next_poll_) poll();
}

void Inbox::read_now(Done done) {
  if (down_) return done(false);
  waiting_.push_back(std::move(done));
  poll();
}

void Inbox::poll() {
  if (std::exchange(polling_, true)) return;
  served_ = std::exchange(waiting_, {});
  collect();
}

void Inbox::collect() {
  carrier_->collect(bookmark_, [this](std::optional<Collection> collection) {
    if (!collection) return finish(false);
    deal_with(std::make_shared<const Collection>(std::move(*collection)), 0);
  });
}

void Inbox::deal_with(const std::shared_ptr<const Collection>& collection, std::size_t index) {
  if (index == collection->mails.size()) return move_bookmark(*collection);
  // Whatever arrived before this mail has been dealt with, or the intake has it.
  intake_->take(collection->mails[index], true, [=, this](const Answer& answer) {
    if (!answer) return finish(false);
    deal_with(collection, index + 1);
  });
}

void Inbox::move_bookmark(const Collection& collection) {
  if (std::exchange(bookmark_, collection.after) != collection.after)
    services_.committer->commit({storage::MemoRow{bookmark_memo, to_json(bookmark_)}}, [](bool) {});
  if (collection.more) return collect();
  finish(true);
}

void Inbox::finish(bool read) {
  polling_ = false;
  down_ = !read;
  failures_ = read ? 0 : failures_ + 1;
  next_poll_ = services_.now().count() + (read ? poll_seconds_ : rest_for_a_server(failures_));
  for (const Done& done : std::exchange(served_, {})) done(read);
  for (Done& done : std::exchange(waiting_, {})) read_now(std::move(done));
}

}  // namespace sealed::post
