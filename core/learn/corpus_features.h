#pragma once

#include "core/learn/intent_features.h"

namespace gleaner {

/// The intent features of a corpus's rows. Each word is taken apart only once.
class CorpusFeatures {
public:
    /// The features must outlive this.
    CorpusFeatures(const IntentFeatures& features, const CorpusView& corpus);

    /// It lasts until the next call. A feature may occur more than once.
    const IntentFeatures::Vector& of(std::size_t row);

private:
    const IntentFeatures& m_features;
    CorpusView m_corpus;
    std::vector<IntentFeatures::Vector> m_words;
    IntentFeatures::Vector m_row;
};

} // namespace gleaner
