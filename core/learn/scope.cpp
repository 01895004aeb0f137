#include "core/learn/scope.h"

#include <algorithm>
#include <cmath>

namespace gleaner {
namespace {

constexpr double least = 1e-6;

/// Of telling the unlabelled claims from the held-out ones by these odds.
double logLikelihood(const Claims& claims, const auto& oddsOfUnlabelled) {
    double sum = 0;
    for (const double claim : claims.heldOut) {
        sum -= std::log1p(oddsOfUnlabelled(claim));
    }
    for (const double claim : claims.unlabelled) {
        sum -= std::log1p(1 / oddsOfUnlabelled(claim));
    }
    return sum;
}

} // namespace

double Scope::Slope::oddsAt(double claim) const {
    return steepness == 0 ? 0 : std::exp(steepness * (middle - claim));
}

Scope::Scope(Claims claims, std::size_t classes) {
    // Between two classes, a weak claim may as well mean that both fit.
    if (claims.heldOut.empty() || classes < 3) {
        return;
    }
    const auto middle = claims.heldOut.begin() + (std::ssize(claims.heldOut) / 2);
    std::ranges::nth_element(claims.heldOut, middle);
    const double typical = std::max(*middle, least);
    m_strangeClaim = typical * (1 - (2 / static_cast<double>(classes))) / 6;
    if (!claims.unlabelled.empty()) {
        m_slope = fit(claims, typical);
    }
}

// The pool has (1 + odds) texts of a claim for each that is in scope. Strongly claimed ones all are, so they give the
// ratio of those in scope to the held-out ones.
Scope::Slope Scope::fit(const Claims& claims, double typical) {
    constexpr double evidenceNeeded = 6; // In log likelihood, so that chance alone hardly ever finds a slope.
    const auto strongIn = [&](const std::vector<double>& some) {
        return 1 + static_cast<double>(std::ranges::count_if(some, [&](double claim) { return claim >= typical; }));
    };
    const double inScope = strongIn(claims.unlabelled) / strongIn(claims.heldOut);
    const double overall = static_cast<double>(claims.unlabelled.size()) / static_cast<double>(claims.heldOut.size());
    Slope best;
    double toBeat = logLikelihood(claims, [&](double) { return overall; }) + evidenceNeeded;
    for (const double steepness : {5, 7, 10, 15}) {
        for (int twentieths = 2; twentieths <= 13; ++twentieths) {
            const Slope slope{.middle = typical * twentieths / 20, .steepness = steepness / typical};
            const double likelihood =
                logLikelihood(claims, [&](double claim) { return inScope * (1 + slope.oddsAt(claim)); });
            if (likelihood > toBeat) {
                toBeat = likelihood;
                best = slope;
            }
        }
    }
    return best;
}

double Scope::chanceOfKnown(double claim) const {
    constexpr double highestOdds = 4; // The labels may also just be unlike the traffic.
    return 1 /
           (1 + std::pow(m_strangeClaim / std::max(claim, least), 4) + std::min(m_slope.oddsAt(claim), highestOdds));
}

} // namespace gleaner
