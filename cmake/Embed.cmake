# embed_files(TARGET FUNCTION BASE FILE...) builds the files into TARGET, and defines
# `EmbeddedFiles sealed::FUNCTION()` to list them by their paths below BASE.
#
# The assembler's .incbin reads the bytes, so a large file costs no compile time.
function(embed_files target function base)
  set(blobs "")
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH path "${base}" "${file}")
    string(MAKE_C_IDENTIFIER "${function}_${path}" symbol)
    string(APPEND blobs
      ".global ${symbol}, ${symbol}_end\n${symbol}:\n.incbin \"${file}\"\n${symbol}_end:\n")
    string(APPEND declarations "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${path}\", {${symbol}, ${symbol}_end}},\n")
  endforeach()

  set(stem "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}")
  file(CONFIGURE OUTPUT "${stem}.s" CONTENT
    ".section .rodata\n@blobs@.section .note.GNU-stack,\"\",%progbits\n" @ONLY)
  file(CONFIGURE OUTPUT "${stem}.cpp" CONTENT [[
#include "base/embedded.hpp"
@declarations@
namespace sealed {
EmbeddedFiles @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}  // namespace sealed
]] @ONLY)
  set_source_files_properties("${stem}.s" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${stem}.s" "${stem}.cpp")
endfunction()
