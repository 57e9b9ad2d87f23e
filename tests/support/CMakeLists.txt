brickbat_add_library(brickbat_test_support)
target_link_libraries(brickbat_test_support PUBLIC brickbat_core Qt6::Test Qt6::Widgets)
target_compile_definitions(brickbat_test_support PUBLIC
    BRICKBAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BRICKBAT_PROGRAM="${PROJECT_BINARY_DIR}/brickbat")
target_precompile_headers(brickbat_test_support PRIVATE <QtWidgets> <QTest> <QSignalSpy>)
