#include "core/learn/word_vectors.h"

#include "core/learn/sparse_sum.h"
#include "core/model/random.h"

#include <Eigen/Eigenvalues>

#include <cmath>

namespace gleaner {
namespace {

/// The specimens end to end, with each word as its number among those that get a vector.
class Stream {
public:
    Stream(const StudyTexts& texts, const KeyIndex<WordId>& words)
        : m_rare(words.size()), m_edge(m_rare + 1), m_numbers(margin, m_edge), m_places(words.size()) {
        const CorpusView corpus = texts.corpus.view();
        for (const auto& [row, cases] : texts.specimens) {
            const std::size_t first = m_numbers.size();
            for (const WordId word : corpus.words(row)) {
                const std::uint32_t number = std::min(words.find(word), m_rare);
                if (number != m_rare) {
                    m_places[number].push_back(m_numbers.size());
                }
                m_numbers.push_back(number);
            }
            m_numbers.insert(m_numbers.end(), margin, m_edge);
            m_cases.resize(m_numbers.size(), LetterCase::none);
            for (std::size_t at = 1; at < cases.size(); ++at) { // The first word's capital says nothing.
                m_cases[first + at] = cases[at];
            }
        }
    }

    [[nodiscard]] std::uint32_t contextCount() const { return (roles * (m_edge + 1)) + letterCases; }

    /// A row for each word, with how often it has each context.
    [[nodiscard]] SparseRows countContexts(WordVectors::Likeness likeness) const {
        SparseRows counts;
        SparseSum sum(contextCount());
        const auto count = [&](std::uint32_t context, float weight) { sum.add(context, weight); };
        for (const std::vector<std::size_t>& places : m_places) {
            for (const std::size_t place : places) {
                likeness == WordVectors::Likeness::role ? visitRoles(place, count) : visitCompany(place, count);
            }
            sum.moveTo(counts);
        }
        return counts;
    }

private:
    static constexpr std::size_t margin = 2;
    static constexpr std::uint32_t roles = 4;
    static constexpr std::uint32_t letterCases = 4;

    void visitRoles(std::size_t place, const auto& visit) const {
        visit(roles * m_numbers[place - 1], 1);
        visit((roles * m_numbers[place + 1]) + 1, 1);
        visit((roles * m_numbers[place - 2]) + 2, 0.5F);
        visit((roles * m_numbers[place + 2]) + 3, 0.5F);
        if (m_cases[place] != LetterCase::none) {
            visit((roles * (m_edge + 1)) + static_cast<std::uint32_t>(m_cases[place]), 1);
        }
    }

    void visitCompany(std::size_t place, const auto& visit) const {
        constexpr std::ptrdiff_t reach = 15;
        const std::uint32_t* own = &m_numbers[place];
        for (const std::ptrdiff_t step : {-1, 1}) {
            for (std::ptrdiff_t away = step; std::abs(away) <= reach && own[away] != m_edge; away += step) {
                if (own[away] != m_rare) {
                    visit(own[away], 1);
                }
            }
        }
    }

    std::uint32_t m_rare; // Stands for every word without a vector.
    std::uint32_t m_edge;
    std::vector<std::uint32_t> m_numbers;
    std::vector<LetterCase> m_cases;
    std::vector<std::vector<std::size_t>> m_places;
};

/// max(0, log P(context | word) / P(context)), where P(context) is flattened so that rare ones do not stand out.
SparseRows positiveInformation(const SparseRows& counts, std::uint32_t contexts) {
    Eigen::ArrayXf shares = Eigen::ArrayXf::Zero(contexts);
    for (std::size_t at = 0; at < counts.features.size(); ++at) {
        shares[counts.features[at]] += counts.values[at];
    }
    shares = shares.pow(0.75F);
    shares /= shares.sum();
    SparseRows information;
    for (std::size_t word = 0; word < counts.size(); ++word) {
        const std::span<const float> values = counts.valuesOf(word);
        const float total = std::accumulate(values.begin(), values.end(), 0.0F);
        for (std::size_t at = counts.starts[word]; at < counts.starts[word + 1]; ++at) {
            if (const float ratio = counts.values[at] / total / shares[counts.features[at]]; ratio > 1) {
                information.features.push_back(counts.features[at]);
                information.values.push_back(std::log(ratio));
            }
        }
        information.starts.push_back(information.features.size());
    }
    return information;
}

/// U √Σ of the largest singular values, by subspace iteration from a random start (Halko, Martinsson and Tropp 2011).
Table reduce(const SparseRows& matrix, std::uint32_t columns, const Progress& progress) {
    constexpr Eigen::Index width = WordVectors::dimensions + rows::lanes; // The last few would converge slowly.
    constexpr int iterations = 4;
    Random random(1);
    Table left(matrix.size(), width);
    std::generate_n(left.data(), left.size(), [&] { return random.below(2) == 0 ? 1.0F : -1.0F; });
    Table right(columns, width);
    Eigen::ArrayXf squares; // Of the singular values, smallest first.
    for (int iteration = 0; iteration < iterations; ++iteration) {
        progress.checkCancelled();
        right.setZero();
        for (Eigen::Index row = 0; row < left.rows(); ++row) {
            rows::update(output(right), matrix.featuresOf(row), nullptr, matrix.valuesOf(row).data(),
                         left.row(row).data());
        }
        left.setZero();
        for (Eigen::Index row = 0; row < left.rows(); ++row) {
            rows::addWeighted(input(right), matrix.featuresOf(row), matrix.valuesOf(row).data(), left.row(row).data());
        }
        const Eigen::SelfAdjointEigenSolver<Table> axes(left.transpose() * left);
        squares = axes.eigenvalues().array().max(0).sqrt();
        // With few words, the smallest are only rounding errors.
        const Eigen::VectorXf scales = (squares > squares.maxCoeff() / 2000).select(squares.inverse(), 0);
        const Table rotation = axes.eigenvectors() * scales.asDiagonal();
        left *= rotation;
    }
    return left.rightCols(WordVectors::dimensions) *
           squares.tail(WordVectors::dimensions).sqrt().sqrt().matrix().asDiagonal();
}

} // namespace

WordVectors::WordVectors(const StudyTexts& texts, Likeness likeness, const Progress& progress)
    : m_table(0, dimensions) {
    const CorpusView corpus = texts.corpus.view();
    const KeyIndexView<WordId> all = corpus.lexicon.words;
    std::vector<std::uint32_t> counts(all.keys.size());
    for (const StudyTexts::Specimen& specimen : texts.specimens) {
        for (const WordId word : corpus.words(specimen.row)) {
            ++counts[all.find(word)];
        }
    }
    for (std::size_t word = 0; word < counts.size(); ++word) {
        if (counts[word] >= 2) {
            m_words.insert(all.keys[word]);
            m_counts.push_back(counts[word]);
        }
    }
    if (m_counts.empty()) {
        return;
    }
    const Stream stream(texts, m_words);
    const std::uint32_t contexts = stream.contextCount();
    m_table = reduce(positiveInformation(stream.countContexts(likeness), contexts), contexts, progress);
    for (auto vector : m_table.rowwise()) {
        vector.normalize();
    }
}

} // namespace gleaner
