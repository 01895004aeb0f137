#include "core/text/fuzzy_match.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gleaner {
namespace {

bool isSeparator(QChar character) {
    return character.isSpace() || character.isPunct();
}

int worthAt(const QString& name, qsizetype at) {
    if (at == 0) {
        return 8;
    }
    return isSeparator(name[at - 1]) || (name[at].isUpper() && name[at - 1].isLower()) ? 6 : 0;
}

} // namespace

std::optional<int> fuzzyScore(const QString& query, const QString& name) {
    constexpr int impossible = -1'000'000;
    constexpr int runBonus = 7;
    // ending[i] is the best score so far with the last letter matched just before name[i].
    std::vector<int> ending(name.size() + 1, impossible);
    ending[0] = 0;
    for (const QChar letter : query) {
        if (isSeparator(letter)) {
            continue;
        }
        int bestBefore = impossible;
        int adjacent = std::exchange(ending[0], impossible);
        for (qsizetype at = 0; at < name.size(); ++at) {
            bestBefore = std::max(bestBefore, adjacent);
            const int reached = std::max(bestBefore, at > 0 ? adjacent + runBonus : impossible) + worthAt(name, at);
            adjacent =
                std::exchange(ending[at + 1], name[at].toCaseFolded() == letter.toCaseFolded() ? reached : impossible);
        }
    }
    const int best = std::ranges::max(ending);
    return best < 0 ? std::nullopt : std::optional(best);
}

} // namespace gleaner
