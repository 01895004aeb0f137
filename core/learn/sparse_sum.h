#pragma once

#include "core/learn/maxent.h"

#include <algorithm>
#include <utility>

namespace gleaner {

/// Adds up one sparse row at a time.
class SparseSum {
public:
    explicit SparseSum(std::size_t featureCount) : m_values(featureCount) {}

    /// The value must be positive.
    void add(std::uint32_t feature, float value) {
        if (m_values[feature] == 0) {
            m_features.push_back(feature);
        }
        m_values[feature] += value;
    }

    /// They are otherwise in the order in which they came.
    void sortFeatures() { std::ranges::sort(m_features); }

    /// Appends the sum, and starts again.
    void moveTo(SparseRows& rows) {
        for (const std::uint32_t feature : m_features) {
            rows.features.push_back(feature);
            rows.values.push_back(std::exchange(m_values[feature], 0));
        }
        rows.starts.push_back(rows.features.size());
        m_features.clear();
    }

private:
    std::vector<float> m_values;
    std::vector<std::uint32_t> m_features;
};

} // namespace gleaner
