#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace gleaner::test {

/// How well confidences describe answers, measured as plainly as possible.
class ConfidenceMeasures {
public:
    void add(double confidence, bool isRight) { m_answers.emplace_back(confidence, isRight); }

    /// The worst expected calibration error, over 10 and 15 bins of equal width and of equal mass.
    [[nodiscard]] double calibrationError() const {
        auto answers = m_answers;
        std::ranges::stable_sort(answers, {}, &Answer::first);
        double worst = 0;
        for (const std::size_t bins : {10, 15}) {
            for (const bool byWidth : {true, false}) {
                std::vector<double> gaps(bins);
                for (std::size_t rank = 0; rank < answers.size(); ++rank) {
                    const auto [confidence, isRight] = answers[rank];
                    const std::size_t bin = byWidth ? static_cast<std::size_t>(confidence * static_cast<double>(bins))
                                                    : rank * bins / answers.size();
                    gaps[std::min(bin, bins - 1)] += confidence - (isRight ? 1 : 0);
                }
                double sum = 0;
                for (const double gap : gaps) {
                    sum += std::abs(gap);
                }
                worst = std::max(worst, sum / static_cast<double>(answers.size()));
            }
        }
        return worst;
    }

    /// The share of pairs of a right and a wrong answer in which the right one is more confident.
    [[nodiscard]] double auroc() const {
        double won = 0;
        double pairs = 0;
        for (const auto& [high, isRight] : m_answers) {
            for (const auto& [low, isOtherRight] : m_answers) {
                pairs += isRight && !isOtherRight ? 1 : 0;
                won += isRight && !isOtherRight && high > low ? 1 : 0;
            }
        }
        return won / pairs;
    }

private:
    using Answer = std::pair<double, bool>;
    std::vector<Answer> m_answers;
};

} // namespace gleaner::test
