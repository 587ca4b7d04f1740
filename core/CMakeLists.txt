add_subdirectory(sokoban)
