# The time goes to SQLite, so a higher level would only slow the build.
tilesmith_optimise(-O1)
add_library(db STATIC)
tilesmith_sources(db)
target_link_libraries(db PUBLIC solver PRIVATE SQLite::SQLite3)
