brickbat_add_library(brickbat_core)
target_link_libraries(brickbat_core PUBLIC Qt6::Gui Qt6::Concurrent)
target_precompile_headers(brickbat_core PRIVATE <QCoreApplication> <QJsonObject> <QPainter> <QPainterPath>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB levels CONFIGURE_DEPENDS ${resources}/levels/*.json)
qt_add_resources(brickbat_core levels PREFIX / BASE ${resources} FILES ${levels} ${resources}/release-1.0.json)
