tilesmith_optimise(-O2)
add_library(generator STATIC)
tilesmith_sources(generator)
target_link_libraries(generator PUBLIC solver PRIVATE Threads::Threads)
