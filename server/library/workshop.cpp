#include "library/workshop.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "library/army_table.hpp"
#include "library/scenarios.hpp"

namespace sealed {
namespace {

struct CountersRead {
  std::vector<CounterRow> counters;
  std::vector<Finding> warnings;
};
BOOST_DESCRIBE_STRUCT(CountersRead, (), (counters, warnings))

/// Work is copied on its way to its thread.
std::shared_ptr<const std::string> held(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

Findings check_armies(const RulesetMaker& maker, std::string_view text) {
  if (text.size() > limits::message_bytes)
    return {.problems = {{"", "The army table is too long."}}};
  try {
    return maker.check(Json::parse(text), {});
  } catch (const JsonError& error) {
    return {.problems = {{"", error.what()}}};
  }
}

}  // namespace

void Workshop::check(std::string text, const std::string& scenario, const Caller& caller,
                     const OnAnswer& reply) const {
  const auto maker = scenario.empty() ? nullptr : maker_with_a_roster(*catalogue_, scenario);
  if (!maker) return reply(maker.error());
  const auto judge = [this, roster = *maker,
                      text = held(std::move(text))](storage::Reader&) -> Answer {
    return RawJson{
        to_json(roster != nullptr
                    ? check_armies(*roster, *text)
                    : read_campaign_file(*text, *catalogue_, library_->has_room_for()).findings)};
  };
  library_->in_background({caller.address}, judge, reply);
}

void Workshop::read_counters(std::string text, std::vector<std::string> own_qualities,
                             const Caller& caller, const OnAnswer& reply) const {
  const auto read = [text = held(std::move(text)),
                     qualities = std::move(own_qualities)](storage::Reader&) -> Answer {
    ArmyTable table = read_army_table(*text, qualities);
    if (!table.findings.problems.empty()) return with_problems(std::move(table.findings), "table");
    return RawJson{
        to_json(CountersRead{std::move(table.counters), std::move(table.findings.warnings)})};
  };
  library_->in_background({caller.address}, read, reply);
}

void Workshop::try_out(std::string text, int first, int count, const Caller& caller,
                       const OnAnswer& reply) const {
  using Begun = Result<std::shared_ptr<Trial>, Error>;
  if (count < 1 || count > limits::games_in_a_trial)
    return reply(Error{ErrorCode::bad_request,
                       fmt::format("“count” must be from 1 to {}.", limits::games_in_a_trial)});
  const auto begin = [this, first, count, text = held(std::move(text))](storage::Reader&) -> Begun {
    CampaignFile file = read_campaign_file(*text, *catalogue_, library_->has_room_for());
    if (!file.findings.problems.empty()) return with_problems(std::move(file.findings), "campaign");
    const int newest = catalogue_->maker(campaign_rules)->newest_version;
    return std::make_shared<Trial>(*catalogue_->make(file.spec("trial", newest)), first, count);
  };
  library_->in_background({caller.address}, begin, [this, caller, reply](const Begun& trial) {
    if (!trial) return reply(trial.error());
    carry_on(*trial, caller, reply);
  });
}

/// Each stretch of play goes to the back of the queue.
void Workshop::carry_on(const std::shared_ptr<Trial>& trial, const Caller& caller,
                        const OnAnswer& reply) const {
  if (trial->is_over()) return reply(RawJson{to_json(trial->results())});
  if (caller.gone && *caller.gone)
    return reply(
        Error{ErrorCode::unavailable, "The connection was closed, so the trial was dropped."});
  const auto play = [trial](storage::Reader&) -> Answer {
    trial->play_a_while();
    return RawJson{};
  };
  library_->in_background({caller.address}, play,
                          [this, trial, caller, reply](const Answer& played) {
                            if (!played) return reply(played);
                            carry_on(trial, caller, reply);
                          });
}

}  // namespace sealed
