file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(gleaner-cli ${cli_sources})
target_link_libraries(gleaner-cli PRIVATE gleaner_charts CLI11::CLI11)
target_precompile_headers(gleaner-cli PRIVATE ${common_headers})

add_executable(gleaner window/main.cpp)
target_link_libraries(gleaner PRIVATE gleaner_ui)

add_subdirectory(packaging)
