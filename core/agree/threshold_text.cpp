#include "core/agree/threshold_text.h"

#include "core/task/tr.h"

#include <QRegularExpression>

#include <numeric>

namespace gleaner {
namespace {

Threshold reduced(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t divisor = std::max<std::int64_t>(1, std::gcd(numerator, denominator));
    return {.numerator = numerator / divisor, .denominator = denominator / divisor};
}

/// For the decimal `digits / scale`.
Threshold meantBy(std::int64_t digits, std::int64_t scale) {
    constexpr std::int64_t plainDenominator = 20; // 0.7 and 0.55 are meant as they stand.
    constexpr std::int64_t fewVotes = 9;
    const Threshold exact = reduced(digits, scale);
    for (std::int64_t votes = 2; votes <= fewVotes && exact.denominator > plainDenominator; ++votes) {
        for (std::int64_t inFavour = 1; inFavour < votes; ++inFavour) {
            if (inFavour * scale / votes == digits || ((2 * inFavour * scale) + votes) / (2 * votes) == digits) {
                return reduced(inFavour, votes);
            }
        }
    }
    return exact;
}

Threshold read(const QString& typed) {
    static const QRegularExpression fraction(QStringLiteral(R"(^(\d{1,6})\s*(?:/|(?:\s*\p{L}+){1,2})\s*(\d{1,6})$)"));
    static const QRegularExpression decimal(QStringLiteral(R"(^(\d{0,3})(?:[.,](\d*))?\s*(%?)$)"));
    if (const auto parts = fraction.match(typed); parts.hasMatch()) {
        return reduced(parts.captured(1).toLongLong(), parts.captured(2).toLongLong());
    }
    const auto parts = decimal.match(typed);
    const QString decimals = parts.captured(2).left(6);
    std::int64_t scale = parts.captured(3).isEmpty() ? 1 : 100;
    for (qsizetype place = 0; place < decimals.size(); ++place) {
        scale *= 10;
    }
    return meantBy((parts.captured(1) + decimals).toLongLong(), scale);
}

} // namespace

Result<Threshold> parseThreshold(const QString& typed) {
    return guarded([&] {
        const Threshold threshold = read(typed.trimmed());
        if (threshold.numerator < 1 || threshold.numerator > threshold.denominator) {
            fail(Tr::tr("“%1” is not a threshold. Give a share above 0 and at most 1, such as 2/3, 0.75 or 60%.")
                     .arg(typed));
        }
        return threshold;
    });
}

QString inVotes(Threshold threshold) {
    return threshold.denominator == 1 ? Tr::tr("all votes")
                                      : Tr::tr("%1 of %2").arg(threshold.numerator).arg(threshold.denominator);
}

std::string asFraction(Threshold threshold) {
    return std::to_string(threshold.numerator) + '/' + std::to_string(threshold.denominator);
}

} // namespace gleaner
