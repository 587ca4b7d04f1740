file(GLOB indexes CONFIGURE_DEPENDS */pack.json)
list(TRANSFORM indexes REPLACE "/pack\\.json$" "" OUTPUT_VARIABLE packs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${indexes})

# Copies, since a link takes an administrator on Windows.
foreach(copy IN LISTS PUZZLEWRIGHT_SHIPPED_COPIES)
    file(REMOVE_RECURSE ${copy}/levels)
    file(COPY ${packs} DESTINATION ${copy}/levels)
endforeach()
puzzlewright_ship_in(levels DIRECTORY ${packs})
