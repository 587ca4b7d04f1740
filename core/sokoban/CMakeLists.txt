add_library(pw_sokoban STATIC
    board.cpp
    board_text.cpp
    game.cpp
    implied_level.cpp
    moves.cpp
    painting.cpp
    paths.cpp
    reshape.cpp
    sketch.cpp
    validation.cpp
)
target_include_directories(pw_sokoban PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pw_sokoban PUBLIC tl::expected)
# The design tools copy and flood thousands of boards a second.
target_compile_options(pw_sokoban PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
