pkg_check_modules(PHOTO_CODECS REQUIRED IMPORTED_TARGET GLOBAL lcms2 libheif libturbojpeg)
target_link_libraries(pw_core PRIVATE PkgConfig::PHOTO_CODECS)

target_sources(pw_core PRIVATE
    colour_profile.cpp
    cut.cpp
    decoders.cpp
    difficulty.cpp
    lookalikes.cpp
    photo.cpp
    picture_json.cpp
    picture_puzzle.cpp
    picture_render.cpp
    piece_image.cpp
    saved_numbers.cpp
    scrub.cpp
    swap_game.cpp
    table_game.cpp
    tray_game.cpp
)
