tilesmith_optimise(-O2)
add_library(solver STATIC)
tilesmith_sources(solver)
tilesmith_embed(solver)
target_compile_definitions(solver PRIVATE TILESMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(solver PUBLIC fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                             PRIVATE $<BUILD_INTERFACE:Boost::headers> ICU::uc $<BUILD_INTERFACE:mustache>
                                     PkgConfig::xxhash Threads::Threads)
