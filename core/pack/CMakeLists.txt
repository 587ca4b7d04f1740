target_sources(pw_core PRIVATE
    bundled_packs.cpp
    pack_check.cpp
    problem_text.cpp
    solutions.cpp
)
