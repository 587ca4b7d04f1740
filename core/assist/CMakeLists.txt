add_library(pw_assist STATIC
    coaching.cpp
    difficulty.cpp
    edits.cpp
    generator.cpp
    harder.cpp
    optimiser.cpp
    pull_search.cpp
    repair.cpp
    room.cpp
    solved_start.cpp
    tighten.cpp
    vicinity.cpp
    what_if.cpp
)
target_link_libraries(pw_assist PUBLIC pw_solver)
# Unoptimised, the searches are too slow to test or to work with.
target_compile_options(pw_assist PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
# Paired into vectors, the words of a bitboard stall each time that one of them has just been written.
target_compile_options(pw_assist PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
