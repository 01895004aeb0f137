#include "core/audit/evidence.h"

#include "core/learn/similar_texts.h"
#include "core/task/parallel.h"

#include <unordered_map>

namespace gleaner::audit {
namespace {

constexpr std::size_t mostExamples = 4;

using Tags = std::span<const TokenSlot>;

bool continuesAt(Tags tags, std::size_t at) {
    return at < tags.size() && tags[at].continues;
}

/// The words of the spans that a fix changes, with their tags before and after.
struct Contested {
    const Claim* claim;
    DomainId domain;
    Words words;
    Tags given;
    Tags fixed;
};

Contested contestedIn(const Claim& claim, const AuditedTexts& texts, Tokenizer& tokenizer) {
    const Tags given = texts.labels[claim.text].tagsIfAny();
    const Tags fixed = claim.doubt->fix.tagsIfAny();
    const auto isInside = [&](std::size_t at) { return continuesAt(given, at) || continuesAt(fixed, at); };
    auto first = static_cast<std::size_t>(std::ranges::mismatch(given, fixed).in1 - given.begin());
    std::size_t end = first + 1;
    while (isInside(first)) {
        --first;
    }
    while (isInside(end)) {
        ++end;
    }
    if (const std::span<const Token> tokens = tokenizer.split(claim.spelling); end <= tokens.size()) {
        claim.evidence->phrase = {.start = tokens[first].start, .end = tokens[end - 1].end};
    }
    return {.claim = &claim,
            .domain = texts.labels[claim.text].domain,
            .words = texts.training.corpus().words(claim.text).subspan(first, end - first),
            .given = given.subspan(first, end - first),
            .fixed = fixed.subspan(first, end - first)};
}

void countUse(const Contested& phrase, const AuditedTexts& texts, std::uint32_t text, std::size_t at) {
    const Words rest = texts.training.corpus().words(text).subspan(at);
    const std::size_t length = phrase.words.size();
    const Tags tags = texts.labels[text].tagsIfAny();
    if (text == phrase.claim->text || texts.labels[text].domain != phrase.domain || rest.size() < length ||
        !std::ranges::equal(rest.first(length), phrase.words) || continuesAt(tags, at + length)) {
        return;
    }
    Evidence& evidence = *phrase.claim->evidence;
    evidence.likeGiven += std::ranges::equal(tags.subspan(at, length), phrase.given) ? 1 : 0;
    if (std::ranges::equal(tags.subspan(at, length), phrase.fixed)) {
        ++evidence.likeFix;
        if (evidence.examples.size() < mostExamples) {
            evidence.examples.push_back(texts.training.examples()[text]);
        }
    }
}

void countPhrases(const AuditedTexts& texts, std::span<const Claim> claims, const Progress& progress) {
    std::unordered_map<WordId, std::vector<Contested>> byFirstWord;
    Tokenizer tokenizer;
    for (const Claim& claim : claims) {
        if (claim.doubt->fault != Fault::intent) {
            const Contested phrase = contestedIn(claim, texts, tokenizer);
            byFirstWord[phrase.words.front()].push_back(phrase);
        }
    }
    const CorpusView corpus = texts.training.corpus();
    for (std::uint32_t text = 0; text < corpus.size(); ++text) {
        progress.checkCancelled();
        const Words words = corpus.words(text);
        for (std::size_t at = 0; at < words.size() && texts.labels[text].tags; ++at) {
            if (const auto found = byFirstWord.find(words[at]); found != byFirstWord.end()) {
                for (const Contested& phrase : found->second) {
                    countUse(phrase, texts, text, at);
                }
            }
        }
    }
}

} // namespace

void gatherEvidence(const AuditedTexts& texts, std::span<const Claim> claims, const Progress& progress) {
    countPhrases(texts, claims, progress);
    const CorpusView corpus = texts.training.corpus();
    const SimilarTexts similar(corpus, progress);
    parallelFor(claims.size(), [&](std::size_t place, std::size_t) {
        progress.checkCancelled();
        const Claim& claim = claims[place];
        if (std::vector<Example>& examples = claim.evidence->examples; examples.empty()) {
            for (const std::uint32_t text : similar.nearest(corpus.words(claim.text), mostExamples + 1)) {
                if (text != claim.text && examples.size() < mostExamples) {
                    examples.push_back(texts.training.examples()[text]);
                }
            }
        }
    });
}

} // namespace gleaner::audit
