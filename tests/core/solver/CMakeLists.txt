add_library(pw_solver_oracle STATIC oracle.cpp)
target_link_libraries(pw_solver_oracle PUBLIC pw_solver)

puzzlewright_add_tests(pw_solver_oracle
    pruning_test.cpp
    solver_test.cpp
)
