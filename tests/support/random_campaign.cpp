#include "tests/support/random_campaign.hpp"

#include <fmt/core.h>

#include <array>

#include "cli/catalogue.hpp"
#include "tests/support/random_rulings.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

class CampaignWriter {
 public:
  using Value = nlohmann::json;

  explicit CampaignWriter(int seed)
      : random_(derive_key({"campaign", std::to_string(seed)})), seed_(seed) {}

  Value write() {
    places_ = names({"Ashby", "The Hague", "By", "In Salah", "All Saints", "St. Mary’s", "Łódź",
                     "A1", "1204", "<b>Ford</b>", "Hill 60", "Hill", "Mill & Weir", "From", "東京",
                     "Red", "Stand", "To; Fro"},
                    random_.between(2, 18));
    Value file{{"title", "A <i>random</i> campaign"}, {"turns", random_.between(1, 10)}};
    perhaps(file, "notes", "Line one.\n<script>two</script>");
    perhaps(file, "map",
            {{"width", 900}, {"height", 700}, {"grid", random_.pick(std::array{"hex", "square"})}},
            20);
    file["rules"] = rules();
    if (seed_ % 3 > 0) file["format"] = 2;
    if (seed_ % 3 == 1) {
      add_grid(file);
    } else {
      add_places(file);
    }
    for (const char* side : {"red", "blue"}) add_side(file, side);
    if (random_.chance(50))
      file["weather"] = {{{"name", "Fine"}, {"chance", 3}},
                         {{"name", "Snow"}, {"speed", -2}, {"sight", -2}},
                         {{"name", "Frost"}, {"speed", 1}, {"sight", 1}}};
    if (seed_ % 3 > 0) add_war_of_movement(file);
    if (seed_ % 3 > 0 && random_.chance(70)) add_events(file);
    return file;
  }

 private:
  void add_events(Value& file) {
    const SharedRuleset without = ruleset_of(file);
    file["events"] = RulingWriter(RandomGame(*without, "").match, random_).events();
  }

  void add_war_of_movement(Value& file) {
    Value& rules = file["rules"];
    perhaps(rules, "rations", random_.between(0, 3), 50);
    perhaps(rules, "attrition", fmt::format("{}%", random_.pick(std::array{5, 10, 33, 100})));
    perhaps(rules, "hungry_speed", -random_.between(1, 3), 40);
    perhaps(rules, "new_depots", random_.between(1, 2), 50);
    perhaps(rules, "forced_march", random_.between(1, 3), 50);
    perhaps(rules, "digging", random_.between(1, 3), 50);
    perhaps(rules, "detachments", random_.between(1, 4), 50);
    perhaps(rules, "support", random_.between(1, 4), 50);
    perhaps(rules, "replacements", random_.between(0, 2), 50);
    perhaps(file, "calendar",
            {{"start", "1776-01-31"}, {"turn", random_.pick(std::array{"6h", "3d", "1mo"})}}, 50);
    if (file.contains("weather")) perhaps(file["weather"][1], "from", 3, 50);
    if (file.contains("weather")) perhaps(file["weather"][0], "until", 4, 50);
    for (Value& side : file["sides"]) perhaps(side, "treasury", random_.between(0, 30), 70);
    const int forts = random_.pick(std::array{0, 50, 100});
    for (Value& place : file["places"]) {
      perhaps(place, "forage", random_.between(1, 3), 20);
      perhaps(place, "fort", random_.between(1, 4), forts);
      perhaps(place, "income", random_.between(1, 4), 20);
    }
    const bool is_amphibious = random_.chance(40);
    if (!file.contains("routes")) file["routes"] = Value::array();
    for (Value& route : file["routes"]) {
      perhaps(route, "bridge", true, 25);
      perhaps(route, "kind", "water", is_amphibious ? 50 : 0);
    }
    add_means(file["counters"], is_amphibious);
  }

