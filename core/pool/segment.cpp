#include "core/pool/segment.h"

#include "core/model/random.h"

namespace gleaner {

Segment::Segment(ImportId id, PoolRow first, std::unique_ptr<SectionReader> file)
    : import(id), firstRow(first),
      corpus{.tokens = file->section<WordId>(tokenSection),
             .starts = file->section<std::uint32_t>(startSection),
             .lexicon = {.words = {file->section<WordId>(wordSection), file->section<std::uint32_t>(wordBucketSection)},
                         .starts = file->section<std::uint32_t>(spellingStartSection),
                         .letters = file->section<char>(letterSection)}},
      twins{file->section<TwinKey>(twinSection), file->section<std::uint32_t>(twinBucketSection)},
      ordinals(file->section<std::uint32_t>(ordinalSection)), counts(file->section<std::uint32_t>(countSection)),
      repeats(file->section<Repeat>(repeatSection)), sketches(file->section<Sketch>(sketchSection)),
      storage(std::move(file)) {}

Segment::Segment(ImportId id, PoolRow first, std::shared_ptr<const Corpus> texts)
    : import(id), firstRow(first), corpus(texts->view()) {
    struct Arrays {
        KeyIndex<TwinKey> twins;
        std::vector<std::uint32_t> ordinals;
        std::vector<std::uint32_t> counts;
        std::shared_ptr<const Corpus> texts;
    };
    auto arrays = std::make_shared<Arrays>(Arrays{.twins = KeyIndex<TwinKey>(texts->twins()),
                                                  .ordinals = firstNumbers(corpus.size()),
                                                  .counts = std::vector<std::uint32_t>(corpus.size(), 1),
                                                  .texts = std::move(texts)});
    twins = arrays->twins.view();
    ordinals = arrays->ordinals;
    counts = arrays->counts;
    storage = std::move(arrays);
}

} // namespace gleaner
