set(CMAKE_AUTOMOC ON)

wallsnap_library(disk PUBLIC wallsnap_formats wallsnap_replay Qt6::Gui)
wallsnap_library(store PUBLIC wallsnap_disk wallsnap_sheets)
wallsnap_library(document PUBLIC wallsnap_store wallsnap_check wallsnap_terrain)
wallsnap_library(render PUBLIC wallsnap_document)
wallsnap_library(overlays PUBLIC wallsnap_render)
wallsnap_library(editing  PUBLIC wallsnap_render)
wallsnap_library(tools PUBLIC wallsnap_editing)
wallsnap_library(play PUBLIC wallsnap_document)
wallsnap_library(export PUBLIC wallsnap_render wallsnap_presets)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(wallsnap_document resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_subdirectory(ui)
