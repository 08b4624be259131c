#pragma once

// What instinct goes by. The weights have no unit. They were found by playing many games of
// instinct against instinct, and nudging each side's towards those that won more.

namespace sealed::louisbourg {

/// How a side weighs a march.
struct Temper {
  /// What a defending figure counts for, in percent, in the field and behind works.
  int field_defence;
  int works_defence;
  /// The cost of a battle that is sure to be lost.
  int defeat;
  /// A prize that is this many tenths of a march further on is worth half.
  int horizon;
  /// The worth of marching with the whole stack, over leaving nearly all of it.
  int mass;
  /// The odds that it wants to stand at a contact, in percent: as a rule, and for a gallery or
  /// works.
  int odds_to_stand = 83;
  int odds_for_a_prize = 62;
};

struct Doctrine {
  int cost_of_a_march = 3;

  Temper besiegers{165, 560, 10, 10, 3};
  // What places are worth to the besieger.
  int needed_gun = 65;
  int needed_site = 35;
  int own_ground = 12;
  int own_gallery = 100;
  int own_winning_gallery = 0;
  int own_beach = 125;
  int regiment_cut_off = 6;
  int massing_to_storm = 220;
  // ... and his other orders.
  int digging = 30;
  int digging_late = 80;
  int digging_before_the_walls = 35;
  int digging_in_danger = -105;
  int digging_out_of_reach = 0;
  int digging_short_of_guns = 0;
  int digging_a_spare = 0;
  /// For each hundred figures at the site.
  int digging_under_guard = 0;
  int sure_assault = 220;
  int needless_assault = -18;
  int last_hope = 15;

  Temper garrisons{125, 400, 50, 80, 30};
  // What places are worth to the garrison.
  int lost_ground = 13;
  int enemy_gallery = 45;
  int each_further_gallery = 0;
  int winning_gallery = 900;
  int enemy_beach = 33;
  int own_gun = 29;
  int gun_that_he_needs = 0;
  int the_fortress = 260;
  /// How much of a stack counts as a threat to the walls, in percent.
  int with_a_gallery = 95;
  int with_only_a_gun = 65;
  int a_march_away = 55;
};

inline constexpr Doctrine usual_weights{};
/// A besieger who storms the fortress if it is left weak, and a garrison that sallies in force.
/// Each does better than the usual one against some enemies, and worse against others.
inline constexpr Doctrine bold_weights{.besiegers = {145, 567, 13, 2, 79, 18, 14},
                                       .needed_gun = 31,
                                       .needed_site = 107,
                                       .own_ground = 16,
                                       .own_gallery = 2,
                                       .own_winning_gallery = 27,
                                       .own_beach = 2,
                                       .regiment_cut_off = 16,
                                       .massing_to_storm = 1991,
                                       .digging = 59,
                                       .digging_late = 93,
                                       .digging_before_the_walls = 157,
                                       .digging_in_danger = -113,
                                       .digging_out_of_reach = 46,
                                       .digging_short_of_guns = -47,
                                       .digging_a_spare = -88,
                                       .sure_assault = 106,
                                       .needless_assault = -91,
                                       .last_hope = 188,
                                       .garrisons = {630, 290, 324, 90, 111, 24, 5},
                                       .lost_ground = 1,
                                       .enemy_gallery = 23,
                                       .each_further_gallery = -64,
                                       .winning_gallery = 1104,
                                       .enemy_beach = 1,
                                       .own_gun = 48,
                                       .gun_that_he_needs = 7,
                                       .the_fortress = 149,
                                       .with_a_gallery = 69,
                                       .with_only_a_gun = 49,
                                       .a_march_away = 126};
/// A besieger who goes for the guns and storms only as a last hope, and a garrison that saves its
/// men for the last turns. These were played against many enemies, and do badly against none.
inline constexpr Doctrine patient_weights{.besiegers = {85, 2447, 0, 1, 4, 91, 44},
                                          .needed_gun = 1060,
                                          .needed_site = 98,
                                          .own_ground = 24,
                                          .own_gallery = 171,
                                          .own_winning_gallery = 22,
                                          .own_beach = 2,
                                          .regiment_cut_off = -5,
                                          .massing_to_storm = 420,
                                          .digging = 12,
                                          .digging_late = 23,
                                          .digging_before_the_walls = 1408,
                                          .digging_in_danger = -10,
                                          .digging_out_of_reach = 87,
                                          .digging_short_of_guns = -308,
                                          .digging_a_spare = 14,
                                          .digging_under_guard = 345,
                                          .sure_assault = 170,
                                          .needless_assault = -65,
                                          .last_hope = 2447,
                                          .garrisons = {807, 266, 1341, 6, 103, 3, 0},
                                          .lost_ground = -202,
                                          .enemy_gallery = 70,
                                          .each_further_gallery = -18,
                                          .winning_gallery = 856,
                                          .enemy_beach = -5,
                                          .own_gun = 55,
                                          .gun_that_he_needs = 21,
                                          .the_fortress = 172,
                                          .with_a_gallery = 64,
                                          .with_only_a_gun = 185,
                                          .a_march_away = 24};

}  // namespace sealed::louisbourg
