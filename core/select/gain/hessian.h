#pragma once

#include "core/select/gain/gram_rows.h"
#include "core/select/gain/student.h"

namespace gleaner::gain {

/// The curvature of the student's loss in the weights of some features, for its verdict on the target as a whole. It
/// says how the weights give way to a push: those that labels near the boundary hold in place hardly move.
class Hessian {
public:
    using Vector = Eigen::VectorXf;

    Hessian(const Student& student, const KeyIndex<std::uint64_t>& features);

    /// The inverse of its diagonal, which is how far each weight gives way if the others stay.
    [[nodiscard]] const Vector& give() const { return m_give; }
    /// Its inverse times `push`, by so many steps of conjugate gradients from `guess`, which may be empty.
    [[nodiscard]] Vector solve(const Vector& push, const Vector& guess, int steps) const;

private:
    void multiply(const Vector& vector, Vector& product) const;

    std::vector<std::uint32_t> m_held; ///< The features that any anchor has. The others feel only the penalty.
    SparseRows m_anchors;              ///< Labelled rows near the boundary, as places in `m_held` and without values.
    std::vector<float> m_curvatures;
    Vector m_give;
};

inline void addAt(Eigen::VectorXf& vector, std::span<const std::uint32_t> places, float amount) {
    for (const std::uint32_t place : places) {
        vector[place] += amount;
    }
}

} // namespace gleaner::gain
