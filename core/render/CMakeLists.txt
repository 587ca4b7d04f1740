target_sources(pw_core PRIVATE
    skin.cpp
    thumbnail.cpp
    tile_atlas.cpp
)
