#include "core/pool/corpus.h"

#include "core/task/parallel.h"

namespace gleaner {

Corpus::Corpus(std::size_t count, const std::function<std::string_view(std::size_t)>& textAt) {
    const Chunks chunks{.total = count, .size = 8192};
    std::vector<Corpus> parts(chunks.count());
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        Tokenizer tokenizer;
        Corpus part; // Local, so that threads do not write to neighbouring memory.
        for (std::size_t row = chunks.begin(chunk); row < chunks.end(chunk); ++row) {
            part.add(textAt(row), tokenizer);
        }
        parts[chunk] = std::move(part);
    });
    std::size_t tokens = 0;
    for (const Corpus& part : parts) {
        tokens += part.m_tokens.size();
    }
    m_tokens.reserve(tokens);
    for (const Corpus& part : parts) {
        append(part);
    }
}

void Corpus::add(std::string_view text, Tokenizer& tokenizer) {
    for (const Token& token : tokenizer.split(text)) {
        m_tokens.push_back(token.word);
        m_lexicon.add(token.word, tokenizer.spelling(token));
    }
    endRow(tokenizer.twin());
}

void Corpus::add(const Sentence& sentence, TwinKey twin) {
    for (const WordId word : sentence.words) {
        m_tokens.push_back(word);
        m_lexicon.add(word, sentence.lexicon->spelling(word));
    }
    endRow(twin);
}

void Corpus::append(const Corpus& other) {
    const auto base = static_cast<std::uint32_t>(m_tokens.size());
    m_tokens.insert(m_tokens.end(), other.m_tokens.begin(), other.m_tokens.end());
    for (std::size_t row = 1; row < other.m_starts.size(); ++row) {
        m_starts.push_back(base + other.m_starts[row]);
    }
    m_twins.insert(m_twins.end(), other.m_twins.begin(), other.m_twins.end());
    m_lexicon.addAll(other.m_lexicon.view());
}

void Corpus::endRow(TwinKey twin) {
    m_tokens.push_back(0);
    m_starts.push_back(static_cast<std::uint32_t>(m_tokens.size()));
    m_twins.push_back(twin);
}

} // namespace gleaner
