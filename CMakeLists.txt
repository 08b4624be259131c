cmake_minimum_required(VERSION 3.25)
project(sealed-orders VERSION 1.1.0 LANGUAGES CXX ASM)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Most of a file's compile and lint time goes on the headers that its neighbours include too.
option(CMAKE_UNITY_BUILD "Compile the files of a folder together" ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(SEALED_TESTS "Build the tests" OFF)
option(SEALED_STRICT "Treat warnings as errors" $ENV{SEALED_STRICT})
set(SEALED_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion>")
# g++ 12 sees an overlap that cannot happen in std::string's own code (GCC bug 105329).
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
if(SEALED_STRICT)
  add_compile_options(-Werror)
endif()
if(SEALED_SANITIZE)
  # Unoptimised code compiles fastest, which is what CI wants and the longer runs do not.
  if(SEALED_SANITIZE MATCHES "fuzzer|thread")
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g1")
  endif()
  add_compile_options(-fsanitize=${SEALED_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${SEALED_SANITIZE})
  add_compile_definitions(SEALED_SANITIZED)
endif()

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(libcsv csv REQUIRED)
pkg_check_modules(post REQUIRED IMPORTED_TARGET cairo gmime-3.0 libcurl libxml-2.0)
pkg_check_modules(pixbuf REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include(cmake/Embed.cmake)

function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# One library a layer, made of the sources in its folder. scripts/check-layers.js holds each to its
# dependencies.
function(add_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "server/cli/(main|catalogue)\\.cpp$|${folder}/beast/")
  add_library(${name} STATIC ${sources})
  compile_by_folder(${name} ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/server" "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY layers ${name})
endfunction()

add_layer(base server/base Boost::headers fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium
  PkgConfig::utf8proc ZLIB::ZLIB)
add_layer(engine server/engine base)

function(add_rules name folder)
  add_layer(${name} ${folder} ${ARGN})
  file(GLOB_RECURSE data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/data/*.json")
  if(data)
    embed_files(${name} ${name}_data "${PROJECT_SOURCE_DIR}/${folder}/data" ${data})
  endif()
endfunction()

add_rules(pike_and_shot server/pike_and_shot engine)

# A game is a folder in server/games, with its JSON in data/.
file(GLOB game_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "${PROJECT_SOURCE_DIR}/server/games/*")
foreach(folder IN LISTS game_folders)
  cmake_path(GET folder FILENAME game)
  add_rules(${game} server/games/${game} pike_and_shot)
  list(APPEND games ${game})
endforeach()

add_layer(protocol protocol engine)
add_layer(storage storage base SQLite::SQLite3 spdlog::spdlog Threads::Threads)
add_layer(imaging server/imaging base)
target_link_libraries(imaging PRIVATE PkgConfig::pixbuf)
add_layer(library server/library imaging protocol storage)
target_link_libraries(library PRIVATE ${libcsv})
target_link_libraries(library PRIVATE PkgConfig::seccomp)
add_layer(referee server/referee library)
target_link_libraries(referee PRIVATE PkgConfig::qrencode)
add_layer(post server/post referee)
target_link_libraries(post PRIVATE PkgConfig::post OpenSSL::Crypto)
add_layer(net server/net post Boost::url)
add_layer(beast server/net/beast net)
add_layer(cli server/cli beast)
target_compile_definitions(cli PUBLIC SEALED_ORDERS_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE client CONFIGURE_DEPENDS web-client/*.html web-client/*.css web-client/*.js
  web-client/*.svg web-client/*.png web-client/*.webmanifest)
embed_files(cli client_files "${PROJECT_SOURCE_DIR}/web-client" ${client})

include(cmake/Rulebooks.cmake)

# The list of games stands apart, so that the tests can link the same program to another.
add_library(catalogue OBJECT server/cli/catalogue.cpp)
target_link_libraries(catalogue PUBLIC ${games})
add_library(program OBJECT server/cli/main.cpp)
target_link_libraries(program PUBLIC cli CLI11::CLI11)
# One thread allocates what another frees, which glibc does slowly. A sanitizer brings its own malloc.
if(NOT SEALED_SANITIZE)
  pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  target_link_libraries(program PUBLIC PkgConfig::jemalloc)
endif()

add_executable(sealed-orders)
target_link_libraries(sealed-orders PRIVATE program catalogue)

include(cmake/Package.cmake)

if(SEALED_TESTS)
  add_subdirectory(tests)
endif()
