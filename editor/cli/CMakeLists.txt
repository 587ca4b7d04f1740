add_executable(puzzlewright-cli
    check_command.cpp
    command.cpp
    convert_command.cpp
    cut_command.cpp
    difficulty_command.cpp
    generate_command.cpp
    info_command.cpp
    input.cpp
    main.cpp
    optimise_command.cpp
    output.cpp
    render_command.cpp
    solve_command.cpp
)
target_link_libraries(puzzlewright-cli PRIVATE pw_core CLI11::CLI11)
target_compile_definitions(puzzlewright-cli PRIVATE PUZZLEWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(puzzlewright-cli PRIVATE ${PUZZLEWRIGHT_CORE_HEADERS} <CLI/App.hpp>)
