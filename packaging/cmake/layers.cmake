# The functions that make a folder a target.

# Parsing Qt's headers is nine tenths of a small file's compile time, so layers share them precompiled.
function(puzzlewright_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(PUZZLEWRIGHT_CORE_HEADERS <QCoreApplication> <QDir> <QImage> <QJsonArray> <QJsonDocument> <QJsonObject> <QPainter>
    <QPainterPath> <QRegularExpression> <QUuid> <chrono> <stop_token> <tl/expected.hpp>)
set(PUZZLEWRIGHT_WIDGET_HEADERS ${PUZZLEWRIGHT_CORE_HEADERS} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QGraphicsView> <QLabel> <QListView> <QMouseEvent> <QPushButton> <QStyleOption> <QTimer>)
puzzlewright_precompile(pw_core_headers USES Qt6::Gui tl::expected HEADERS ${PUZZLEWRIGHT_CORE_HEADERS})
puzzlewright_precompile(pw_widget_headers USES Qt6::Widgets tl::expected HEADERS ${PUZZLEWRIGHT_WIDGET_HEADERS})

# Unoptimised, searches and cuts are too slow to test or to work with. Clang wants their headers optimised alike.
set(PUZZLEWRIGHT_BRISK_OPTIONS "$<$<CONFIG:Debug>:-O1;-g1>")
set(PUZZLEWRIGHT_BRISK_HEADERS pw_core_headers)
if(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(PUZZLEWRIGHT_BRISK_HEADERS pw_brisk_headers)
    puzzlewright_precompile(pw_brisk_headers USES Qt6::Gui tl::expected HEADERS ${PUZZLEWRIGHT_CORE_HEADERS})
    target_compile_options(pw_brisk_headers PRIVATE "${PUZZLEWRIGHT_BRISK_OPTIONS}")
endif()

# For windows and commands, which spend their time inside Qt and core. They compile a third sooner so.
set(PUZZLEWRIGHT_LIGHT_OPTIMISATION $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)

# Makes a static library of all that is in the folder and below it, but for a main.cpp. It may include only the layers
# that it USES, and theirs; those must exist already, so no circle can form. QT or WIDGETS says what it needs of Qt.
# A BRISK layer is optimised even for debugging.
function(puzzlewright_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "BRISK;QT;WIDGETS" "" "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
    if(arg_WIDGETS)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM pw_widget_headers)
        target_compile_options(${name} PRIVATE ${PUZZLEWRIGHT_LIGHT_OPTIMISATION})
    elseif(arg_QT)
        target_link_libraries(${name} PUBLIC Qt6::Gui)
        if(arg_BRISK)
            target_precompile_headers(${name} REUSE_FROM ${PUZZLEWRIGHT_BRISK_HEADERS})
        else()
            target_precompile_headers(${name} REUSE_FROM pw_core_headers)
        endif()
    endif()
    if(arg_BRISK)
        target_compile_options(${name} PRIVATE "${PUZZLEWRIGHT_BRISK_OPTIONS}")
    endif()

    # For tests/layers.
    file(RELATIVE_PATH reach ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    foreach(used IN LISTS arg_USES)
        get_target_property(its_reach ${used} PUZZLEWRIGHT_REACH)
        list(APPEND reach ${its_reach})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(${name} PROPERTIES PUZZLEWRIGHT_REACH "${reach}")
    set_property(GLOBAL APPEND PROPERTY PUZZLEWRIGHT_LAYERS ${name})
endfunction()

# Compiles the matching files under resources/FOLDER into the target, as :/FOLDER/...
function(puzzlewright_embed target folder pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/${pattern})
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
