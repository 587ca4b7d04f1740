puzzlewright_add_tests(pw_sokoban
    board_test.cpp
)
