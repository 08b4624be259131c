#pragma once

#include "post/basics/settings.hpp"

namespace sealed {

struct CheckMailFlags {
  post::Settings mail;
  int wait_seconds = 90;
};

int check_mail(const CheckMailFlags& flags);

}  // namespace sealed
