#pragma once

#include <algorithm>
#include <cmath>

namespace gleaner {

inline float sigmoid(float logOdds) {
    return 1 / (1 + std::exp(-std::clamp(logOdds, -30.0F, 30.0F)));
}

/// One row's step of dual coordinate descent on the logistic loss (Yu et al. 2011), where the weights are Σ alpha y x.
class LogisticDual {
public:
    /// Solves alpha = cost σ(−margin − norm (alpha − old)), where `margin` is y w·x and `norm` is x·x, by Newton's
    /// method in a bracket.
    float solve(float margin, float norm, float old, float cost) {
        float high = (norm * old) - margin;
        float low = high - (norm * cost);
        m_logit = old < 1e-3F ? std::min(high, -2.0F) : m_logit; // An idle row's solution lies next to `high`.
        m_logit = std::clamp(m_logit, low, high);
        float share = 0;
        for (int step = 0; step < 30; ++step) {
            share = sigmoid(m_logit);
            const float excess = m_logit + margin + (norm * ((cost * share) - old));
            if (std::abs(excess) < 0.03F) {
                break;
            }
            (excess > 0 ? high : low) = m_logit;
            const float newton = m_logit - (excess / (1 + (norm * cost * share * (1 - share))));
            m_logit = newton > low && newton < high ? newton : (low + high) / 2;
        }
        return cost * share;
    }

private:
    float m_logit = -20; ///< Of alpha over its cost, from which the next solution starts.
};

} // namespace gleaner
