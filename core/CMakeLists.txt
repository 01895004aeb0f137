file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gleaner_core STATIC ${sources})
target_include_directories(gleaner_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gleaner_core
    PUBLIC Qt6::Core Eigen3::Eigen tl::expected
    PRIVATE Qt6::Sql Boost::headers cereal::cereal hwy::hwy ICU::uc PostgreSQL::PostgreSQL simdjson::simdjson
        SQLite::SQLite3 ZLIB::ZLIB
        ${CLD2_LIBRARY} ${CSV_LIBRARY} ${RE2_LIBRARY} ${XLSXWRITER_LIBRARY} ${XXHASH_LIBRARY} ${YAML_LIBRARY} ${ZIP_LIBRARY})
target_compile_definitions(gleaner_core
    # Rows of weights start on a cache line, whatever vectors Eigen itself is compiled for.
    PUBLIC EIGEN_MAX_ALIGN_BYTES=64 EIGEN_MAX_STATIC_ALIGN_BYTES=16 GLEANER_VERSION="${PROJECT_VERSION}"
    PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
file(GLOB resources CONFIGURE_DEPENDS ../resources/demo/* ../resources/enrichment/* ../resources/worker/*)
qt_add_resources(gleaner_core core_resources PREFIX / BASE ../resources FILES ${resources})
set_target_properties(gleaner_core PROPERTIES AUTOMOC ON)
target_precompile_headers(gleaner_core PRIVATE ${common_headers})

# The core carries the translations, so that the command line's server has them too. English has only plural forms.
file(GLOB catalogues CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(gleaner_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
list(FILTER catalogues EXCLUDE REGEX "_en.ts$")
add_custom_target(update_translations
    COMMAND Qt6::lupdate -no-obsolete -locations none -pluralonly app core ui -I . -ts translations/gleaner_en.ts
    COMMAND Qt6::lupdate -no-obsolete -locations none app/window core ui -I . -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
