puzzlewright_add_tests(pw_sokoban
    board_test.cpp
    game_test.cpp
    painting_test.cpp
)
