add_executable(baseline_block4 baseline_block4.cpp)

file(GLOB sources CONFIGURE_DEPENDS bench.cpp contest.cpp exam.cpp *_bench.cpp)
add_executable(bench ${sources})
set_target_properties(bench PROPERTIES UNITY_BUILD ${TILESMITH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(bench PRIVATE BASELINE_BLOCK4="$<TARGET_FILE:baseline_block4>")
# The support library's -O0 is for tests only.
target_link_libraries(bench PRIVATE tools SQLite::SQLite3 $<LINK_ONLY:test_support>)
add_dependencies(bench tilesmith baseline_block4)
