#pragma once

#include "core/learn/intent_model.h"

#include <array>

namespace gleaner::audit {

/// A text's given class, and the others that score highest for it.
struct Contest {
    struct Rival {
        std::uint32_t ofClass = 0;
        float lead = 0; ///< Over the given class.
    };

    std::uint32_t given = notFound;
    std::uint32_t count = 0;
    std::array<Rival, 8> strongest{};
    /// The remaining classes, and one lead that stands for theirs.
    float others = 0;
    float leadOfOthers = 0;

    static Contest of(std::uint32_t given, std::span<const float> scores);
    [[nodiscard]] std::span<const Rival> rivals() const { return std::span(strongest).first(count); }
};

/// How often these labels name a wrong intent of the right domain, how often one of another domain, and how much a
/// lead in the scores counts. All three are learnt from the contests, by expectation-maximisation of
///
///     P(given | text) = Σ over true classes  softmax(sharpness × scores)[true] × P(given | true)
class IntentNoise {
public:
    struct Judgment {
        double odds = 0; ///< That the given class is wrong.
        std::uint32_t likeliest = notFound;
    };

    IntentNoise(std::span<const IntentModel::Class> classes, std::span<const Contest> contests);

    [[nodiscard]] Judgment judge(const Contest& contest) const;

private:
    struct OfClass {
        DomainId domain = noId;
        double siblings = 0; ///< The other classes of its domain.
    };

    [[nodiscard]] double chanceOfMistake(std::uint32_t right, std::uint32_t given) const;
    void improve(std::span<const Contest> contests);

    std::vector<OfClass> m_classes;
    double m_withinDomain = 0.02;
    double m_acrossDomains = 0.02;
    double m_sharpness = 8;
};

} // namespace gleaner::audit
