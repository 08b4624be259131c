#include "library/workshop.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "library/armies/requests.hpp"
#include "library/scenarios.hpp"
#include "library/text/decoding.hpp"

namespace sealed {
namespace {

struct FileOpened {
  RawJson file;
};
BOOST_DESCRIBE_STRUCT(FileOpened, (), (file))

// These are the jobs.

Answer check_file(const Catalogue& catalogue, const std::string& text) {
  return RawJson{to_json(read_campaign_file(text, catalogue).findings)};
}

Answer check_armies(const Catalogue& catalogue, const std::string& rules, const std::string& text) {
  Findings findings{.problems = {{"", "The army table is too long."}}};
  try {
    if (text.size() <= limits::message_bytes)
      findings = catalogue.maker(rules)->check(Json::parse(text), {});
  } catch (const JsonError& error) {
    findings = {.problems = {{"", error.what()}}};
  }
  return RawJson{to_json(findings)};
}

Answer open_file(const Catalogue& /*catalogue*/, const std::string& bytes) {
  const auto json = parse_campaign_file(bytes);
  if (!json) return with_problems({.problems = {{"", json.error()}}}, "campaign");
  // As it was written, so that its fields keep their order.
  return RawJson{to_json(FileOpened{{decoded(bytes)}})};
}

/// For a job that needs no rules.
template <auto Job, class... Arguments>
Answer by_itself(const Catalogue& /*catalogue*/, const Arguments&... arguments) {
  return Job(arguments...);
}

Result<Trial, Error> begin_trial(const Catalogue& catalogue, const std::string& text, int first,
                                 int count) {
  CampaignFile file = read_campaign_file(text, catalogue);
  if (!file.findings.problems.empty()) return with_problems(std::move(file.findings), "campaign");
  return Trial{file.spec("trial", catalogue.maker(campaign_rules)->newest_version), first, count};
}

}  // namespace

template <auto Job, class Reply, class... Arguments>
void Workshop::have_done(const Caller& caller, const Reply& reply, std::chrono::seconds time,
                         Arguments... arguments) const {
  // Work is copied on its way to its thread.
  const auto held = std::make_shared<const std::tuple<Arguments...>>(std::move(arguments)...);
  const auto work = [this, time, held](storage::Reader&) {
    return std::apply(
        [&](const auto&... each) { return library_->sandbox().run<Job>(time, each...); }, *held);
  };
  library_->in_background({caller.address}, work, reply);
}

void Workshop::check(std::string text, const std::string& scenario, const Caller& caller,
                     const OnAnswer& reply) const {
  if (scenario.empty())
    return have_done<check_file>(caller, reply, limits::time_for_a_picture, std::move(text));
  const auto maker = maker_with_a_roster(*catalogue_, scenario);
  if (!maker) return reply(maker.error());
  have_done<check_armies>(caller, reply, limits::time_for_a_job, (*maker)->id, std::move(text));
}

void Workshop::open(std::string bytes, const Caller& caller, const OnAnswer& reply) const {
  have_done<open_file>(caller, reply, limits::time_for_a_job, std::move(bytes));
}

void Workshop::open_sheets(std::string bytes, const Caller& caller, const OnAnswer& reply) const {
  have_done<by_itself<armies::sheets_in, std::string>>(caller, reply, limits::time_for_a_job,
                                                       std::move(bytes));
}

void Workshop::read_army(std::string request, const Caller& caller, const OnAnswer& reply) const {
  have_done<by_itself<armies::reading_of, std::string>>(caller, reply, limits::time_for_a_job,
                                                        std::move(request));
}

void Workshop::read_counters(std::string bytes, std::string sheet,
                             std::vector<std::string> own_qualities, const Caller& caller,
                             const OnAnswer& reply) const {
  have_done<by_itself<armies::counters_in, std::string, std::string, std::vector<std::string>>>(
      caller, reply, limits::time_for_a_job, std::move(bytes), std::move(sheet),
      std::move(own_qualities));
}

void Workshop::try_out(std::string text, int first, int count, const Caller& caller,
                       const OnAnswer& reply) const {
  if (count < 1 || count > limits::games_in_a_trial)
    return reply(Error{ErrorCode::bad_request,
                       fmt::format("“count” must be from 1 to {}.", limits::games_in_a_trial)});
  const auto go_on = [=, this](const auto& trial) { carry_on(trial, caller, reply); };
  have_done<begin_trial>(caller, go_on, limits::time_for_a_picture, std::move(text), first, count);
}

/// Each stretch of play goes to the back of the queue.
void Workshop::carry_on(const Result<Trial, Error>& trial, const Caller& caller,
                        const OnAnswer& reply) const {
  if (!trial) return reply(trial.error());
  if (trial->is_over()) return reply(RawJson{to_json(trial->results)});
  if (caller.gone && *caller.gone) return reply(caller_gone());
  const auto go_on = [=, this](const auto& further) { carry_on(further, caller, reply); };
  have_done<play_a_while>(caller, go_on, limits::time_for_a_job, *trial);
}

}  // namespace sealed
