puzzlewright_add_tests(pw_core
    cut_test.cpp
    photo_test.cpp
    picture_export_test.cpp
    picture_games_test.cpp
)
