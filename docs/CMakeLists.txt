# The manual that Help shows. It is a resource file beside the editor, not a part of it, so that a change to a page
# compiles and links nothing. The README gives the order of the pages.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.json *.md *.png)
list(APPEND pages ${PROJECT_SOURCE_DIR}/README.md)
set(entries "")
foreach(page IN LISTS pages)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR} ${page})
    string(APPEND entries "<file alias=\"${alias}\">${page}</file>\n")
endforeach()
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n@entries@</qresource></RCC>\n" @ONLY)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/manual.rcc)
foreach(copy IN LISTS PUZZLEWRIGHT_SHIPPED_COPIES)
    list(APPEND copying COMMAND ${CMAKE_COMMAND} -E copy ${manual} ${copy})
endforeach()
add_custom_command(OUTPUT ${manual} DEPENDS ${pages} ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc VERBATIM
    COMMAND Qt6::rcc --binary --compress-algo zlib manual.qrc --output ${manual} ${copying})
puzzlewright_ship_in("" FILES ${manual})
add_custom_target(manual DEPENDS ${manual})
add_dependencies(pw_editor_manual manual)
