puzzlewright_add_tests(pw_core cli_test.cpp)
add_dependencies(cli_test puzzlewright-cli)
