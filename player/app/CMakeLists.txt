add_library(pw_player_app STATIC
    card_view.cpp
    gallery_page.cpp
    levels_page.cpp
    playable_pack.cpp
    player_window.cpp
    ranking_dialog.cpp
    score_keeper.cpp
)
set_target_properties(pw_player_app PROPERTIES AUTOMOC ON)
target_link_libraries(pw_player_app PUBLIC pw_player)
target_precompile_headers(pw_player_app REUSE_FROM pw_player)

add_executable(puzzlewright-player WIN32 main.cpp)
target_link_libraries(puzzlewright-player PRIVATE pw_player_app)
