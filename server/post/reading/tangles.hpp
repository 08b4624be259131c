#pragma once

#include <string_view>

// Anybody can send mail, and it is read one at a time. These find, in one pass, the shapes that no
// mail program writes and that would keep a parser busy for minutes.

namespace sealed::post {

/// Whether a raw mail has thousands of parts, or far more lines or headers than any real one.
bool is_tangled_mail(std::string_view raw);

/// Whether a tag may have a thousand attributes. libxml2 compares each with all before it.
bool is_tangled_html(std::string_view html);

}  // namespace sealed::post
