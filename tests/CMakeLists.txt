tilesmith_optimise(-O2)
find_package(Catch2 REQUIRED)
include(Catch)

# What tests compile from problem folders is cached here, and not in the user's home.
set(test_environment "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")

add_subdirectory(support)

# A program for each folder, so that a change relinks only what it touches.
foreach(suite IN ITEMS solver generator db tools docs release)
    add_subdirectory(${suite})
endforeach()
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
