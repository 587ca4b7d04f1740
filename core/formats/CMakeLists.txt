target_sources(pw_core PRIVATE
    array_layout.cpp
    file_io.cpp
    format_table.cpp
    level_picture.cpp
    reading.cpp
    run_length.cpp
    sok_boards.cpp
    sok_lines.cpp
    sok_moves.cpp
    sok_reader.cpp
    sok_titles.cpp
    sok_writer.cpp
    source.cpp
    text_board.cpp
    writing.cpp
)
