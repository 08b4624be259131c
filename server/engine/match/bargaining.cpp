#include "engine/match/bargaining.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace sealed {
namespace {

/// One view does for all the names, of which there may be hundreds.
auto namer_of_battles(const Results& results, const Position& position) {
  return [seen = results.entries().size() > 1 ? position.seen_by(Viewer::spectator)
                                              : nullptr](const std::string& battle) {
    return seen ? " at " + seen->glossary().name(battle, battle_noun) : "";
  };
}

}  // namespace

void Bargaining::lay(const Position& position) {
  results_ = position.outcome() ? Results() : Results(position.battles());
}

std::string Bargaining::where(const std::string& battle, const Position& position) const {
  return namer_of_battles(results_, position)(battle);
}

bool Bargaining::enter(Side side, const Order& order, const Crier& crier) {
  const auto at = namer_of_battles(results_, crier.position);
  bool has_news = false;
  for (const Results::Entry& entry : results_.entries()) {
    if (!order.results.contains(entry.battle)) continue;
    const bool had_figures = entry.proposal && !entry.proposal->is_quick();
    const Results::Effect effect =
        results_.enter(side, entry.battle, order.results.at(entry.battle));
    if (effect == Results::Effect::nothing) continue;
    const Proposal& proposal = entry.proposal.value();
    std::string deed;
    if (effect == Results::Effect::agreed) {
      deed = fmt::format("{}{}.", proposal.is_quick() ? "agrees" : "confirms", at(entry.battle));
    } else if (proposal.is_quick()) {
      deed = fmt::format("proposes a quick battle{} instead.", at(entry.battle));
    } else {
      deed = fmt::format("{}: {}", had_figures ? "corrects it" : "enters from the table",
                         proposal.order->words);
    }
    has_news = has_news || effect != Results::Effect::agreed;
    announce(crier.report, LineKind::table,
             fmt::format("The {} side {}", crier.info.sides[side].name, deed));
  }
  return has_news;
}

BySide<bool> Bargaining::withdraw(Side side, const std::string& battle, const Crier& crier) {
  const auto at = namer_of_battles(results_, crier.position);
  BySide<bool> was_to_confirm{};
  for (Results::Entry& entry : results_.entries()) {
    if (!entry.is_pending_at(battle)) continue;
    const Proposal& proposal = entry.proposal.value();
    announce(crier.report, LineKind::table,
             fmt::format("The {} side {} the {}{}.", crier.info.sides[side].name,
                         proposal.by == side ? "withdraws" : "declines",
                         proposal.is_quick() ? "quick battle" : "result", at(entry.battle)));
    was_to_confirm[enemy_of(proposal.by)] = true;
    entry.set_aside();
  }
  return was_to_confirm;
}

void Bargaining::start_again(std::size_t battle, const Crier& crier) {
  Results::Entry& entry = results_.entries().at(battle);
  if (entry.proposal)
    announce(crier.report, LineKind::table,
             fmt::format("The sheet has changed, so the result{} must be entered again.",
                         where(entry.battle, crier.position)));
  entry = {entry.battle};
}

void Bargaining::give_verdict(Side voice, const Order& order, const Crier& crier) {
  const auto at = namer_of_battles(results_, crier.position);
  for (Results::Entry& entry : results_.entries()) {
    if (!order.results.contains(entry.battle)) continue;
    const auto& result = order.results.at(entry.battle);
    entry.set_aside();
    entry.proposal = {voice, result, true};
    entry.agreed = true;
    announce(crier.report, LineKind::table,
             entry.proposal->is_quick()
                 ? fmt::format("The umpire has the dice settle the battle{}.", at(entry.battle))
                 : "The umpire enters the result: " + result->words);
  }
}

int Bargaining::count(std::shared_ptr<const Position> position, int& resolutions, int reveals) {
  const int number = retaken_resolution_ ? *retaken_resolution_ : ++resolutions;
  retaken_resolution_.reset();
  Counted& counted = counted_.emplace(Counted{std::move(position), number, reveals});
  for (const Results::Entry& entry : results_.entries())
    counted.results[entry.battle] = {entry.proposal.value().by, entry.proposal->order->text};
  return number;
}

