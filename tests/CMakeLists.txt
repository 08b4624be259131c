find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit-tests ${sources})
target_link_libraries(unit-tests PRIVATE cli GTest::gmock GTest::gtest_main)
target_compile_definitions(unit-tests PRIVATE SEALED_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
# The tests spend their time in the libraries, and compile in half the time unoptimised.
target_compile_options(unit-tests PRIVATE -O0)
