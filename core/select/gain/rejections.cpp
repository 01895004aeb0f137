#include "core/select/gain/rejections.h"

#include "core/learn/logistic_dual.h"

namespace gleaner::gain {
namespace {

constexpr int solverSteps = 6;

PlainRows rowsOf(const Pool& pool, std::span<const Candidate> candidates) {
    PlainRows rows;
    for (const Candidate& candidate : candidates) {
        rows.add(pool.sentence(candidate.row).words);
    }
    return rows;
}

} // namespace

Rejections::Rejections(const Pool& pool, const Student& student, std::span<const Candidate> candidates)
    : m_candidates(candidates), m_rows(rowsOf(pool, candidates)), m_hessian(student, m_rows.keys()),
      m_margins(candidates.size()), m_gives(candidates.size()), m_slopes(candidates.size()),
      m_shift(Vector::Zero(m_rows.keys().size())) {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        m_margins[index] = student.marginOf(student.score(pool.sentence(candidates[index].row).words));
        m_gives[index] = sumAt(m_hessian.give(), m_rows.featuresOf(index));
    }
}

float Rejections::marginOf(std::size_t candidate) const {
    return m_margins[candidate] + sumAt(m_shift, m_rows.featuresOf(candidate));
}

float Rejections::pushOf(std::size_t candidate, float give) const {
    constexpr float learntMargin = 3.7F;
    const float shortfall = learntMargin - marginOf(candidate);
    const float softened = shortfall > 8 ? shortfall : std::log(1 + std::exp(shortfall));
    return softened / (give + 1);
}

void Rejections::refresh(std::span<const float> spans) {
    Vector gradient = Vector::Zero(m_shift.size());
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        // A text far below the boundary counts too, since the pushes of a batch add up.
        const float safe = sigmoid(marginOf(index) - 1.15F);
        m_slopes[index] = (1 + spans[index]) * (1 - (safe * safe)) / 2;
        addAt(gradient, m_rows.featuresOf(index), m_slopes[index] * m_candidates[index].stake());
    }
    m_influence = m_hessian.solve(gradient, m_influence, m_influence.size() == 0 ? 3 * solverSteps : solverSteps);
}

float Rejections::gainOf(std::size_t candidate) const {
    const float give = m_gives[candidate];
    const float own = m_slopes[candidate] * m_candidates[candidate].ownStake() * give;
    return std::max(0.0F, sumAt(m_influence, m_rows.featuresOf(candidate)) - own) * pushOf(candidate, give);
}

void Rejections::pick(std::size_t candidate, bool isExact) {
    const auto features = m_rows.featuresOf(candidate);
    constexpr float carriedOver = 0.68F; // Texts of other intents get only a part of the lift.
    const float share = carriedOver * m_candidates[candidate].relevance;
    if (isExact) {
        Vector unit = Vector::Zero(m_shift.size());
        addAt(unit, features, 1);
        const Vector response = m_hessian.solve(unit, {}, solverSteps);
        m_shift += share * pushOf(candidate, sumAt(response, features)) * response;
        return;
    }
    const float push = share * pushOf(candidate, m_gives[candidate]);
    for (const std::uint32_t feature : features) {
        m_shift[feature] += push * m_hessian.give()[feature];
    }
}

} // namespace gleaner::gain
