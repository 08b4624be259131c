#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/scheduler.hpp"
#include "library/campaign_file.hpp"
#include "library/sandbox.hpp"
#include "protocol/limits.hpp"
#include "protocol/long_text.hpp"
#include "protocol/replies.hpp"
#include "protocol/troubles.hpp"
#include "storage/committer.hpp"
#include "storage/reader.hpp"

namespace sealed {

using storage::Listing;

struct LibraryLimits {
  std::size_t bytes = limits::campaign_storage;
  std::shared_ptr<Sandbox> sandbox = std::make_shared<Sandbox>();
};

/// The campaigns that clubs have uploaded. As with the Referee, one thread makes all calls, and
/// each is answered once. Whatever reads a whole file is done in the sandbox.
class Library {
 public:
  Library(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
          Scheduler& scheduler)
      : catalogue_(&catalogue), reader_(&reader), committer_(&committer), scheduler_(&scheduler) {}

  Sandbox& sandbox() const { return *limits_.sandbox; }
  /// For all campaigns and drafts.
  std::size_t room() const { return limits_.bytes; }
  void set_limits(LibraryLimits limits) { limits_ = std::move(limits); }

  void upload(std::string text, const Caller& caller, const OnAnswer& reply);
  /// A public campaign's, or a bundled one's, needs no key.
  void file(const std::string& id, const std::string& key, const Caller& caller,
            const OnLongAnswer& reply) const;
  /// For its author, who has its key, or with none for the host.
  void set_listing(const std::string& id, const std::optional<std::string>& key, Listing listing,
                   const OnAnswer& reply);

  /// Whether a game may be made of the scenario, and if it has a file, who can know its armies.
  Result<std::optional<ArmiesKnown>, Error> admit_game(const std::string& scenario,
                                                       const std::optional<std::string>& key) const;

  struct StoredPicture {
    std::string type;
    /// It is in one or the other.
    std::shared_ptr<LongText> parts;
    std::string bytes{};
  };
  using OnPicture = std::function<void(const Result<StoredPicture, Error>&)>;
  void picture(const std::string& id, const Caller& caller, const OnPicture& reply);

  /// As it is stored, if there is such a campaign.
  std::optional<std::string> id_of(const std::string& typed) const;
  std::vector<std::string> on_the_front_page() const;

  /// Runs `work` on another thread with a reader of its own, and hands its Result to `reply`.
  template <class Work, class Reply>
  void in_background(const Asker& asker, Work work, const Reply& reply) const;

 private:
  static Error failure_in_background();
  /// The campaign's own row is the last.
  void store(storage::Change rows, const RawJson& answer, const OnAnswer& reply);

  const Catalogue* catalogue_;
  storage::Reader* reader_;
  storage::Committer* committer_;
  Scheduler* scheduler_;
  LibraryLimits limits_;
  /// Of the uploads that are being committed.
  std::size_t bytes_on_their_way_ = 0;
};

template <class Work, class Reply>
void Library::in_background(const Asker& asker, Work work, const Reply& reply) const {
  // The reply may own a connection, which only the referee's thread may let go of.
  auto attempt = [this, work = std::move(work), held = std::make_shared<Reply>(reply)]() mutable {
    auto answer = [&]() -> std::invoke_result_t<Work, storage::Reader&> {
      try {
        storage::Reader reader = reader_->another();
        return work(reader);
      } catch (const std::exception&) {
        return failure_in_background();
      }
    }();
    scheduler_->post([answer = std::move(answer), held = std::move(held)] { (*held)(answer); });
  };
  if (!scheduler_->background(asker, std::move(attempt))) reply(too_much_to_think_about());
}

}  // namespace sealed
