target_sources(pw_player PRIVATE
    advice.cpp
    board_animator.cpp
    board_view.cpp
    coach.cpp
    overlays.cpp
    play_board.cpp
    sokoban_view.cpp
    timeline.cpp
)
