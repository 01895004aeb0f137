#include "core/discover/text_vectors.h"

#include "core/learn/corpus_features.h"
#include "core/learn/sparse_sum.h"
#include "core/model/random.h"
#include "core/task/parallel.h"

#include <cmath>

namespace gleaner::discover {
namespace {

std::size_t featureCount(const SparseRows& vectors) {
    return vectors.features.empty() ? 0 : std::ranges::max(vectors.features) + 1;
}

/// Appends the sum with a length of 1.
void moveAsUnit(SparseSum& sum, SparseRows& rows) {
    const std::size_t first = rows.values.size();
    sum.sortFeatures();
    sum.moveTo(rows);
    const std::span<float> values = std::span(rows.values).subspan(first);
    Eigen::Map<Eigen::VectorXf>(values.data(), std::ssize(values)).normalize();
}

void keepBest(std::span<const float> products, std::size_t first, std::size_t end, std::vector<Neighbour>& best) {
    constexpr std::size_t count = 10;
    float least = best.size() == count ? best.back().likeness : 0;
    for (auto row = static_cast<std::uint32_t>(first); row < end; ++row) {
        if (products[row] > least) {
            best.insert(std::ranges::upper_bound(best, products[row], std::greater(), &Neighbour::likeness),
                        {.row = row, .likeness = products[row]});
            if (best.size() > count) {
                best.pop_back();
                least = best.back().likeness;
            }
        }
    }
}

} // namespace

SparseRows textVectors(const CorpusView& corpus, const Progress& progress) {
    const IntentFeatures features(corpus);
    CorpusFeatures ofRows(features, corpus);
    std::vector<std::uint32_t> counts(features.count());
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        progress.checkCancelled();
        for (const std::uint32_t feature : ofRows.of(row).features) {
            ++counts[feature];
        }
    }
    std::vector<std::uint32_t> byCount = firstNumbers(counts.size());
    std::erase_if(byCount, [&](std::uint32_t feature) { return counts[feature] < 2; });
    std::ranges::stable_sort(byCount, {}, [&](std::uint32_t feature) { return counts[feature]; });
    std::vector<std::uint32_t> ranks(counts.size(), notFound);
    for (std::uint32_t rank = 0; rank < byCount.size(); ++rank) {
        ranks[byCount[rank]] = rank;
    }
    // The rarest features are mostly names and other slot values, which say nothing of the intent.
    const float rare = static_cast<float>(corpus.size()) / 3000;
    SparseRows vectors;
    SparseSum sum(byCount.size());
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const IntentFeatures::Vector& seen = ofRows.of(row);
        for (std::size_t at = 0; at < seen.features.size(); ++at) {
            if (const std::uint32_t feature = seen.features[at]; ranks[feature] != notFound) {
                const auto count = static_cast<float>(counts[feature]);
                sum.add(ranks[feature], seen.values[at] * count / (count + rare));
            }
        }
        moveAsUnit(sum, vectors);
    }
    return vectors;
}

SparseRows centresOf(const SparseRows& vectors, std::span<const Group> groups) {
    SparseRows centres;
    SparseSum sum(featureCount(vectors));
    for (const Group& group : groups) {
        for (const std::uint32_t row : group) {
            for (std::size_t at = vectors.starts[row]; at < vectors.starts[row + 1]; ++at) {
                sum.add(vectors.features[at], vectors.values[at]);
            }
        }
        moveAsUnit(sum, centres);
    }
    return centres;
}

Postings::Postings(const SparseRows& vectors, std::size_t rows) : m_rows(rows) {
    const std::size_t entries = vectors.starts[rows];
    m_columns.starts.resize(featureCount(vectors) + 1);
    for (const std::uint32_t feature : std::span(vectors.features).first(entries)) {
        ++m_columns.starts[feature + 1];
    }
    std::partial_sum(m_columns.starts.begin(), m_columns.starts.end(), m_columns.starts.begin());
    m_columns.features.resize(entries);
    m_columns.values.resize(entries);
    std::vector<std::size_t> next = m_columns.starts;
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::size_t at = vectors.starts[row]; at < vectors.starts[row + 1]; ++at) {
            const std::size_t place = next[vectors.features[at]]++;
            m_columns.features[place] = row;
            m_columns.values[place] = vectors.values[at];
        }
    }
}

void Postings::multiply(const SparseRows& vectors, std::size_t row, std::vector<float>& products,
                        std::size_t budget) const {
    products.assign(m_rows, 0);
    std::size_t spent = 0;
    for (std::size_t at = vectors.starts[row]; at < vectors.starts[row + 1] && spent < budget; ++at) {
        const std::uint32_t feature = vectors.features[at];
        if (feature >= m_columns.size()) {
            break;
        }
        const float value = vectors.values[at];
        const float* other = m_columns.values.data() + m_columns.starts[feature];
        for (const std::uint32_t holder : m_columns.featuresOf(feature)) {
            products[holder] += value * *other++;
        }
        spent += m_columns.featuresOf(feature).size();
    }
}

Neighbour bestOf(std::span<const float> products) {
    const auto best = std::ranges::max_element(products);
    return best == products.end()
               ? Neighbour()
               : Neighbour{.row = static_cast<std::uint32_t>(best - products.begin()), .likeness = *best};
}

Neighbours nearestRows(const SparseRows& vectors, std::size_t candidates, Progress& progress) {
    constexpr std::size_t budget = 25'000;
    const Postings postings(vectors, candidates);
    Neighbours neighbours(vectors.size());
    PerWorker<std::vector<float>> products;
    const Chunks chunks{.total = vectors.size(), .size = 128};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t worker) {
        progress.advance(static_cast<double>(chunk) / static_cast<double>(chunks.count()));
        for (std::size_t row = chunks.begin(chunk); row < chunks.end(chunk); ++row) {
            postings.multiply(vectors, row, products[worker], budget);
            // Among equals the next rows win. If the first did, they would be hubs that no community can afford.
            keepBest(products[worker], row + 1, candidates, neighbours[row]);
            keepBest(products[worker], 0, std::min(row, candidates), neighbours[row]);
        }
    });
    return neighbours;
}

} // namespace gleaner::discover
