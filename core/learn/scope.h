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

    void serialize(auto& archive) { archive(m_strangeClaim, m_slope.middle, m_slope.steepness); }

private:
    /// The odds that a text of the pool is out of scope, which fall as its claim rises.
    struct Slope {
        double middle = 0;    ///< Where they are even.
        double steepness = 0; ///< 0 if nothing is out of scope.

        [[nodiscard]] double oddsAt(double claim) const;
    };

    static Slope fit(const Claims& claims, double typical);

    double m_strangeClaim = 0;
    Slope m_slope;
};

} // namespace gleaner
