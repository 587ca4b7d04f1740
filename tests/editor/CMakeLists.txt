add_library(pw_editor_rig STATIC editor_rig.cpp)
target_link_libraries(pw_editor_rig PUBLIC pw_editor pw_test_support)
target_precompile_headers(pw_editor_rig REUSE_FROM pw_test_support)

puzzlewright_add_tests(pw_editor_rig
    assist_test.cpp
    monkey_test.cpp
    pack_editing_test.cpp
    play_test_test.cpp
    recovery_test.cpp
    sokoban_editing_test.cpp
)
add_dependencies(recovery_test puzzlewright)

add_subdirectory(cli)
add_subdirectory(picture)
