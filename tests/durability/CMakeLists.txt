if(UNIX)
    puzzlewright_add_tests(pw_core interrupted_save_test.cpp)
    add_dependencies(interrupted_save_test puzzlewright-cli)
endif()
