#pragma once

#include "mail/settings.hpp"

namespace sealed {

struct CheckMailFlags {
  mail::Settings mail;
  int wait_seconds = 90;
};

int check_mail(const CheckMailFlags& flags);

}  // namespace sealed