bool Bargaining::has_figures_to_mend() const {
  if (results_.any_agreed())
    return std::ranges::any_of(results_.entries(), [](const Results::Entry& entry) {
      return entry.agreed && !entry.proposal.value().is_quick();
    });
  // Release 1.0 kept none of the texts.
  const auto& texts = counted_.value().results;
  return texts.empty() || std::ranges::any_of(texts, [](const auto& each) {
           return !each.second.second.starts_with(quick_verb);
         });
}

void Bargaining::agree_counted(const Recall& recall) {
  const auto& texts = counted_.value().results;
  for (Results::Entry& entry : results_.entries()) {
    if (const auto found = texts.find(entry.battle); found != texts.end())
      entry = {entry.battle, recall(found->second.first, found->second.second), true};
  }
}

void Bargaining::bring_back_counted(const Recall& recall) {
  agree_counted(recall);
  retaken_resolution_ = std::exchange(counted_, std::nullopt).value().resolution_number;
}

int Bargaining::reopen() {
  int reopened = 0;
  for (Results::Entry& entry : results_.entries()) {
    if (!entry.agreed) continue;
    entry.set_aside();
    ++reopened;
  }
  return reopened;
}

void Bargaining::go_back_to(const Bargaining& earlier, int reveals, const Recall& recall) {
  results_ = earlier.results_;
  // The sheet starts from the figures that counted, which may have overruled a player's.
  if (counted_ && counted_->reveals == reveals) agree_counted(recall);
  for (Results::Entry& entry : results_.entries()) entry.set_aside();
  counted_.reset();
  retaken_resolution_.reset();
}

void Bargaining::save(SavedBargaining& saved) const {
  for (const Results::Entry& entry : results_.entries()) {
    SavedEntry& own = saved.entry(entry.battle);
    own.agreed = entry.agreed;
    own.is_verdict = entry.proposal && entry.proposal->is_verdict;
    if (const auto& each = entry.proposal)
      std::tie(own.proposed_by, own.proposal) = std::tie(each->by, each->order->text);
    if (const auto& each = entry.earlier)
      std::tie(own.earlier_by, own.earlier) = std::tie(each->by, each->order->text);
  }
  saved.retaken_resolution = retaken_resolution_;
  if (!counted_) return;
  for (const auto& [battle, result] : counted_->results)
    std::tie(saved.entry(battle).mendable_by, saved.entry(battle).mendable_result) = result;
  saved.mendable_position = RawJson{counted_->position->save()};
  saved.mendable_resolution = counted_->resolution_number;
  saved.mendable_reveals = counted_->reveals;
}

void Bargaining::load(SavedBargaining& saved, const Ruleset& ruleset, int reveals,
                      const Recall& recall) {
  for (Results::Entry& entry : results_.entries()) {
    const SavedEntry& own = saved.entry(entry.battle);
    entry.agreed = own.agreed;
    if (own.proposed_by) entry.proposal = recall(*own.proposed_by, own.proposal);
    if (entry.proposal) entry.proposal->is_verdict = own.is_verdict;
    if (own.earlier_by) entry.earlier = recall(*own.earlier_by, own.earlier);
  }
  retaken_resolution_ = saved.retaken_resolution;
  if (!saved.mendable_position || !saved.mendable_resolution) return;
  Counted& counted = counted_.emplace(Counted{ruleset.load(saved.mendable_position->text),
                                              *saved.mendable_resolution,
                                              saved.mendable_reveals.value_or(reveals - 1)});
  for (const std::string& battle : counted.position->battles()) {
    const SavedEntry& own = saved.entry(battle);
    if (own.mendable_by) counted.results[battle] = {*own.mendable_by, own.mendable_result};
  }
}

}  // namespace sealed
