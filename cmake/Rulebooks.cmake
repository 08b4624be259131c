# The rulebooks that the client shows are those in docs/rules. Each is built once for each version of
# its game, as rules/vN/NAME.html, and the newest also as rules/NAME.html.
find_program(AWK awk REQUIRED)
find_program(CMARK_GFM cmark-gfm REQUIRED)

function(add_rulebook_page rulebook version page)
  set(filter "${PROJECT_SOURCE_DIR}/cmake/rulebook.awk")
  cmake_path(GET page PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${page}" DEPENDS "${rulebook}" "${filter}"
    COMMAND "${AWK}" -v version=${version} -f "${filter}" "${rulebook}" > "${page}.md"
    COMMAND "${CMARK_GFM}" --extension table --smart "${page}.md" > "${page}" VERBATIM)
  set(pages ${pages} "${page}" PARENT_SCOPE)
endfunction()

file(GLOB rulebooks CONFIGURE_DEPENDS docs/rules/*.md)
foreach(rulebook IN LISTS rulebooks)
  cmake_path(GET rulebook STEM name)
  string(REPLACE "-" "_" game "${name}")
  # A book that is no game's, such as a shared battle's, goes with every version of any.
  if(NOT game IN_LIST games)
    set(game "*")
  endif()
  file(GLOB patches CONFIGURE_DEPENDS "server/games/${game}/data/v*/*.json")
  list(TRANSFORM patches REPLACE ".*/v([0-9]+)/[^/]*$" "\\1")
  list(APPEND patches 1)
  list(SORT patches COMPARE NATURAL ORDER DESCENDING)
  list(GET patches 0 newest)
  foreach(version RANGE 1 ${newest})
    add_rulebook_page("${rulebook}" ${version} "${PROJECT_BINARY_DIR}/pages/rules/v${version}/${name}.html")
  endforeach()
  add_rulebook_page("${rulebook}" ${newest} "${PROJECT_BINARY_DIR}/pages/rules/${name}.html")
endforeach()
embed_files(cli rulebook_files "${PROJECT_BINARY_DIR}/pages" ${pages})
