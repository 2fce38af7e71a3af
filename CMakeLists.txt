cmake_minimum_required(VERSION 3.22)
project(tilesmith VERSION 1.3.0 DESCRIPTION "Test data for programming problems about grids" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests; needs Catch2" ON)
option(TILESMITH_UNITY "Compile each folder as one unit: quicker from scratch, slower after one edit" ON)
option(TILESMITH_WERROR "Treat warnings as errors" OFF)
set(TILESMITH_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(oldest_GNU 12)
set(oldest_Clang 14)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
    set(too_old "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}, which is too old")
    message(FATAL_ERROR "${too_old}: tilesmith needs g++ ${oldest_GNU} or clang++ ${oldest_Clang}. Name a newer one in "
                        "the variable CXX, delete ${PROJECT_BINARY_DIR}, and try again.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 3.31 REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.6)
find_package(ZLIB REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Kainjow Mustache is one header, with no CMake or pkg-config file.
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
add_library(mustache INTERFACE IMPORTED)
target_include_directories(mustache INTERFACE "${MUSTACHE_INCLUDE_DIR}")

include(cmake/Targets.cmake)
add_subdirectory(solver)
add_subdirectory(generator)
add_subdirectory(db)
add_subdirectory(tools)
include(cmake/Install.cmake)

# Instrumented code is slow to optimise, so the Sanitize build type does it only where the tests spend their time.
foreach(library IN ITEMS solver generator)
    target_compile_options(${library} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
