find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(gleaner_test_support STATIC support/sandbox.cpp support/samples.cpp)
target_link_libraries(gleaner_test_support PUBLIC gleaner_core Qt6::Test hwy::hwy)
target_compile_definitions(gleaner_test_support PRIVATE GLEANER_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(gleaner_window_driver STATIC support/window_driver.cpp)
target_link_libraries(gleaner_window_driver PUBLIC gleaner_test_support gleaner_ui)

# Each FOLDER/NAME_test.cpp is a program, and the test FOLDER/NAME.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS tests)
    string(REPLACE "_test.cpp" "" name ${source})
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(name MATCHES "^ui/")
        target_link_libraries(${target} PRIVATE gleaner_window_driver)
    else()
        target_link_libraries(${target} PRIVATE gleaner_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" SKIP_RETURN_CODE 77)
endforeach()
add_dependencies(app_command_line_test gleaner-cli)

add_executable(window_benchmark benchmarks/window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE gleaner_window_driver)
set_target_properties(window_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
