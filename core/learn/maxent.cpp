#include "core/learn/maxent.h"

#include "core/model/random.h"
#include "core/task/parallel.h"

namespace gleaner {
namespace {

using Array = Eigen::ArrayXf;

void softmax(Eigen::Ref<Array> scores) {
    scores = (scores - scores.maxCoeff()).max(-30.0F).exp();
    scores *= 1 / scores.sum();
}

/// Heads that fill some whole vectors of columns. They train together, and apart from every other group.
struct Group {
    std::size_t firstHead = 0;
    std::size_t endHead = 0;
    Eigen::Index column = 0;
    Eigen::Index width = 0;
};

std::vector<float> squaredNorms(const SparseRows& data, std::uint32_t featureCount) {
    std::vector<float> norms(data.size());
    std::vector<float> dense(featureCount);
    for (std::size_t row = 0; row < data.size(); ++row) {
        for (std::size_t at = data.starts[row]; at < data.starts[row + 1]; ++at) {
            dense[data.features[at]] += data.values[at];
        }
        for (const std::uint32_t feature : data.featuresOf(row)) {
            norms[row] += dense[feature] * dense[feature];
            dense[feature] = 0;
        }
    }
    return norms;
}

/// Stochastic dual coordinate ascent (Shalev-Shwartz and Zhang 2013). Each row keeps a distribution over the
/// classes, the weights are cost Σ (truth − distribution) x, and at the optimum the distribution is the prediction.
class Ascent {
public:
    Ascent(const SparseRows& data, std::span<const MaxEnt::Head> heads, const Group& group, const MaxEnt::Truth& truth,
           float cost, std::uint32_t featureCount)
        : m_data(data), m_heads(heads), m_group(group), m_cost(cost), m_weights(Table::Zero(featureCount, group.width)),
          m_duals(Table::Zero(static_cast<Eigen::Index>(data.size()), group.width)), m_scores(group.width),
          m_change(group.width), m_moved(group.width) {
        for (std::size_t row = 0; row < data.size(); ++row) {
            for (std::size_t head = group.firstHead; head < group.endHead; ++head) {
                if (const int right = truth(row, head); right != MaxEnt::unknownClass) {
                    m_duals(static_cast<Eigen::Index>(row), heads[head].column - group.column + right) = 1;
                }
            }
        }
    }

    /// Steps through these rows, and puts those that are already right to rest.
    void pass(std::span<const std::uint32_t> order, std::span<const float> norms, std::span<std::uint8_t> rest,
              const Progress& progress) {
        // A step would spend most of its time waiting for memory: for a row's place, its features, and their weights.
        const auto ahead = [&](std::size_t at) { return order[std::min(at, order.size() - 1)]; };
        for (std::size_t at = 0; at < order.size(); ++at) {
            progress.checkCancelled();
            __builtin_prefetch(&m_data.starts[ahead(at + 6)]);
            prefetchRow(ahead(at + 3));
            for (const std::uint32_t feature : m_data.featuresOf(ahead(at + 1))) {
                __builtin_prefetch(m_weights.row(feature).data());
            }
            rest[order[at]] = step(order[at], norms[order[at]]) ? 0 : 2;
        }
    }

    Table weights() && { return std::move(m_weights); }

private:
    void prefetchRow(std::uint32_t row) const {
        for (std::size_t at = m_data.starts[row]; at < m_data.starts[row + 1]; at += rows::lanes) {
            __builtin_prefetch(&m_data.features[at]);
            __builtin_prefetch(&m_data.values[at]);
        }
        __builtin_prefetch(m_duals.row(row).data());
    }

    /// Returns whether the row moved the weights.
    bool step(std::size_t row, float norm) {
        const auto features = m_data.featuresOf(row);
        const float* values = m_data.values.data() + m_data.starts[row];
        m_scores.setZero();
        m_change.setZero();
        rows::addWeighted(input(m_weights), features, values, m_scores.data());
        bool moved = false;
        for (std::size_t head = m_group.firstHead; head < m_group.endHead; ++head) {
            moved |= stepHead(static_cast<Eigen::Index>(row), m_heads[head], m_cost * norm);
        }
        if (moved) {
            rows::update(output(m_weights), features, nullptr, values, m_change.data());
        }
        return moved;
    }

