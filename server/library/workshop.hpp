#pragma once

#include <memory>
#include <string>
#include <vector>

#include "library/library.hpp"
#include "library/trial.hpp"

namespace sealed {

/// What an author asks while making a campaign. It is all done in the sandbox, in turn with the
/// rest of the thinking, and nothing is stored.
class Workshop {
 public:
  Workshop(const Catalogue& catalogue, const Library& library)
      : catalogue_(&catalogue), library_(&library) {}

  /// Judges a campaign's file or, given a `scenario`, the players' own armies for that.
  void check(std::string text, const std::string& scenario, const Caller& caller,
             const OnAnswer& reply) const;
  /// Gives back a campaign's file in UTF-8, or says why it is not JSON.
  void open(std::string bytes, const Caller& caller, const OnAnswer& reply) const;
  // See armies/requests.hpp for these three.
  void open_sheets(std::string bytes, const Caller& caller, const OnAnswer& reply) const;
  void read_army(std::string request, const Caller& caller, const OnAnswer& reply) const;
  void read_counters(std::string bytes, std::string sheet, std::vector<std::string> own_qualities,
                     const Caller& caller, const OnAnswer& reply) const;
  /// Has the computer play `count` games of a file against itself, numbered from `first`.
  void try_out(std::string text, int first, int count, const Caller& caller,
               const OnAnswer& reply) const;

 private:
  /// Hands `reply` what the job makes of the arguments.
  template <auto Job, class Reply, class... Arguments>
  void have_done(const Caller& caller, const Reply& reply, std::chrono::seconds time,
                 Arguments... arguments) const;
  void carry_on(const Result<Trial, Error>& trial, const Caller& caller,
                const OnAnswer& reply) const;

  const Catalogue* catalogue_;
  const Library* library_;
};

}  // namespace sealed
