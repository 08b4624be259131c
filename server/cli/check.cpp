#include "cli/check.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/files.hpp"
#include "cli/usage_error.hpp"
#include "library/campaign_file.hpp"

namespace sealed {
namespace {

CampaignFile campaign_in(const std::string& path) {
  return read_campaign_file(file_named(path, "a campaign"), catalogue());
}

std::string in_lines(std::string_view label, const std::vector<Finding>& findings) {
  std::string lines;
  for (const auto& [path, message, slip] : findings)
    lines +=
        fmt::format("{}: {}{}\n", label, message, path.empty() ? "" : fmt::format(" [{}]", path));
  return lines;
}

std::string verdict_on(const std::string& path, const Findings& findings) {
  if (findings.problems.empty()) return path + " can be played.";
  return fmt::format("{} has {}.", path,
                     counted(static_cast<int>(findings.problems.size()), "problem"));
}

}  // namespace

int check_campaign(const CheckFlags& flags) {
  const Findings findings = campaign_in(flags.file).findings;
  fmt::print("{}{}{}\n", in_lines("Problem", findings.problems),
             in_lines("Warning", findings.warnings), verdict_on(flags.file, findings));
  return findings.problems.empty() ? 0 : 1;
}

SharedRuleset ruleset_in_file(const std::string& path, std::optional<int> version) {
  const CampaignFile file = campaign_in(path);
  if (!file.findings.problems.empty())
    throw std::runtime_error(verdict_on(path, file.findings) + '\n' +
                             in_lines("Problem", file.findings.problems));
  const auto ruleset = catalogue().make(
      file.spec("file", version.value_or(catalogue().maker(campaign_rules)->newest_version)));
  if (!ruleset) throw UsageError(ruleset.error());
  return *ruleset;
}

}  // namespace sealed
