#include "core/pool/sketch.h"

#include "core/task/parallel.h"

namespace gleaner {

Sketch sketchOf(std::string_view spelling) {
    Sketch sketch = 0;
    std::uint32_t run = 0;
    for (std::size_t at = 0; at < spelling.size(); ++at) {
        run = ((run << 8U) | static_cast<unsigned char>(spelling[at])) & 0xFFFFFFU;
        if (at >= 2 || at + 1 == spelling.size()) {
            sketch |= Sketch{1} << ((run * 0x9E3779B1U) >> 26U);
        }
    }
    return sketch;
}

std::vector<Sketch> sketchesOf(const CorpusView& corpus) {
    std::vector<Sketch> ofWords(corpus.lexicon.words.keys.size());
    for (std::uint32_t number = 0; number < ofWords.size(); ++number) {
        ofWords[number] = sketchOf(corpus.lexicon.spellingAt(number));
    }
    std::vector<Sketch> ofRows(corpus.size());
    const Chunks chunks{.total = corpus.size(), .size = 8192};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        for (std::size_t row = chunks.begin(chunk); row < chunks.end(chunk); ++row) {
            for (const WordId word : corpus.words(row)) {
                ofRows[row] |= ofWords[corpus.lexicon.words.find(word)];
            }
        }
    });
    return ofRows;
}

} // namespace gleaner
