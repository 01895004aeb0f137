#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/gain/hessian.h"

namespace gleaner::gain {

/// The candidates that the student turns away, and how many of them one more label would bring in. A label pushes the
/// weights of its words up until its own text is well accepted, and so lifts the texts that share them.
class Rejections {
public:
    Rejections(const Pool& pool, const Student& student, std::span<const Candidate> candidates);

    /// Weighs the candidates anew, each of which has so many `spans` to lose besides its intent. `gainOf` needs it
    /// once, and is the more exact the fewer picks have followed it.
    void refresh(std::span<const float> spans);
    [[nodiscard]] float gainOf(std::size_t candidate) const;
    /// An exact pick follows its push through all weights, and a rough one only moves those of its own words.
    void pick(std::size_t candidate, bool isExact);
    /// Whether the student, before any pick, turns it away or comes near to that.
    [[nodiscard]] bool isAtRisk(std::size_t candidate) const { return m_margins[candidate] < 1; }

private:
    using Vector = Hessian::Vector;

    [[nodiscard]] float marginOf(std::size_t candidate) const;
    /// How hard its label pushes, if each unit of that moves its own margin by `give`.
    [[nodiscard]] float pushOf(std::size_t candidate, float give) const;

    std::span<const Candidate> m_candidates;
    PlainRows m_rows;
    Hessian m_hessian;
    std::vector<float> m_margins; ///< Before any pick.
    std::vector<float> m_gives;
    std::vector<float> m_slopes; ///< Of each candidate's errors over its margin.
    Vector m_shift;              ///< Of the weights, by the picks so far.
    Vector m_influence;          ///< The errors that a push on each feature removes.
};

} // namespace gleaner::gain