    bool stepHead(Eigen::Index row, MaxEnt::Head head, float stiffness) {
        const Eigen::Index first = head.column - m_group.column;
        Eigen::Map<Array> dual(&m_duals(row, first), head.classes);
        const auto scores = m_scores.segment(first, head.classes);
        auto direction = m_change.segment(first, head.classes);
        direction = scores;
        softmax(direction);
        direction -= dual;
        const bool leftOut = dual.sum() == 0;
        if (leftOut || stiffness * direction.abs().maxCoeff() < 0.02F) {
            direction.setZero();
            return false;
        }

        // The dual objective is concave along the direction, so Newton's method in a bracket finds its peak.
        const float pull = (direction * scores).sum();
        const float resistance = stiffness * direction.square().sum();
        auto moved = m_moved.head(head.classes);
        float low = 0;
        float high = 1;
        float length = 1 / (1 + (stiffness * (dual * (1 - dual)).maxCoeff()) + resistance);
        for (int iteration = 0; iteration < 3; ++iteration) {
            moved = (dual + (length * direction)).max(1e-12F);
            const float slope = pull - (direction * moved.log()).sum() - (length * resistance);
            (slope > 0 ? low : high) = length;
            const float newton = length + (slope / ((direction.square() / moved).sum() + resistance));
            length = newton >= low && newton <= high ? newton : (low + high) / 2;
        }
        dual += length * direction;
        direction *= -m_cost * length;
        return true;
    }

    const SparseRows& m_data;
    std::span<const MaxEnt::Head> m_heads;
    Group m_group;
    float m_cost;
    Table m_weights; // Only the group's columns, which lie closer together than in the whole table.
    Table m_duals;
    Array m_scores;
    Array m_change;
    Array m_moved;
};

} // namespace

MaxEnt::MaxEnt(const SparseRows& data, std::uint32_t featureCount, std::span<const int> classesOfHeads,
               const Truth& truth, float cost, const Progress& progress) {
    std::vector<Group> groups(1);
    for (const int classes : classesOfHeads) {
        const Group last = groups.back();
        if (last.width > 0 && last.width + classes > rows::paddedWidth(last.width)) {
            groups.push_back({.firstHead = last.endHead,
                              .endHead = last.endHead,
                              .column = last.column + rows::paddedWidth(last.width)});
        }
        Group& group = groups.back();
        m_heads.push_back({.column = group.column + group.width, .classes = classes});
        group.width += classes;
        ++group.endHead;
    }
    for (Group& group : groups) {
        group.width = rows::paddedWidth(group.width);
    }

    const std::vector<float> norms = squaredNorms(data, featureCount);
    const auto epochs = std::clamp<std::size_t>(200'000 / std::max<std::size_t>(data.size(), 1), 8, 60);
    const auto train = [&](const Group& group) {
        Ascent ascent(data, m_heads, group, truth, cost, featureCount);
        std::vector<std::uint32_t> order = firstNumbers(data.size());
        std::vector<std::uint8_t> rest(data.size()); // A row that is already right sits out the next passes.
        std::vector<std::uint32_t> awake;
        Random random(1);
        for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
            random.shuffle(order);
            awake.clear();
            for (const std::uint32_t row : order) {
                if (rest[row] > 0) {
                    --rest[row];
                } else {
                    awake.push_back(row);
                }
            }
            ascent.pass(awake, norms, rest, progress);
        }
        return std::move(ascent).weights();
    };
    if (groups.size() == 1) {
        m_weights = train(groups.front());
        return;
    }
    m_weights.resize(featureCount, groups.back().column + groups.back().width);
    parallelFor(groups.size(), [&](std::size_t group, std::size_t) {
        m_weights.middleCols(groups[group].column, groups[group].width) = train(groups[group]);
    });
}

void MaxEnt::toProbabilities(Eigen::Ref<Eigen::ArrayXf> scores) const {
    for (const Head& head : m_heads) {
        softmax(scores.segment(head.column, head.classes));
    }
}

} // namespace gleaner
