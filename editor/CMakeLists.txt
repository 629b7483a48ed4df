set(CMAKE_AUTOMOC ON)

wallsnap_library(document PUBLIC wallsnap_formats wallsnap_replay Qt6::Gui Qt6::Concurrent)
wallsnap_library(render PUBLIC wallsnap_document)
wallsnap_library(tools PUBLIC wallsnap_document)
wallsnap_library(play PUBLIC wallsnap_document)
