#pragma once

#include <string>
#include <string_view>

namespace sealed::post {

/// What a reader would see of UTF-8 HTML, with each line of a quotation behind "> ".
std::string text_of_html(std::string_view html);

}  // namespace sealed::post
