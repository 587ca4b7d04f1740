# The programs and the tests look for the packs beside themselves, as they do once installed.
foreach(root ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests)
    file(MAKE_DIRECTORY ${root}/share/puzzlewright)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/share/puzzlewright/levels SYMBOLIC)
endforeach()
