set(CMAKE_AUTOMOC ON)

wallsnap_library(document PUBLIC wallsnap_formats wallsnap_check Qt6::Gui)
wallsnap_library(render PUBLIC wallsnap_document)
wallsnap_library(tools PUBLIC wallsnap_document)
wallsnap_library(play PUBLIC wallsnap_document)
wallsnap_library(export PUBLIC wallsnap_render)
wallsnap_library(ui PUBLIC wallsnap_export wallsnap_tools wallsnap_play Qt6::Widgets PRIVATE Qt6::Svg)

foreach(folder IN ITEMS resources docs)
    file(GLOB_RECURSE ${folder} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
endforeach()
qt_add_resources(wallsnap_document resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
qt_add_resources(wallsnap_ui manual PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${docs})
