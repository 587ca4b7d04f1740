# Where things are installed. The packs and the manual are in PUZZLEWRIGHT_SHIPPED, relative to the programs.
if(POLICY CMP0177)
    cmake_policy(SET CMP0177 NEW)
endif()
include(GNUInstallDirs)

set(PUZZLEWRIGHT_SHIPPED_COPIES bin tests/bin)
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(PUZZLEWRIGHT_LICENCES licences)
    set(PUZZLEWRIGHT_SHIPPED .)
elseif(APPLE)
    set(CMAKE_INSTALL_BINDIR .)
    set(PUZZLEWRIGHT_LICENCES licences)
    set(PUZZLEWRIGHT_SHIPPED ../Resources)
    list(APPEND PUZZLEWRIGHT_SHIPPED_COPIES bin/Puzzlewright.app/Contents/MacOS "bin/Puzzlewright Player.app/Contents/MacOS")
else()
    set(PUZZLEWRIGHT_LICENCES ${CMAKE_INSTALL_DATADIR}/doc/puzzlewright)
    set(PUZZLEWRIGHT_SHIPPED ../share/puzzlewright)
endif()

# The programs and the tests in the build tree find them as they do once installed.
list(TRANSFORM PUZZLEWRIGHT_SHIPPED_COPIES REPLACE ".+" "${PROJECT_BINARY_DIR}/\\0/${PUZZLEWRIGHT_SHIPPED}")
list(TRANSFORM PUZZLEWRIGHT_SHIPPED_COPIES REPLACE "[^/]+/\\.\\./" "")

# Takes the arguments of `install`, but for its DESTINATION. A macOS bundle has the files already.
function(puzzlewright_ship_in folder)
    if(NOT APPLE)
        install(${ARGN} DESTINATION ${CMAKE_INSTALL_BINDIR}/${PUZZLEWRIGHT_SHIPPED}/${folder})
    endif()
endfunction()
