#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "engine/match/match.hpp"

namespace sealed {

/// Writes rulings, conditions and events about a campaign as it stands. Each can be read, though
/// not every ruling can be made.
class RulingWriter {
 public:
  using Value = nlohmann::json;

  RulingWriter(const Match& match, Random& random);

  /// It neither ends the game nor changes the score.
  std::string ruling();
  std::string award();
  std::string condition();
  /// For a file's `events`.
  Value events();

 private:
  std::string about_counters();
  std::string about_the_map();
  std::string amount(int most);
  std::string where();
  std::string place() { return random_->pick(places_); }
  std::string two_places(const char* between);
  std::string side() { return random_->pick(sides_); }
  std::string counter() { return random_->pick(counters_); }
  Value event(int number);

  Random* random_;
  std::vector<std::string> places_;
  std::vector<std::string> sides_;
  std::vector<std::string> counters_;
  std::vector<std::string> groups_;
};

}  // namespace sealed
