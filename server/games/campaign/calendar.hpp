#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sealed::campaign {

/// The dates of a campaign's turns. They are only shown, so the Gregorian calendar serves for all.
struct Calendar {
  struct Moment {
    int year = 0;
    int month = 1;
    int day = 1;
    /// Since midnight.
    int minutes = 0;
  };
  /// One of the two is 0.
  struct Span {
    int hours = 0;
    int months = 0;
  };

  Moment start;
  Span turn;

  /// From "1777-06-20" or "20 June 1777", which a time such as "06:00" may follow.
  static std::optional<Moment> moment_in(std::string_view text);
  /// From "6h", "3d", "2w", "1mo", or the same in words.
  static std::optional<Span> span_in(std::string_view text);

  /// As "1777-06-20", with "T06:00" if turns do not all begin at midnight.
  std::string date_of(int number) const;
  /// As "20 June 1777", with ", 06:00" likewise.
  std::string date_in_words(int number) const;
  /// As "3 days".
  std::string turn_in_words() const;
};

}  // namespace sealed::campaign
