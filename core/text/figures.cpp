#include "core/text/figures.h"

#include "core/task/tr.h"

#include <cmath>

namespace gleaner {

QString dash() {
    return QStringLiteral("–");
}

QString asCoefficient(std::optional<double> value) {
    return value ? QLocale().toString(std::abs(*value) < 0.005 ? 0.0 : *value, 'f', 2) : dash();
}

QString asPercent(std::optional<double> share) {
    return share ? Tr::tr("%L1%").arg(std::abs(*share) < 0.0005 ? 0.0 : 100 * *share, 0, 'f', 1) : dash();
}

QString asAmount(double value) {
    if (std::abs(value) >= 100) {
        return QLocale().toString(value, 'f', 0);
    }
    return QLocale().toString(QString::number(value + 0.0, 'g', 3).toDouble(), 'f', QLocale::FloatingPointShortest);
}

} // namespace gleaner
