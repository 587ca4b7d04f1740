target_sources(pw_core PRIVATE
    problem_text.cpp
    solutions.cpp
)
