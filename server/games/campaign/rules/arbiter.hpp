#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

#include "engine/rules/resolution.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// The steps of a turn at which counters change place, in their order.
enum class Phase : std::uint8_t { arrivals, marching, giving_way, retreats, held_up_steps };

/// What every rule works with: the campaign, the dice and the report.
class Arbiter {
 public:
  Arbiter(Campaign& state, Resolution& resolution)
      : campaign(state), setting(state.setting()), resolution_(&resolution), kept_(state.mended) {}

  Campaign& campaign;
  /// As it was when this was made. After a ruling, take one `anew`.
  const Setting& setting;

  Arbiter anew() const { return {campaign, *resolution_}; }

  Force& force(Side side) const { return campaign.forces[side]; }
  const Army& army(Side side) const { return campaign.army(side); }
  const Weather& weather() const { return campaign.weather_in(setting); }
  /// In this turn's weather.
  int speed(Side side, const std::vector<Counter>& some, int haste = 0) const {
    return speed_of(setting, army(side), force(side), some, weather().speed + haste);
  }
  const std::string& name(Place place) const { return setting[place].name; }
  const std::string& name(Side side) const { return setting[side].name; }

  /// A moment of this turn: the start of a phase, or `spent` parts in `speed` of the way through.
  /// Equal fractions give the same instant, and no others do.
  Instant instant(Phase phase, int spent = 0, int speed = 1) const {
    constexpr Instant phase_length = 100'000'000;
    constexpr Instant room_for_phases = 16;
    const Instant phases = campaign.turn * room_for_phases + 2 * static_cast<Instant>(phase);
    return phases * phase_length + spent * phase_length / speed;
  }

  int roll(const std::string& purpose, int sides) const {
    return resolution_->roll(purpose, sides);
  }

  void warn_of_ending(std::string how) const { resolution_->warn_of_ending(std::move(how)); }

  bool is_a_rehearsal() const { return resolution_->is_a_rehearsal(); }
  bool is_heard() const { return resolution_->listening(); }
  /// The report so far.
  std::span<const ReportLine> lines() const { return resolution_->lines(); }

  template <class... Parts>
  void tell(Audience audience, LineKind kind, Weights weights, fmt::format_string<Parts...> words,
            Parts&&... parts) const {
    if (is_heard())
      resolution_->tell(audience, kind, fmt::format(words, std::forward<Parts>(parts)...), weights);
  }

  /// Tells of something, and marks it on the boards of the same audience.
  template <class... Parts>
  void report(Mark mark, Weights weights, fmt::format_string<Parts...> words,
              Parts&&... parts) const {
    const bool of_battle = mark.deed == Deed::won || mark.deed == Deed::undecided;
    tell(mark.audience, of_battle ? LineKind::battle : LineKind::event, weights, words,
         std::forward<Parts>(parts)...);
    mark.turn = campaign.turn;
    campaign.marks.push_back(std::move(mark));
  }

 private:
  Resolution* resolution_;
  std::shared_ptr<const Setting> kept_;
};

inline Mark public_mark(Deed deed, std::optional<Side> side, std::vector<Place> places,
                        const std::vector<Counter>& counters = {}) {
  return {Audience::everyone(), 0, deed, side, std::move(places), count_of(counters), counters};
}

inline Mark secret_mark(Deed deed, Side side, std::vector<Place> places,
                        const std::vector<Counter>& counters = {}) {
  return {Audience::only(side), 0, deed, side, std::move(places), count_of(counters), counters};
}

}  // namespace sealed::campaign
