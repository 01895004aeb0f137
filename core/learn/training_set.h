#pragma once

#include "core/model/label.h"
#include "core/pool/corpus.h"

#include <vector>

namespace gleaner {

std::vector<TwinKey> twinsOf(std::span<const Example> examples);

/// The texts that a generated example was made from, which for a grammar's are none. Nothing for a real example.
using Lineage = std::optional<std::vector<TwinKey>>;

/// One example for each distinct text, and its tokens at the same index.
class TrainingSet {
public:
    /// `labelled` is in the order of history. Among twins the most frequent intent wins, then the most frequent
    /// slots with that intent, and the latest among equals. A generated example never wins over a real one.
    /// `lineages` has one for each example, or is empty if all are real.
    explicit TrainingSet(std::vector<Example> labelled, std::span<const TwinKey> twins,
                         std::vector<Lineage> lineages = {});
    /// For texts that come from no project.
    explicit TrainingSet(const std::vector<Example>& labelled);
    TrainingSet() = default;

    /// For a text that is already tokenised, and not here yet.
    void add(const Example& example, const Sentence& sentence, TwinKey twin);

    /// Also without what was generated from them.
    [[nodiscard]] TrainingSet without(std::span<const TwinKey> twins) const;
    [[nodiscard]] TrainingSet with(const TrainingSet& more) const;
    /// The examples at these places, in that order.
    [[nodiscard]] TrainingSet only(std::span<const std::uint32_t> rows) const;

    [[nodiscard]] bool isGenerated(std::size_t row) const { return row < m_lineages.size() && m_lineages[row]; }
    [[nodiscard]] bool stemsFrom(std::size_t row, const KeyIndex<TwinKey>& twins) const;
    /// The examples that are not generated.
    [[nodiscard]] std::int64_t realCount() const;

    [[nodiscard]] std::span<const Example> examples() const { return m_examples; }
    [[nodiscard]] CorpusView corpus() const { return m_corpus.view(); }
    [[nodiscard]] const Corpus& tokens() const { return m_corpus; }
    /// Besides negatives.
    [[nodiscard]] bool hasLabels() const {
        return std::ranges::any_of(m_examples, [](const Example& example) { return example.label.domain != noId; });
    }

private:
    std::vector<Example> m_examples;
    std::vector<Lineage> m_lineages; ///< It may end after the last generated example.
    Corpus m_corpus;
};

} // namespace gleaner
