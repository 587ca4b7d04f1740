add_library(pw_solver_oracle STATIC oracle.cpp)
target_link_libraries(pw_solver_oracle PUBLIC pw_solver)
if(NOT MSVC)
    target_compile_options(pw_solver_oracle PRIVATE $<$<CONFIG:Debug>:-O1>) # The tests spend most of their time here.
endif()

puzzlewright_add_tests(pw_solver_oracle
    pruning_test.cpp
    solver_test.cpp
)
puzzlewright_add_tests(pw_core fingerprint_test.cpp)
