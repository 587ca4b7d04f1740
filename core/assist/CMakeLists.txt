add_library(pw_assist STATIC
    coaching.cpp
)
target_link_libraries(pw_assist PUBLIC pw_solver)
