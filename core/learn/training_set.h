#pragma once

#include "core/model/label.h"
#include "core/pool/corpus.h"

#include <vector>

namespace gleaner {

std::vector<TwinKey> twinsOf(std::span<const Example> examples);

/// One example for each distinct text, and its tokens at the same index.
class TrainingSet {
public:
    /// `labelled` is in the order of history. Among twins the most frequent intent wins, then the most frequent
    /// slots with that intent, and the latest among equals.
    explicit TrainingSet(std::vector<Example> labelled, std::span<const TwinKey> twins);
    /// For texts that come from no project.
    explicit TrainingSet(const std::vector<Example>& labelled);
    TrainingSet() = default;

    /// For a text that is already tokenised, and not here yet.
    void add(const Example& example, const Sentence& sentence, TwinKey twin);

    [[nodiscard]] TrainingSet without(std::span<const TwinKey> twins) const;

    [[nodiscard]] std::span<const Example> examples() const { return m_examples; }
    [[nodiscard]] CorpusView corpus() const { return m_corpus.view(); }
    [[nodiscard]] const Corpus& tokens() const { return m_corpus; }
    /// Besides negatives.
    [[nodiscard]] bool hasLabels() const {
        return std::ranges::any_of(m_examples, [](const Example& example) { return example.label.domain != noId; });
    }

private:
    std::vector<Example> m_examples;
    Corpus m_corpus;
};

} // namespace gleaner
