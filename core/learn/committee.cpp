#include "core/learn/committee.h"

#include "core/learn/logistic_dual.h"
#include "core/model/random.h"

#include <bit>

namespace gleaner {
namespace {

using Weights = Committee::Weights;

/// Three cells a token leave most of the table empty, since n-grams repeat.
NgramHash hashFor(std::size_t tokens) {
    return {.bits = std::clamp(static_cast<int>(std::bit_width(3 * tokens)), 20, 24)};
}

/// Small sets cost little and converge slowly, so they get more passes.
int epochsFor(std::size_t rows) {
    return static_cast<int>(std::clamp<std::size_t>(250'000 / std::max<std::size_t>(rows, 1), 10, 200));
}

/// One row's dual variables. The weights are always Σ alpha y x.
struct Dual {
    Weights alpha = Weights::Zero();
    LogisticDual logistic{};
};

/// The best alphas for one row while all others stay fixed. `margin` is y w·x, and `norm` is x·x.
Weights solveRow(const Weights& margin, float norm, Dual& dual) {
    constexpr float ridge = 1 / (2 * Committee::squaredCost);
    const Weights& old = dual.alpha;
    return {dual.logistic.solve(margin[0], norm, old[0], Committee::logisticCost),
            old[1] + ((1 - margin[1] - (ridge * old[1])) / (norm + ridge)),
            std::clamp(old[2] + ((1 - margin[2]) / norm), 0.0F, Committee::hingeCost), 0};
}

} // namespace

/// The features that a row shares with others. Most n-grams occur once, and their weight is simply their row's
/// alpha y, so training never needs to look them up.
struct Committee::Rows {
    struct Row {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        float unshared = 0;
        float norm = 0;
    };
    std::vector<Row> rows;
    std::vector<std::uint32_t> features;
    std::uint32_t sharedFeatures = 0; ///< After these, each row has one feature for all its unshared n-grams.
};

Committee::Committee(const CorpusView& rows, const std::vector<bool>& positive, const Progress& progress)
    : m_hash(hashFor(rows.tokens.size())) {
    train(encode(rows), positive, progress);
}

CommitteeScores Committee::score(Words words) const {
    Weights sum = bias();
    m_hash.forEachCell(words, [&](std::uint32_t cell) { sum += weightsOfCell(cell); });
    return {.logistic = sum[0], .squared = sum[1], .hinge = sum[2]};
}

void Committee::scoreAll(const CorpusView& corpus, std::span<const std::uint32_t> rows,
                         std::vector<CommitteeScores>& scores) const {
    const auto ahead = [&](std::size_t index, std::size_t by) {
        return corpus.words(rows[std::min(index + by, rows.size() - 1)]);
    };
    scores.resize(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        __builtin_prefetch(ahead(index, 6).data());
        m_hash.forEachCell(ahead(index, 3), [&](std::uint32_t cell) { __builtin_prefetch(&m_featureOfCell[cell]); });
        scores[index] = score(ahead(index, 0));
    }
}

Committee::Rows Committee::encode(const CorpusView& corpus) {
    std::vector<std::uint8_t> occurrences(m_hash.cells()); // 0, 1, or 2 for more.
    std::uint32_t shared = biasFeature + 1;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        m_hash.forEachCell(corpus.words(row), [&](std::uint32_t cell) {
            shared += occurrences[cell] == 1 ? 1 : 0;
            occurrences[cell] = occurrences[cell] == 0 ? 1 : 2;
        });
    }

    Rows encoded{.rows = {}, .features = {}, .sharedFeatures = shared};
    encoded.rows.reserve(corpus.size());
    encoded.features.reserve(3 * corpus.tokens.size());
    m_featureOfCell.assign(m_hash.cells(), unseenFeature);
    std::vector<std::uint32_t> countInRow(shared);
    std::uint32_t nextFeature = biasFeature + 1;
    for (std::size_t index = 0; index < corpus.size(); ++index) {
        Rows::Row row{.begin = static_cast<std::uint32_t>(encoded.features.size())};
        std::uint32_t squares = 1;
        m_hash.forEachCell(corpus.words(index), [&](std::uint32_t cell) {
            std::uint32_t& feature = m_featureOfCell[cell];
            if (feature == unseenFeature) {
                m_usedCells.push_back(cell);
                feature = occurrences[cell] == 1 ? shared + static_cast<std::uint32_t>(index) : nextFeature++;
            }
            if (feature >= shared) {
                ++row.unshared;
            } else {
                squares += (2 * countInRow[feature]++) + 1;
                encoded.features.push_back(feature);
            }
        });
        row.end = static_cast<std::uint32_t>(encoded.features.size());
        row.norm = static_cast<float>(squares) + row.unshared;
        for (std::uint32_t at = row.begin; at < row.end; ++at) {
            countInRow[encoded.features[at]] = 0;
        }
        encoded.rows.push_back(row);
    }
    return encoded;
}

// Dual coordinate descent (Hsieh et al. 2008).
void Committee::train(const Rows& rows, const std::vector<bool>& positive, const Progress& progress) {
    m_weights.assign(rows.sharedFeatures + rows.rows.size(), Weights::Zero());
    std::vector<Dual> duals(rows.rows.size());
    std::vector<std::uint32_t> order = firstNumbers(rows.rows.size());
    Random random(1);
    Weights bias = Weights::Zero();
    for (int epoch = epochsFor(order.size()); epoch > 0; --epoch) {
        progress.checkCancelled();
        random.shuffle(order);
        for (std::size_t at = 0; at < order.size(); ++at) {
            const std::uint32_t soon = order[std::min(at + 4, order.size() - 1)];
            __builtin_prefetch(rows.features.data() + rows.rows[soon].begin);
            __builtin_prefetch(&duals[soon]);

            const Rows::Row& row = rows.rows[order[at]];
            const auto features = std::span(rows.features).subspan(row.begin, row.end - row.begin);
            const float sign = positive[order[at]] ? 1 : -1;
            Dual& dual = duals[order[at]];
            Weights score = Weights::Zero();
            for (const std::uint32_t feature : features) {
                score += m_weights[feature];
            }
            const Weights alpha = solveRow((sign * (score + bias)) + (row.unshared * dual.alpha), row.norm, dual);
            const Weights change = sign * (alpha - dual.alpha);
            dual.alpha = alpha;
            bias += change;
            for (const std::uint32_t feature : features) {
                m_weights[feature] += change;
            }
        }
    }
    m_weights[biasFeature] = bias;
    for (std::size_t row = 0; row < duals.size(); ++row) {
        m_weights[rows.sharedFeatures + row] = (positive[row] ? 1.0F : -1.0F) * duals[row].alpha;
    }
}

} // namespace gleaner
