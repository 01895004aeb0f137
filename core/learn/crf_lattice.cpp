#include "core/learn/crf_lattice.h"

#include <algorithm>

namespace gleaner {

Transitions::Transitions(Eigen::Index tags)
    : m_allowed(Table::Zero(tags, rows::paddedWidth(tags))), m_forward(m_allowed) {
    for (CrfTag from = 0; from < tags; ++from) {
        for (CrfTag to = 0; to < tags; ++to) {
            m_allowed(from, to) = allows(from, to) ? 1 : 0;
        }
    }
}

void Transitions::set(const Table& weights) {
    for (std::uint32_t tag = 0; tag < tags(); ++tag) {
        setFrom(tag, weights);
    }
}

void Transitions::setFrom(std::uint32_t tag, const Table& weights) {
    constexpr float limit = 15; // Far beyond trained weights, and safe from overflow.
    rows::exponentiate({weights.row(tag).data(), static_cast<std::size_t>(width())}, limit, m_allowed.row(tag).data(),
                       m_forward.row(tag).data());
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

// They are the gradient for any truth, with that truth added back.
const Table& Lattice::marginals(const Transitions& transitions) {
    findGradient(transitions, std::vector<CrfTag>(m_length));
    m_marginals.col(0).head(m_length).array() += 1;
    return m_marginals;
}

// Builds endings from the last token backwards. Viterbi's forward weights say exactly how well each can be completed,
// so keeping the best `count` at each token loses none of the best taggings.
std::vector<Lattice::Path> Lattice::bestPaths(const Transitions& transitions, std::size_t count) {
    struct Ending {
        double probability; ///< Of its best completion.
        CrfTag tag;
        std::size_t rest; ///< The ending that it lengthens.
    };
    makeRoom(m_forward, m_length, transitions.width());
    std::vector<Ending> endings{{.probability = share(transitions, m_forward.data()), .tag = 0, .rest = 0}};
    std::vector<Ending> longer;
    std::size_t first = 0;
    auto weights = m_scratch.row(0).head(transitions.tags());
    for (Eigen::Index at = m_length - 1; at >= 0; --at) {
        longer.clear();
        for (std::size_t rest = first; rest < endings.size(); ++rest) {
            weights = m_forward.row(at).head(transitions.tags());
            if (at < m_length - 1) {
                weights.array() *= transitions.forward().col(endings[rest].tag).transpose().array();
            }
            const float best = weights.maxCoeff();
            for (std::size_t taken = 0; taken < count; ++taken) {
                CrfTag tag = 0;
                const float weight = weights.maxCoeff(&tag);
                if (weight <= 0 && taken > 0) {
                    break;
                }
                const double ratio = taken == 0 ? 1 : weight / best;
                longer.push_back({.probability = endings[rest].probability * ratio, .tag = tag, .rest = rest});
                weights[tag] = 0;
            }
        }
        if (longer.size() > 1) {
            std::ranges::stable_sort(longer, std::greater(), &Ending::probability);
        }
        first = endings.size();
        std::copy_n(longer.begin(), std::min(count, longer.size()), std::back_inserter(endings));
    }
    std::vector<Path> paths(endings.size() - first);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        paths[index].probability = endings[first + index].probability;
        for (std::size_t ending = first + index; ending != 0; ending = endings[ending].rest) {
            paths[index].tags.push_back(endings[ending].tag);
        }
    }
    return paths;
}

double Lattice::share(const Transitions& transitions, float* best) {
    rows::toPotentials(output(m_potentials), m_length);
    return rows::bestPathShare(input(transitions.forward()), transitions.tags(), m_potentials.data(), m_length,
                               m_scratch.data(), best);
}

// Row t is the distribution of token t's tag given the tokens up to it.
void Lattice::runForward(const Transitions& transitions, std::span<const CrfTag> truth) {
    constexpr float negligible = 2e-4F;
    makeRoom(m_forward, m_length, transitions.width());
    m_sources.resize((m_length * transitions.tags()) + 2);
    m_sourceWeights.resize(m_sources.size());
    m_sources[0] = 0;
    m_sourceWeights[0] = 1;
    m_sourceStarts = {0, 1};
    for (Eigen::Index at = 0; at < m_length; ++at) {
        const std::size_t first = m_sourceStarts[at];
        std::size_t end = m_sourceStarts.back();
        auto row = m_forward.row(at);
        row.setZero();
        rows::addWeighted(input(transitions.forward()), std::span(m_sources).subspan(first, end - first),
                          &m_sourceWeights[first], row.data());
        row.array() *= m_potentials.row(at).array();
        row *= 1 / row.sum();
        for (CrfTag tag = 0; tag < transitions.tags(); ++tag) {
            m_sources[end] = tag;
            m_sourceWeights[end] = row[tag];
            end += static_cast<std::size_t>(row[tag] > negligible || tag == truth[at]);
        }
        m_sourceStarts.push_back(end);
    }
}

void Lattice::clearPairs(const Transitions& transitions) {
    m_pairs.resize(transitions.tags(), transitions.width());
    m_isLeft.assign(transitions.tags(), false);
    m_tagsLeft.clear();
    for (const std::uint32_t tag : std::span(m_sources).first(m_sourceStarts[m_length])) {
        if (!m_isLeft[tag]) {
            m_isLeft[tag] = true;
            m_tagsLeft.push_back(tag);
            m_pairs.row(tag).setZero();
        }
    }
}

void Lattice::findGradient(const Transitions& transitions, std::span<const CrfTag> truth) {
    rows::toPotentials(output(m_potentials), m_length);
    runForward(transitions, truth);
    makeRoom(m_marginals, m_length, transitions.width());
    clearPairs(transitions);

    auto backward = m_scratch.row(0);
    auto arriving = m_scratch.row(1);
    backward.setOnes();
    for (Eigen::Index at = m_length - 1; at >= 0; --at) {
        auto marginals = m_marginals.row(at);
        marginals = m_forward.row(at).cwiseProduct(backward);
        marginals *= 1 / marginals.sum();
        marginals[truth[at]] -= 1;

        const std::size_t first = m_sourceStarts[at];
        const auto sources = std::span(m_sources).subspan(first, m_sourceStarts[at + 1] - first);
        const Eigen::Map<Eigen::RowVectorXf> weights(&m_sourceWeights[first], std::ssize(sources));
        auto onward = m_scratch.row(2).head(weights.size());
        arriving = m_potentials.row(at).cwiseProduct(backward);
        rows::dotRows(input(transitions.forward()), sources, arriving.data(), onward.data());
        arriving *= 1 / weights.dot(onward);
        rows::update(output(m_pairs), sources, nullptr, weights.data(), arriving.data());
        backward.setZero();
        backward(sources) = onward * (1 / onward.maxCoeff());
    }
    for (const std::uint32_t tag : m_tagsLeft) {
        m_pairs.row(tag).array() *= transitions.forward().row(tag).array();
    }
    for (Eigen::Index at = 0; at < m_length; ++at) {
        m_pairs(at == 0 ? 0 : truth[at - 1], truth[at]) -= 1;
    }
}

} // namespace gleaner