  /// Each side's first counter stays on the map.
  void add_means(Value& counters, bool is_amphibious) {
    const int rated = random_.pick(std::array{0, 80});
    Value boats = Value::array();
    std::string side;
    for (Value& counter : counters) {
      const bool is_first = counter["side"] != side;
      side = counter["side"].get<std::string>();
      if (counter.contains("strength")) perhaps(counter, "rations", random_.between(0, 4), 10);
      if (counter["kind"] == "leader") perhaps(counter, "moves_on", random_.between(1, 6), rated);
      if (counter["kind"] == "leader") perhaps(counter, "bonus", random_.between(-20, 40));
      if (counter["kind"] == "ship") perhaps(counter, "carries", random_.between(1, 40), 70);
      perhaps(counter, "speed", 0, 5);
      if (is_first && is_amphibious)
        boats.push_back({{"side", side},
                         {"name", "Boats"},
                         {"kind", "ship"},
                         {"strength", 8},
                         {"speed", 3},
                         {"carries", 60},
                         {"at", counter["at"]}});
      if (is_first || !random_.chance(15)) continue;
      counter["price"] = random_.between(0, 12);
      counter.erase("at");
    }
    counters.insert(counters.end(), boats.begin(), boats.end());
  }

  void add_places(Value& file) {
    const bool has_points = random_.chance(70);
    for (const std::string& name : places_) file["places"].push_back(place(name, has_points));
    for (std::size_t i = 1; i < places_.size(); ++i) {
      // Now and then one is left an island.
      for (int ways = i == 1 ? 1 : random_.between(0, 15) / 7 + (random_.chance(90) ? 1 : 0);
           ways > 0; --ways)
        file["routes"].push_back(route(
            places_[i], places_.at(static_cast<std::size_t>(random_.below(static_cast<int>(i))))));
    }
  }

  /// The first two cells are always open to each other. Some places are on cells, and some beside.
  void add_grid(Value& file) {
    const int columns = random_.between(2, 7);
    const int rows = random_.between(2, 5);
    const char* pattern = random_.pick(std::array{"{0:02}{1:02}", "{0}.{1}", "{0}-{1}", "{2}{1}"});
    const auto number = [&](int column, int row) {
      return fmt::format(fmt::runtime(pattern), column + 1, row + 1,
                         static_cast<char>('B' + column));
    };
    Value grid{{"shape", random_.pick(std::array{"hex-columns", "hex-rows", "squares"})},
               {"stagger", random_.pick(std::array{"even", "odd"})},
               {"columns", columns},
               {"rows", rows},
               {"numbering", {{"first", number(0, 0)}}}};
    perhaps(grid, "corners", {{60, 70}, {800, 640}, {830, 40}}, 50);
    perhaps(grid, "costs", {{"wood", 2}, {"mountain", 4}, {"water", 2}}, 70);
    perhaps(grid, "hides", {"wood", "town"}, 50);
    std::vector<std::string> cells;
    for (int row = 0; row < rows; ++row) {
      std::string signs;
      for (int column = 0; column < columns; ++column) {
        signs += cells.size() < 2 ? '.' : random_.pick(std::string_view("......wwhms~~vtcf##"));
        if (signs.back() != '#') cells.push_back(number(column, row));
      }
      grid["terrain"].push_back(signs);
    }
    file["grid"] = grid;
    places_.resize(std::min(places_.size(), cells.size()));
    put_places_on(file, cells);
  }

  void put_places_on(Value& file, const std::vector<std::string>& cells) {
    std::vector<std::string> free = names(cells, static_cast<int>(places_.size()));
    for (const std::string& name : places_) {
      Value& listed = file["places"].emplace_back(place(name, false));
      perhaps(listed, "cell", free.back(), 80);
      if (!listed.contains("cell")) file["routes"].push_back(route(name, random_.pick(cells)));
      free.pop_back();
    }
    for (std::size_t i = 2; i < cells.size(); ++i) {
      if (!random_.chance(30)) continue;
      Value& listed = file["routes"].emplace_back(route(cells[i - 1], cells[i]));
      perhaps(listed, "closed", true);
    }
    places_.insert(places_.end(), cells.begin(), cells.end());
  }

  void perhaps(Value& entry, const char* key, const Value& value, int percent = 30) {
    if (random_.chance(percent)) entry[key] = value;
  }

