# What `cmake --install` adds to the programs and the packs on Linux, and the Debian package that `cpack` makes of it.
install(FILES LICENSE DESTINATION ${PUZZLEWRIGHT_LICENCES} RENAME copyright)

function(puzzlewright_install_gzipped name destination)
    set(gzipped ${PROJECT_BINARY_DIR}/packaging/${name}.gz)
    set(source ${PROJECT_SOURCE_DIR}/packaging/linux/${name})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
    execute_process(COMMAND gzip -9 --no-name --stdout ${source} OUTPUT_FILE ${gzipped} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${gzipped} DESTINATION ${destination})
endfunction()

foreach(program puzzlewright puzzlewright-player)
    install(FILES packaging/linux/${program}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/app/${program}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endforeach()
foreach(program puzzlewright puzzlewright-cli puzzlewright-player)
    puzzlewright_install_gzipped(${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
puzzlewright_install_gzipped(changelog ${CMAKE_INSTALL_DATADIR}/doc/puzzlewright)
install(FILES packaging/linux/puzzlewright-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME puzzlewright.xml)
install(FILES packaging/linux/app.puzzlewright.Puzzlewright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(CPACK_PACKAGE_CONTACT "The Puzzlewright project <maintainers@puzzlewright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for Sokoban, jigsaw and tile-swap puzzles")
set(CPACK_PACKAGE_DESCRIPTION "Paint Sokoban maps, turn photos into puzzles, play-test each edit at once,
and export level packs. It comes with a standalone player and a command line.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded at run time, so the linker does not reveal them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, libqt6sql6-sqlite")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-noto-cjk, libheif-plugin-libde265, qt6-translations-l10n")
