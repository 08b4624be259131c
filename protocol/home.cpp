#include "protocol/home.hpp"

#include "base/text.hpp"
#include "protocol/limits.hpp"

namespace sealed {

namespace {

MaybeError tidy_line(std::string_view field, std::optional<std::string>& text, std::size_t least,
                     std::size_t most) {
  if (text) text = single_line(*text);
  return check_length(field, text, least, most);
}

}  // namespace

MaybeError PlayerRequest::tidy() {
  name = single_line(name);
  if (MaybeError error = check_length("name", name, 1, limits::name_characters)) return error;
  return tidy_line("label", label, 0, limits::title_characters);
}

MaybeError ProfileRequest::tidy() { return tidy_line("name", name, 1, limits::name_characters); }
MaybeError CodeRequest::tidy() const {
  return check_length("site", site, 0, limits::long_text_characters);
}
MaybeError ShelveRequest::tidy() { return tidy_line("title", title, 0, limits::title_characters); }

MaybeError LinkRequest::tidy() {
  if (MaybeError error = check_length("code", code, 1, limits::long_text_characters)) return error;
  return tidy_line("label", label, 0, limits::title_characters);
}

}  // namespace sealed
