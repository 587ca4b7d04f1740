add_library(pw_solver STATIC
    assignment.cpp
    budget.cpp
    course.cpp
    dead_squares.cpp
    disposal.cpp
    finder/cells.cpp
    finder/leaps.cpp
    finder/strategy.cpp
    layout.cpp
    lone_box.cpp
    obstacles.cpp
    race.cpp
    solver.cpp
    walking.cpp
)
target_link_libraries(pw_solver PUBLIC pw_sokoban PRIVATE Threads::Threads)
# Unoptimised, the searches are too slow to work with, and their full debug information takes long to compile.
if(NOT MSVC)
    target_compile_options(pw_solver PRIVATE "$<$<CONFIG:Debug>:-O2;-g1>")
endif()
