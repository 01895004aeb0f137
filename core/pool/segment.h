#pragma once

#include "core/pool/corpus.h"
#include "core/pool/section_file.h"
#include "core/pool/sketch.h"

#include <memory>

namespace gleaner {

/// A distinct text of the pool, numbered across all segments.
using PoolRow = std::uint32_t;

/// Occurrences, in a later import, of a text that an earlier segment holds.
struct Repeat {
    PoolRow row;
    std::uint32_t count;
};

/// The texts that one import brought to the pool for the first time, mapped from the cache.
struct Segment {
    /// The order of the sections in its file.
    enum Section : std::uint8_t {
        tokenSection,
        startSection,
        twinSection,
        twinBucketSection,
        ordinalSection,
        countSection,
        repeatSection,
        wordSection,
        wordBucketSection,
        spellingStartSection,
        letterSection,
        sketchSection,
        sectionCount
    };

    Segment(ImportId id, PoolRow first, std::unique_ptr<SectionReader> file);
    /// Distinct texts in memory, each of which occurred once. It keeps `texts` alive.
    Segment(ImportId id, PoolRow first, std::shared_ptr<const Corpus> texts);

    ImportId import;
    PoolRow firstRow;
    CorpusView corpus;
    KeyIndexView<TwinKey> twins;
    std::span<const std::uint32_t> ordinals; ///< Of each text's first occurrence in the import.
    std::span<const std::uint32_t> counts;
    std::span<const Repeat> repeats;
    std::span<const Sketch> sketches;    ///< Only in the cache.
    std::shared_ptr<const void> storage; ///< What the views point into.
};

} // namespace gleaner
