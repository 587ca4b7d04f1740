puzzlewright_layer(pw_base base LINKS Qt6::Core)
puzzlewright_layer(pw_sokoban sokoban BRISK USES pw_base)
puzzlewright_layer(pw_solver solver BRISK USES pw_sokoban LINKS Threads::Threads)
puzzlewright_layer(pw_assist assist BRISK USES pw_solver)
puzzlewright_layer(pw_photo photo QT USES pw_base LINKS PkgConfig::PHOTO_CODECS TIFF::CXX TIFF::TIFF)
puzzlewright_layer(pw_cut cut BRISK QT USES pw_photo LINKS Boost::headers clipper Qt6::Svg)
puzzlewright_layer(pw_pack pack QT USES pw_cut pw_photo pw_sokoban)
puzzlewright_layer(pw_play play QT USES pw_pack)
puzzlewright_layer(pw_render render QT USES pw_pack LINKS Qt6::Svg)
puzzlewright_layer(pw_report report QT USES pw_assist pw_play)
puzzlewright_layer(pw_formats formats QT USES pw_render pw_report LINKS GIF::GIF LibArchive::LibArchive ZLIB::ZLIB)
puzzlewright_layer(pw_scan scan BRISK QT USES pw_formats)
puzzlewright_layer(pw_store store QT USES pw_play LINKS Qt6::Sql)
puzzlewright_layer(pw_playtest playtest QT USES pw_formats)
puzzlewright_layer(pw_party party QT USES pw_playtest pw_store LINKS qrcodegen Qt6::Network Qt6::Sql)
puzzlewright_layer(pw_cli cli QT USES pw_party pw_scan LINKS CLI11::CLI11)

target_link_libraries(pw_base PUBLIC tl::expected)
target_link_libraries(pw_party PUBLIC Boost::headers)
target_compile_definitions(pw_base PRIVATE PUZZLEWRIGHT_VERSION="${PROJECT_VERSION}"
    PUZZLEWRIGHT_SHIPPED="${PUZZLEWRIGHT_SHIPPED}")
target_compile_options(pw_cli PRIVATE ${PUZZLEWRIGHT_LIGHT_OPTIMISATION})

# Beast takes long to compile, and seldom has to.
set_source_files_properties(party/host/web_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "${PUZZLEWRIGHT_LIGHT_OPTIMISATION}")

if(WIN32)
    target_link_options(pw_base INTERFACE $<$<CXX_COMPILER_ID:GNU>:LINKER:--undefined=puzzlewrightInterpretsRegexes>)
    target_link_libraries(pw_party PRIVATE iphlpapi mswsock ws2_32)
    # These include Windows' own headers, whose macros take names such as ERROR and near.
    set_source_files_properties(formats/common/archive.cpp formats/common/file_use.cpp party/host/adapters.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

puzzlewright_program(puzzlewright-cli cli/main.cpp USES pw_cli TITLE "Puzzlewright command line")

if(LINUX) # Or GCC would not inline a function that a shared library could replace.
    target_compile_options(pw_solver PRIVATE -fno-semantic-interposition)
endif()
# Each search is compiled by itself, so that what is inlined into it does not depend on the others.
set_source_files_properties(solver/solver.cpp solver/design/bypass.cpp solver/design/pull_search.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)

file(GLOB translations ${resources}/translations/*.ts)
qt_add_lrelease(pw_base TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(pw_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

puzzlewright_embed(pw_cut figures "*.svg")
puzzlewright_embed(pw_render skins "*.svg")

# Each page gets one script, with only the code that it uses. docs/web-player.md names the same browsers.
find_program(ESBUILD_PROGRAM esbuild REQUIRED)
set(web_entries player/main.js player/hints/hint_worker.js party/control.js party/guest.js party/screen.js)
set(web_output ${CMAKE_CURRENT_BINARY_DIR}/web)
list(TRANSFORM web_entries PREPEND ${web_output}/ OUTPUT_VARIABLE web_scripts)
file(GLOB_RECURSE web_modules CONFIGURE_DEPENDS ${resources}/web/party/*.js ${resources}/web/player/*.js)
add_custom_command(OUTPUT ${web_scripts} DEPENDS ${web_modules} WORKING_DIRECTORY ${resources}/web VERBATIM
    COMMAND ${ESBUILD_PROGRAM} ${web_entries} --bundle --minify --format=esm --target=safari15.4,chrome98,firefox98
        --log-level=warning --outdir=${web_output})
qt_add_resources(pw_formats web_scripts PREFIX /web BASE ${web_output} FILES ${web_scripts})

file(GLOB web_files CONFIGURE_DEPENDS ${resources}/web/party/*.css ${resources}/web/player/*.css
    ${resources}/web/player/*.html ${resources}/web/player/worker.js)
set(web_icons back chevron-up close comment edge-pieces ghost hint photo question ranking shuffle success to-start undo zoom-fit
    zoom-in zoom-out)
list(APPEND web_icons colours gather select sort tidy) # For sorting on a table.
list(APPEND web_icons sound sound-off)
list(APPEND web_icons full-screen) # For the projector.
list(TRANSFORM web_icons REPLACE ".+" "${resources}/icons/\\0.svg")
qt_add_resources(pw_formats web_files PREFIX /web BASE ${resources}/web FILES ${web_files})
qt_add_resources(pw_formats web_icons PREFIX /web BASE ${resources} FILES ${web_icons})
