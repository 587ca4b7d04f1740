target_sources(pw_core PRIVATE
    skin.cpp
    tile_atlas.cpp
)