  std::vector<std::string> names(std::vector<std::string> all, int count) {
    random_.shuffle(all);
    all.resize(static_cast<std::size_t>(count));
    return all;
  }

  const char* any_side() { return random_.chance(50) ? "red" : "blue"; }

  Value rules() {
    Value rules{
        {"fog", random_.pick(std::array{"double-blind", "double-blind", "face-down", "open"})}};
    perhaps(rules, "marches", random_.between(1, 3));
    perhaps(rules, "leaders_needed", true, 20);
    perhaps(rules, "attrition", random_.between(1, 4), 50);
    perhaps(rules, "supply_range", random_.between(0, 6));
    perhaps(rules, "losses_a_point", random_.between(1, 10));
    perhaps(rules, "recovery", random_.between(0, 100));
    perhaps(rules, "overrun", random_.between(1, 5));
    return rules;
  }

  Value place(const std::string& name, bool has_points) {
    Value place{{"name", name}};
    const int x = random_.between(0, 900);
    perhaps(place, "point", {x, random_.between(0, 700)}, has_points ? 95 : 0);
    perhaps(place, "owner", any_side());
    perhaps(place, "points", random_.between(0, 5), 50);
    perhaps(place, "works", random_.between(0, 3));
    perhaps(place, "hides", true, 20);
    perhaps(place, "ground", "Rough & \"ready\".");
    return place;
  }

  Value route(const std::string& one, const std::string& other) {
    Value route{{"between", Value::array({one, other})}};
    perhaps(route, "cost", random_.between(1, 4));
    perhaps(route, "only", any_side(), 8);
    perhaps(route, "kind", random_.pick(std::array{"road", "track", "rail", "water"}));
    perhaps(route, "for", Value::array({"infantry", "ship"}), 8);
    return route;
  }

  void add_side(Value& file, const std::string& id) {
    Value side{{"id", id},
               {"name", id == "red" ? "Red" : "The <u>Blues</u>"},
               {"briefing", "The secret of " + id}};
    perhaps(side, "capital", random_.pick(places_));
    perhaps(side, "depots", names(places_, random_.between(1, 2)), 60);
    file["sides"].push_back(side);
    bool is_first = true;
    for (const std::string& name :
         names({"Guards", "Guards 2", "The Buffs", "1st Foot", "Red Guards", "Ashby", "All Comers",
                "O’Neill’s", "Régiment du Roi", "At Arms", "<img src=x>", "=SUM(A1)", "Ney"},
               random_.between(1, 12))) {
      const std::string kind =
          random_.pick(std::array{"infantry", "infantry", "infantry", "cavalry", "artillery",
                                  "ship", "leader", "leader", "decoy"});
      Value counter{{"side", id},
                    {"name", name},
                    {"kind", is_first ? "infantry" : kind},
                    {"at", random_.pick(places_)}};
      if (is_first || (kind != "leader" && kind != "decoy"))
        counter["strength"] = random_.between(1, 30);
      perhaps(counter, "at", names(places_, 2), 15);
      perhaps(counter, "quality", random_.pick(std::array{"raw", "veteran", "elite"}));
      perhaps(counter, "speed", random_.between(1, 5), 70);
      perhaps(counter, "sight", random_.between(0, 3));
      perhaps(counter, "scout", true, 20);
      perhaps(counter, "group", random_.pick(std::array{"Ney", "First Brigade"}), 40);
      perhaps(counter, "arrives", random_.between(2, 6), std::exchange(is_first, false) ? 0 : 20);
      file["counters"].push_back(counter);
    }
  }

  Random random_;
  int seed_;
  std::vector<std::string> places_;
};

}  // namespace

nlohmann::json random_campaign(int seed) { return CampaignWriter(seed).write(); }

SharedRuleset ruleset_of(const nlohmann::json& file) {
  const auto ruleset =
      catalogue().make({"generated", catalogue().maker(campaign_rules)->newest_version, file.dump(),
                        campaign_rules});
  if (!ruleset) throw std::runtime_error(ruleset.error());
  return *ruleset;
}

}  // namespace sealed
