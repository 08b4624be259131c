#pragma once

#include "engine/glossary.hpp"
#include "mail/out/page.hpp"
#include "protocol/replies.hpp"

namespace sealed::mail {

/// Sets out what a prompt offers, and how to write it.
void add_choices(Page& page, const NumberedPrompt& prompt, const Glossary& glossary);

}  // namespace sealed::mail
