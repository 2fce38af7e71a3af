# What every target of the project has in common.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${TILESMITH_WERROR}>:-Werror>)
if(TILESMITH_SANITIZE)
    add_compile_options(-fsanitize=${TILESMITH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TILESMITH_SANITIZE})
endif()

# Sets how far the current folder is optimised. The flag goes first, so that a level in CXXFLAGS overrides it.
macro(tilesmith_optimise level)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        string(PREPEND CMAKE_CXX_FLAGS "${level} -DNDEBUG ")
    endif()
endmacro()

# Gives TARGET every source file under the current folder, so that a new game or command needs no edit here.
function(tilesmith_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(assets|fixtures)/|^library/tilesmith\\.cpp$|^commands/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILESMITH_UNITY} UNITY_BUILD_MODE GROUP
                                               OPTIMIZE_DEPENDENCIES ON)
    # A unit is a folder with its subfolders, so that the libraries' templates are compiled only a few times.
    set(groups "")
    foreach(source IN LISTS sources)
        string(REGEX MATCH "^[^/]*/" folder "${source}")
        string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
        list(APPEND groups ${group})
    endforeach()
    list(REMOVE_DUPLICATES groups)
    list(LENGTH groups units)
    if(units GREATER 2 OR NOT TILESMITH_UNITY)
        target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <future> <map> <ranges> <set>
                                  <fmt/ranges.h> <nlohmann/json.hpp>)
    endif()
endfunction()

# Compiles the example problems, and every file in an assets/ or migrations/ folder, into TARGET, as the table that
# solver/base/assets.hpp declares.
function(tilesmith_embed target)
    set(folders solver db tools examples)
    list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${folders})
    list(FILTER files INCLUDE REGEX "/(assets|migrations)/|^examples/problems/")
    list(FILTER files EXCLUDE REGEX "/(\\.|__pycache__/)")
    list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
    set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${output}" -P "${script}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        DEPENDS ${paths} "${script}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
