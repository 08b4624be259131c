#pragma once

#include <memory>
#include <string>
#include <vector>

#include "library/library.hpp"
#include "library/trial.hpp"

namespace sealed {

/// What an author asks while making a campaign. It is all done on other threads, in turn with the
/// rest of the thinking, and nothing is stored.
class Workshop {
 public:
  Workshop(const Catalogue& catalogue, const Library& library)
      : catalogue_(&catalogue), library_(&library) {}

  /// Judges a campaign's file or, given a `scenario`, the players' own armies for that.
  void check(std::string text, const std::string& scenario, const Caller& caller,
             const OnAnswer& reply) const;
  void read_counters(std::string text, std::vector<std::string> own_qualities, const Caller& caller,
                     const OnAnswer& reply) const;
  /// Has the computer play `count` games of a file against itself, numbered from `first`.
  void try_out(std::string text, int first, int count, const Caller& caller,
               const OnAnswer& reply) const;

 private:
  void carry_on(const std::shared_ptr<Trial>& trial, const Caller& caller,
                const OnAnswer& reply) const;

  const Catalogue* catalogue_;
  const Library* library_;
};

}  // namespace sealed
