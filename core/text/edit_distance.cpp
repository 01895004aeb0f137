#include "core/text/edit_distance.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gleaner {

int editDistance(const QString& first, const QString& second) {
    const std::u32string columns = second.toStdU32String();
    std::vector<int> row(columns.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t letter : first.toStdU32String()) {
        int diagonal = row[0]++;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const int substituted = diagonal + (letter == columns[column] ? 0 : 1);
            diagonal = std::exchange(row[column + 1], std::min({substituted, row[column] + 1, row[column + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace gleaner
