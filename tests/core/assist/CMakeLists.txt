puzzlewright_add_tests("pw_assist;pw_solver_oracle"
    generator_test.cpp
    suggestions_test.cpp
)
