#include "library/text/decoding.hpp"

#include <wx/convauto.h>

namespace sealed {
namespace {

/// This has the C library load its table while the sandbox can still open files.
const wxCSConv windows_1252(wxFONTENCODING_CP1252);

}  // namespace

std::string decoded(std::string_view bytes) {
  const wxWCharBuffer wide =
      wxConvAuto(wxFONTENCODING_CP1252).cMB2WC(bytes.data(), bytes.size(), nullptr);
  if (wide.length() == 0) return "";
  const wxCharBuffer text = wxConvUTF8.cWC2MB(wide.data(), wide.length(), nullptr);
  return {text.data(), text.length()};
}

}  // namespace sealed
