#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "post/basics/settings.hpp"

namespace sealed::post {

/// Sends one letter to the umpire's own address, and waits for it in the mailbox if there is one.
/// It tells `say` of each step, and of the provider's reason for a failure. Returns whether all
/// went well.
bool send_a_test_letter(const Settings& settings, std::chrono::seconds patience,
                        const std::function<void(const std::string&)>& say);

}  // namespace sealed::post
