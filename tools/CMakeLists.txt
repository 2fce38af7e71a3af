# The time goes to the solver and the generator, so a higher level would only slow the build.
tilesmith_optimise(-O1)
add_library(tools STATIC)
tilesmith_sources(tools)

# yaml-cpp's target gained its namespace in 0.8.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(tools PUBLIC generator db ${yaml} PkgConfig::libzip Threads::Threads
                            PRIVATE Boost::program_options PkgConfig::cmark PkgConfig::xxhash pugixml::pugixml
                                    ZLIB::ZLIB)

add_executable(tilesmith commands/main.cpp)
target_link_libraries(tilesmith PRIVATE tools)
set_target_properties(tilesmith PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_subdirectory(library)

# The program writes its own man page and completions, so that they follow its option tables.
if(NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/manuals")
    add_custom_command(
        TARGET tilesmith POST_BUILD
        COMMAND tilesmith manual > tilesmith.1
        COMMAND tilesmith completion bash > tilesmith
        COMMAND tilesmith completion fish > tilesmith.fish
        COMMAND tilesmith completion zsh > _tilesmith
        WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/manuals")
endif()
