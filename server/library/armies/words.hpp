#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What organisers write in a spreadsheet of their armies, and what a campaign's file calls it.

namespace sealed::armies {

/// The words and numbers of a short cell, in lower case.
std::vector<std::string> plain_words(std::string_view cell);
std::string run_together(std::string_view cell);

struct Sense {
  std::string meaning;
  /// The word of the cell that says so.
  std::string word;
  bool is_a_guess = false;
  /// Every word of the cell is of this sort.
  bool is_the_whole = false;
};

/// "Cavalry Regiment" is cavalry, "Horse artillery" is artillery, and "Ship of the Line" a ship.
std::optional<Sense> kind_in(std::string_view cell);
/// "7th Hussars" are cavalry. "General Monck" is a leader, but not if he has a strength.
std::optional<Sense> kind_in_a_name(std::string_view name, bool has_strength);
/// "Regiment", "Battalion" and the like say nothing of the arm.
bool is_only_a_size(const Sense& kind);
std::optional<Sense> quality_in(std::string_view cell);
std::optional<Sense> yes_or_no_in(std::string_view cell);

/// "24", "24.0", "1,200", "1.2E+03", "c. 1800", "24 figs" or "Turn 2". A mark before three digits
/// is taken for thousands.
std::optional<int> whole_number_in(std::string_view cell);
/// "6 guns" or "6 x 9pdr".
std::optional<int> guns_in(std::string_view cell);

/// "Ashby or Holt", "Ashby / Holt" and "Ashby; Holt" are choices.
std::vector<std::string> places_listed_in(std::string_view cell);

/// "FRENCH ARMY" is French. Nothing, if it does not sound like a side.
std::optional<std::string> side_in(std::string_view cell);
/// The same for any text, and whatever it sounds like.
std::string side_named(std::string_view cell);
bool names_a_nation(std::string_view cell);
/// 1 for a corps, 2 for a division, and 3 for a brigade or the like.
std::optional<int> formation_level_in(std::string_view cell);

/// A dash, or the like.
bool stands_for_nothing(std::string_view cell);
bool is_a_ditto(std::string_view cell);
/// A date or an error, which a spreadsheet has put in place of what was typed.
bool is_mangled(std::string_view cell);
/// It begins a row that sums up others.
bool is_a_total(std::string_view cell);

}  // namespace sealed::armies
