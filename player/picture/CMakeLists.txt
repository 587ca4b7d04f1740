target_sources(pw_player PRIVATE
    cut_painter.cpp
    finale.cpp
    game_surface.cpp
    image_pyramid.cpp
    picture_play_view.cpp
    piece_set.cpp
    piece_sprite.cpp
    piece_tray.cpp
    sprite_cache.cpp
    swap_board.cpp
    swap_surface.cpp
    table_canvas.cpp
    table_surface.cpp
    tray_board.cpp
    tray_surface.cpp
    zoom_canvas.cpp
)
