#include "core/learn/crf_lattice.h"

namespace gleaner {

Transitions::Transitions(Eigen::Index tags)
    : m_allowed(Table::Zero(tags, rows::paddedWidth(tags))), m_forward(m_allowed), m_backward(m_allowed) {
    for (CrfTag from = 0; from < tags; ++from) {
        for (CrfTag to = 0; to < tags; ++to) {
            m_allowed(from, to) = allows(from, to) ? 1 : 0;
        }
    }
}

void Transitions::set(const Table& weights) {
    constexpr float limit = 15; // Far beyond trained weights, and safe from overflow.
    rows::exponentiate({weights.data(), static_cast<std::size_t>(m_allowed.size())}, limit, m_allowed.data(),
                       m_forward.data());
    m_backward.leftCols(tags()) = m_forward.leftCols(tags()).transpose();
}

float* Lattice::scores(const Transitions& transitions, Eigen::Index length) {
    m_length = length;
    makeRoom(m_potentials, length, transitions.width());
    makeRoom(m_scratch, 4, transitions.width());
    return m_potentials.data();
}

double Lattice::confidence(const Transitions& transitions) {
    return share(transitions, nullptr);
}

double Lattice::bestPath(const Transitions& transitions, std::vector<CrfTag>& path) {
    makeRoom(m_forward, m_length, transitions.width());
    const double probability = share(transitions, m_forward.data());
    path.resize(m_length);
    for (Eigen::Index at = m_length - 1; at >= 0; --at) {
        if (at == m_length - 1) {
            m_forward.row(at).maxCoeff(&path[at]);
        } else {
            m_forward.row(at).cwiseProduct(transitions.backward().row(path[at + 1])).maxCoeff(&path[at]);
        }
    }
    return probability;
}

double Lattice::share(const Transitions& transitions, float* best) {
    rows::toPotentials(output(m_potentials), m_length);
    return rows::bestPathShare(input(transitions.forward()), transitions.tags(), m_potentials.data(), m_length,
                               m_scratch.data(), best);
}

// Row t + 1 is the distribution of token t's tag given the tokens up to it; row 0 is the start.
void Lattice::runForward(const Transitions& transitions) {
    makeRoom(m_forward, m_length + 1, transitions.width());
    m_forward.row(0).setUnit(0);
    for (Eigen::Index at = 0; at < m_length; ++at) {
        auto next = m_forward.row(at + 1);
        rows::multiply(m_forward.row(at).data(), input(transitions.forward()), transitions.tags(), next.data());
        next.array() *= m_potentials.row(at).array();
        next *= 1 / next.sum();
    }
}

void Lattice::findGradient(const Transitions& transitions, std::span<const CrfTag> truth) {
    rows::toPotentials(output(m_potentials), m_length);
    runForward(transitions);
    makeRoom(m_marginals, m_length, transitions.width());
    m_pairs.setZero(transitions.tags(), transitions.width());

    auto backward = m_scratch.row(0);
    auto arriving = m_scratch.row(1);
    backward.setOnes();
    for (Eigen::Index at = m_length - 1; at >= 0; --at) {
        auto marginals = m_marginals.row(at);
        marginals = m_forward.row(at + 1).cwiseProduct(backward);
        marginals *= 1 / marginals.sum();
        marginals[truth[at]] -= 1;

        arriving = m_potentials.row(at).cwiseProduct(backward);
        rows::multiply(arriving.data(), input(transitions.backward()), transitions.tags(), backward.data());
        arriving *= 1 / m_forward.row(at).dot(backward);
        rows::addOuterProduct(m_forward.row(at).data(), arriving.data(), output(m_pairs), transitions.tags());
        backward *= 1 / backward.maxCoeff();
    }
    m_pairs.array() *= transitions.forward().array();
    for (Eigen::Index at = 0; at < m_length; ++at) {
        m_pairs(at == 0 ? 0 : truth[at - 1], truth[at]) -= 1;
    }
}

} // namespace gleaner
