find_package(GTest REQUIRED)

# The tests spend their time in the layers, and compile in half the time unoptimised.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
list(FILTER sources EXCLUDE REGEX "/node_modules/|^tools/")
add_library(tests STATIC ${sources})
target_link_libraries(tests PRIVATE net ${games} GTest::gmock PkgConfig::post PkgConfig::workbooks)
target_compile_definitions(tests PRIVATE SEALED_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(tests PRIVATE -O0)

# Each unit spends several seconds on GoogleTest's own headers, so there are only a few.
set_target_properties(tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(games|mail|referee|support)" group "${source}")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "tests_${group}")
endforeach()

# The linker keeps the first copy of each template that it meets, so the optimised layers go first.
add_executable(unit-tests main.cpp)
get_property(layers GLOBAL PROPERTY layers)
# These two are tested through the program itself, and are the slowest to build.
list(REMOVE_ITEM layers beast cli)
target_link_libraries(unit-tests PRIVATE -Wl,--whole-archive)
foreach(library IN LISTS layers ITEMS tests)
  target_link_libraries(unit-tests PRIVATE "$<TARGET_FILE:${library}>")
endforeach()
target_link_libraries(unit-tests PRIVATE -Wl,--no-whole-archive tests catalogue GTest::gmock spdlog::spdlog)

add_executable(faulty-orders tools/faulty_catalogue.cpp)
target_link_libraries(faulty-orders PRIVATE program louisbourg)

add_executable(find-playthroughs tools/find_playthroughs.cpp)
target_compile_options(find-playthroughs PRIVATE -O0)
target_link_libraries(find-playthroughs PRIVATE catalogue tests)

add_library(fuzz-main OBJECT fuzz_main.cpp)
target_include_directories(fuzz-main PRIVATE "${PROJECT_SOURCE_DIR}")
if(SEALED_SANITIZE MATCHES fuzzer)
  add_executable(fuzz fuzz/targets.cpp fuzz/zipping.cpp)
  target_link_libraries(fuzz PRIVATE fuzz-main cli catalogue PkgConfig::workbooks -fsanitize=fuzzer)
endif()
