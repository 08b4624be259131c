#include "cli/check_mail.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "cli/settings.hpp"
#include "cli/usage_error.hpp"
#include "post/test_letter.hpp"

namespace sealed {

int check_mail(const CheckMailFlags& flags) {
  const post::Settings settings = mail_settings(flags.mail);
  if (!settings.sends())
    throw UsageError("There is no mail to check. Give --smtp-url and --mail-from, as for “serve”.");
  const auto say = [](const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
  };
  return post::send_a_test_letter(settings, std::chrono::seconds(flags.wait_seconds), say) ? 0 : 1;
}

}  // namespace sealed
