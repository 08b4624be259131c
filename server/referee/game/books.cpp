#include "referee/game/books.hpp"

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// They are stored as one object.
struct StoredBooks : LogBook, SealingBook, PlayBook, OfferBook, TermsBook {
  static constexpr bool sparse = true;
  std::optional<Clocks> clocks;
  std::optional<std::string> set_aside_for;
};
BOOST_DESCRIBE_STRUCT(StoredBooks, (LogBook, SealingBook, PlayBook, OfferBook, TermsBook),
                      (clocks, set_aside_for))

}  // namespace

std::string Books::save() const {
  return to_json(StoredBooks{log, sealing, play, offers, terms, clocks, set_aside_for});
}

Books Books::load(std::string_view saved) {
  const auto all = from_json<StoredBooks>(saved);
  return {all, all, all, all, all, all.clocks, all.set_aside_for};
}

}  // namespace sealed
