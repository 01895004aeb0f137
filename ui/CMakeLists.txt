# Charts need no widgets and no display, so the command line draws them too.
file(GLOB chart_sources CONFIGURE_DEPENDS charts/*.cpp charts/*.h)
add_library(gleaner_charts STATIC ${chart_sources})
target_link_libraries(gleaner_charts PUBLIC gleaner_core Qt6::Gui PRIVATE Qt6::Svg)
qt_add_resources(gleaner_charts chart_resources PREFIX / BASE ../resources FILES ../resources/report/report.css)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${chart_sources})
add_library(gleaner_ui STATIC ${sources})
target_link_libraries(gleaner_ui PUBLIC gleaner_charts Qt6::Widgets)
set_target_properties(gleaner_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(gleaner_ui PRIVATE ${common_headers} ${widget_headers})
qt_add_resources(gleaner_ui ui_resources PREFIX / BASE ../resources
    FILES ../resources/icons/gleaner.svg ../resources/icons/tick.svg ../resources/libraries.tsv)
