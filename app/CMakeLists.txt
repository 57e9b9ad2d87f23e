brickbat_add_library(brickbat_app)
target_link_libraries(brickbat_app PUBLIC brickbat_editor)
target_precompile_headers(brickbat_app PRIVATE <QtWidgets>)
file(GLOB tunes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/music/*.json)
qt_add_resources(brickbat_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/brickbat.png ${tunes})

find_package(SDL2 CONFIG QUIET)
if(SDL2_FOUND)
    target_link_libraries(brickbat_app PUBLIC SDL2::SDL2)
    target_compile_definitions(brickbat_app PUBLIC BRICKBAT_SDL)
else()
    message(STATUS "SDL2 was not found: building without sound and game controllers")
endif()

# For holding the pointer in the window, and the screen saver off.
find_package(X11 QUIET)
if(TARGET X11::xcb)
    target_link_libraries(brickbat_app PUBLIC X11::xcb)
    target_compile_definitions(brickbat_app PRIVATE BRICKBAT_XCB)
endif()
if(UNIX AND NOT APPLE AND TARGET Qt6::DBus)
    target_link_libraries(brickbat_app PUBLIC Qt6::DBus)
    target_compile_definitions(brickbat_app PRIVATE BRICKBAT_DBUS)
endif()

add_executable(brickbat main.cpp)
target_link_libraries(brickbat PRIVATE brickbat_app)
set_target_properties(brickbat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
