target_sources(pw_core PRIVATE
    array_layout.cpp
    arrays_reader.cpp
    arrays_writer.cpp
    cut_paths.cpp
    file_io.cpp
    format_table.cpp
    level_picture.cpp
    number_arrays.cpp
    pdf.cpp
    pdf_book.cpp
    pdf_picture.cpp
    photo_file.cpp
    piece_files.cpp
    reading.cpp
    run_length.cpp
    slc.cpp
    sok_boards.cpp
    sok_lines.cpp
    sok_moves.cpp
    sok_reader.cpp
    sok_titles.cpp
    sok_writer.cpp
    source.cpp
    text_board.cpp
    tiled_reader.cpp
    tiled_writer.cpp
    web_data.cpp
    web_page.cpp
    writing.cpp
    xml.cpp
)

find_package(LibArchive REQUIRED GLOBAL)
target_link_libraries(pw_core PRIVATE LibArchive::LibArchive)
