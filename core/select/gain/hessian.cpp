#include "core/select/gain/hessian.h"

#include "core/learn/logistic_dual.h"

namespace gleaner::gain {
namespace {

constexpr float penalty = 1 / PlainRows::cost;

} // namespace

Hessian::Hessian(const Student& student, const KeyIndex<std::uint64_t>& features) {
    KeyIndex<std::uint32_t> held;
    Vector diagonal = Vector::Constant(features.size(), penalty);
    const std::span<const std::uint64_t> keys = student.rows().keys().view().keys;
    for (std::size_t row = 0; row < student.rows().size(); ++row) {
        // Nearer to the boundary than here and now, since resistance grows along the way.
        const float accepted = sigmoid(0.78F * student.margins()[row]);
        if (const float curvature = 1.1F * accepted * (1 - accepted); curvature > 0.002F) {
            for (const std::uint32_t known : student.rows().featuresOf(row)) {
                if (const std::uint32_t feature = features.find(keys[known]); feature != notFound) {
                    m_anchors.features.push_back(held.insert(feature).first);
                    diagonal[feature] += curvature;
                }
            }
            m_anchors.starts.push_back(m_anchors.features.size());
            m_curvatures.push_back(curvature);
        }
    }
    m_held.assign(held.view().keys.begin(), held.view().keys.end());
    m_give = diagonal.cwiseInverse();
}

void Hessian::multiply(const Vector& vector, Vector& product) const {
    product = penalty * vector;
    for (std::size_t anchor = 0; anchor < m_anchors.size(); ++anchor) {
        const auto places = m_anchors.featuresOf(anchor);
        addAt(product, places, m_curvatures[anchor] * sumAt(vector, places));
    }
}

Hessian::Vector Hessian::solve(const Vector& push, const Vector& guess, int steps) const {
    Vector result = push.cwiseProduct(m_give);
    const std::span<const std::uint32_t> held = m_held; // Eigen copies what it indexes by.
    const Vector give = m_give(held);
    Vector residual = push(held);
    Vector solution = Vector::Zero(give.size());
    Vector product;
    if (guess.size() > 0) {
        solution = guess(held);
        multiply(solution, product);
        residual -= product;
    }
    Vector direction = residual.cwiseProduct(give);
    float error = residual.dot(direction);
    for (int step = 0; step < steps && error > 1e-20F; ++step) {
        multiply(direction, product);
        const float length = error / direction.dot(product);
        solution += length * direction;
        residual -= length * product;
        const float last = std::exchange(error, residual.dot(residual.cwiseProduct(give)));
        direction = residual.cwiseProduct(give) + (error / last * direction);
    }
    result(held) = solution;
    return result;
}

} // namespace gleaner::gain
