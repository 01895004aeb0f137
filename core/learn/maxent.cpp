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
           float cost, Table& weights)
        : m_data(data), m_heads(heads), m_group(group), m_cost(cost),
          m_weights{.data = weights.data() + group.column, .width = group.width, .stride = weights.cols()},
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

    /// Returns whether the row moved the weights.
    bool step(std::size_t row, float norm) {
        const auto features = m_data.featuresOf(row);
        const float* values = m_data.values.data() + m_data.starts[row];
        m_scores.setZero();
        m_change.setZero();
        rows::addWeighted({m_weights.data, m_weights.width, m_weights.stride}, features, values, m_scores.data());
        bool moved = false;
        for (std::size_t head = m_group.firstHead; head < m_group.endHead; ++head) {
            moved |= stepHead(static_cast<Eigen::Index>(row), m_heads[head], m_cost * norm);
        }
        if (moved) {
            rows::update(m_weights, features, nullptr, values, m_change.data());
        }
        return moved;
    }

private:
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
    rows::Output m_weights;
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
    m_weights.setZero(featureCount, groups.back().column + groups.back().width);

    const std::vector<float> norms = squaredNorms(data, featureCount);
    const auto epochs = std::clamp<std::size_t>(200'000 / std::max<std::size_t>(data.size(), 1), 8, 60);
    parallelFor(groups.size(), [&](std::size_t group, std::size_t) {
        Ascent ascent(data, m_heads, groups[group], truth, cost, m_weights);
        std::vector<std::uint32_t> order = firstNumbers(data.size());
        std::vector<std::uint8_t> rest(data.size()); // A row that is already right sits out the next passes.
        Random random(1);
        for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
            random.shuffle(order);
            for (const std::uint32_t row : order) {
                progress.checkCancelled();
                if (rest[row] > 0) {
                    --rest[row];
                } else if (!ascent.step(row, norms[row])) {
                    rest[row] = 2;
                }
            }
        }
    });
}

void MaxEnt::toProbabilities(Eigen::Ref<Eigen::ArrayXf> scores) const {
    for (const Head& head : m_heads) {
        softmax(scores.segment(head.column, head.classes));
    }
}

} // namespace gleaner
