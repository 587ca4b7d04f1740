get_property(layers GLOBAL PROPERTY PUZZLEWRIGHT_LAYERS)
set(reaches "")
foreach(layer IN LISTS layers)
    get_target_property(reach ${layer} PUZZLEWRIGHT_REACH)
    list(JOIN reach "|" reach)
    string(APPEND reaches "${reach}\n")
endforeach()
file(CONFIGURE OUTPUT reaches.txt CONTENT "${reaches}")

add_test(NAME layers_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} -DREACHES=${CMAKE_CURRENT_BINARY_DIR}/reaches.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)
