brickbat_add_library(brickbat_app)
target_link_libraries(brickbat_app PUBLIC brickbat_editor)
target_precompile_headers(brickbat_app PRIVATE <QtWidgets>)

add_executable(brickbat main.cpp)
target_link_libraries(brickbat PRIVATE brickbat_app)
set_target_properties(brickbat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
