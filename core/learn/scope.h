#pragma once

#include <vector>

namespace gleaner {

/// How strongly a classifier claims texts that it has not seen.
struct Claims {
    std::vector<double> heldOut{}; ///< Of labelled texts.
    std::vector<double> unlabelled{};
};

/// The chance that a text has any of the known classes. Every held-out row has one, so they alone cannot teach it. But
/// where the pool has more weakly claimed texts than they have, the excess is taken to be out of scope.
class Scope {
public:
    /// Takes every text for known.
    Scope() = default;
    Scope(Claims claims, std::size_t classes);

    [[nodiscard]] double chanceOfKnown(double claim) const;

private:
    /// In proportion to the odds that a text with this claim is out of scope.
    [[nodiscard]] double weakness(double claim) const;
    [[nodiscard]] double oddsFrom(const Claims& claims) const;

    double m_typicalClaim = 1;
    double m_strangeClaim = 0;
    double m_odds = 0;
};

} // namespace gleaner
