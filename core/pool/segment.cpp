#include "core/pool/segment.h"

namespace gleaner {

Segment::Segment(ImportId id, PoolRow first, std::unique_ptr<SectionReader> sections)
    : import(id), firstRow(first), file(std::move(sections)),
      corpus{.tokens = file->section<WordId>(tokenSection),
             .starts = file->section<std::uint32_t>(startSection),
             .lexicon = {.words = {file->section<WordId>(wordSection), file->section<std::uint32_t>(wordBucketSection)},
                         .starts = file->section<std::uint32_t>(spellingStartSection),
                         .letters = file->section<char>(letterSection)}},
      twins{file->section<TwinKey>(twinSection), file->section<std::uint32_t>(twinBucketSection)},
      ordinals(file->section<std::uint32_t>(ordinalSection)), counts(file->section<std::uint32_t>(countSection)),
      repeats(file->section<Repeat>(repeatSection)) {}

} // namespace gleaner
