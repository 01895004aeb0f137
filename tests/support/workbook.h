#pragma once

#include <QString>

#include <string>
#include <vector>

// Spreadsheets of hand-made XML.
namespace gleaner::test {

struct Sheet {
    std::string name;
    std::string rows;
    std::string state = "visible";
    std::string after{};
};

std::string rowOf(std::initializer_list<std::string_view> cells, int number = 0);
/// Style 1 is a date, and style 2 a percentage. Returns the path.
QString writeWorkbook(const QString& path, const std::vector<Sheet>& sheets, const std::string& strings = {});

} // namespace gleaner::test
