#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace gleaner {

/// Krippendorff's alpha for nominal values: any number of raters, who need not all see each unit.
class Coincidences {
public:
    /// The values that one unit got. Fewer than two say nothing about agreement, and are ignored.
    void addUnit(std::span<const std::uint32_t> values);

    /// None unless two different values occur.
    [[nodiscard]] std::optional<double> alpha() const;
    /// Of one value against all the others. None unless both sides occur.
    [[nodiscard]] std::optional<double> alphaOf(std::uint32_t value) const;
    [[nodiscard]] std::int64_t units() const { return m_units; }

private:
    /// One row of the coincidence matrix.
    struct Margin {
        std::int64_t total = 0;
        double offDiagonal = 0;
    };

    std::map<std::uint32_t, Margin> m_margins;
    std::int64_t m_values = 0;
    std::int64_t m_units = 0;
};

/// Cohen's kappa: two raters, who both see each unit.
class PairTable {
public:
    void add(std::uint32_t first, std::uint32_t second);

    /// None unless two different values occur.
    [[nodiscard]] std::optional<double> kappa() const;
    /// Of one value against all the others. None unless both sides occur.
    [[nodiscard]] std::optional<double> kappaOf(std::uint32_t value) const;
    /// The share of the units that got the same value twice.
    [[nodiscard]] std::optional<double> agreement() const;
    [[nodiscard]] std::int64_t units() const { return m_units; }

private:
    struct Margin {
        std::int64_t first = 0;
        std::int64_t second = 0;
        std::int64_t both = 0;
    };

    std::map<std::uint32_t, Margin> m_margins;
    std::int64_t m_agreed = 0;
    std::int64_t m_units = 0;
};

struct Proportion {
    std::int64_t hits = 0;
    std::int64_t total = 0;

    [[nodiscard]] std::optional<double> share() const;
    /// Wilson's 95% interval; from 0 to 1 without a trial.
    [[nodiscard]] std::pair<double, double> interval() const;

    bool operator==(const Proportion&) const = default;
};

} // namespace gleaner
