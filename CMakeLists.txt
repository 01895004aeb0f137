cmake_minimum_required(VERSION 3.25)
project(Gleaner VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql Svg Widgets LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PostgreSQL 14 REQUIRED)
find_package(simdjson 3 REQUIRED)
find_package(SQLite3 3.40 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CLD2_LIBRARY cld2 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(DTL_HEADERS dtl/dtl.hpp REQUIRED)
find_path(RAPIDJSON_HEADERS rapidjson/writer.h REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -fno-math-errno)
endif()

# Parsing the libraries' headers once for each target halves the build. Gleaner's own stay out, since they change.
set(common_headers <algorithm> <atomic> <chrono> <deque> <functional> <future> <map> <memory> <numeric> <optional> <ranges>
    <set> <span> <thread> <unordered_map> <variant> <tl/expected.hpp> <QCoreApplication> <QDateTime> <QDir> <QJsonArray>
    <QJsonObject> <QLocale> <QRegularExpression> <QThreadPool> <QTimer>)
set(widget_headers <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout> <QHeaderView>
    <QLabel> <QLineEdit> <QMainWindow> <QPainter> <QPushButton> <QSpinBox> <QTableView> <QTreeWidget> <QtEvents>)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
