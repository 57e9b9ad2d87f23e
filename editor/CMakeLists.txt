brickbat_add_library(brickbat_editor)
target_link_libraries(brickbat_editor PUBLIC brickbat_core Qt6::Widgets)
target_precompile_headers(brickbat_editor PRIVATE <QtWidgets>)
