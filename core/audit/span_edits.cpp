#include "core/audit/span_edits.h"

#include "core/audit/leave_one_out.h"
#include "core/model/random.h"

#include <cmath>

namespace gleaner::audit {
namespace {

constexpr float ownShare = 0.35F;

/// What turns a gain in score into log odds, among labels as inconsistent as those of MASSIVE.
namespace sharpness {
constexpr double ofName = 9;
constexpr double ofBoundary = 2.4;
constexpr double ofMissing = 3.2;
constexpr double ofNeedless = 4;
} // namespace sharpness

/// A phrase that is a span, or could be one.
struct Phrase {
    std::uint32_t text = 0; ///< Its place in the part.
    Stretch tokens{};
    SlotId slot = noId;
    std::uint32_t movedFrom = notFound; ///< The span from which it differs by one token.
};

constexpr std::size_t placeOf(Fault fault) {
    return static_cast<std::size_t>(fault) - static_cast<std::size_t>(Fault::slotName);
}

std::uint64_t keyOf(Words words, Stretch stretch) {
    std::uint64_t key = 0;
    for (std::uint32_t at = stretch.first; at < stretch.end; ++at) {
        key = combine(key, words[at]);
    }
    return key;
}

std::vector<Stretch> stretchesOf(std::span<const TokenSlot> tags) {
    std::vector<Stretch> spans;
    for (std::uint32_t at = 0; at < tags.size(); ++at) {
        if (tags[at].continues) {
            ++spans.back().end;
        } else if (tags[at].slot != noId) {
            spans.push_back({.first = at, .end = at + 1});
        }
    }
    return spans;
}

class Weighing {
public:
    Weighing(const AuditedTexts& texts, std::span<const std::uint32_t> part, const Progress& progress)
        : m_texts(texts), m_corpus(texts.training.corpus()), m_part(part), m_progress(progress), m_edits(part.size()) {}

    std::vector<SpanEdits> run() && {
        for (std::uint32_t text = 0; text < m_part.size(); ++text) {
            addSpans(text);
        }
        if (!m_phrases.empty()) {
            for (std::uint32_t text = 0; text < m_part.size(); ++text) {
                addUntagged(text);
            }
            weighExtents();
            weighNames();
        }
        return std::move(m_edits);
    }

private:
    [[nodiscard]] Words wordsOf(std::uint32_t text) const { return m_corpus.words(m_part[text]); }
    [[nodiscard]] std::span<const TokenSlot> tagsOf(std::uint32_t text) const {
        return m_texts.labels[m_part[text]].tagsIfAny();
    }

    /// Each with the phrases that are one token longer or shorter.
    void addSpans(std::uint32_t text) {
        const std::span<const TokenSlot> tags = tagsOf(text);
        const std::vector<Stretch> spans = stretchesOf(tags);
        m_spanCounts.push_back(static_cast<double>(spans.size()));
        for (const auto [first, end] : spans) {
            const auto own = static_cast<std::uint32_t>(m_phrases.size());
            m_phrases.push_back({.text = text, .tokens = {first, end}, .slot = tags[first].slot});
            m_slots.insert(tags[first].slot);
            m_values.insert(keyOf(wordsOf(text), {first, end}));
            const auto addMoved = [&](Stretch moved) {
                m_phrases.push_back({.text = text, .tokens = moved, .movedFrom = own});
            };
            if (first > 0 && tags[first - 1].slot == noId) {
                addMoved({first - 1, end});
            }
            if (end < tags.size() && tags[end].slot == noId) {
                addMoved({first, end + 1});
            }
            if (end - first > 1) {
                addMoved({first + 1, end});
                addMoved({first, end - 1});
            }
        }
    }

    /// All short phrases outside the spans, and longer ones that are a span elsewhere.
    void addUntagged(std::uint32_t text) {
        constexpr std::uint32_t longestNew = 3;
        constexpr std::uint32_t longestKnown = 12;
        const std::span<const TokenSlot> tags = tagsOf(text);
        for (std::uint32_t first = 0; first < tags.size(); ++first) {
            for (std::uint32_t end = first + 1;
                 end <= tags.size() && end - first <= longestKnown && tags[end - 1].slot == noId; ++end) {
                if (end - first <= longestNew || m_values.contains(keyOf(wordsOf(text), {first, end}))) {
                    m_phrases.push_back({.text = text, .tokens = {first, end}});
                }
            }
        }
    }

    void describe(std::uint32_t text, Stretch stretch, ItemFeatures& features) const {
        const Words words = wordsOf(text);
        const auto wordAt = [&](std::uint32_t at) -> std::uint64_t { return at < words.size() ? words[at] : 0; };
        const auto pairAt = [&](std::uint32_t at) { return (wordAt(at) << 32U) | wordAt(at + 1); };
        const auto [first, end] = stretch;
        const std::uint64_t whole = keyOf(words, stretch);
        const std::uint64_t intent = m_texts.labels[m_part[text]].intent;
        std::uint64_t kind = 0;
        const auto add = [&](std::uint64_t value, float weight) { features.add(combine(++kind, value), weight); };
        add(whole, 1.5F);
        add(std::min(end - first, 4U), 0.7F);
        add(words[first], 1);
        add(words[end - 1], 1);
        add(wordAt(first - 1), 0.7F); // Before the start, the place wraps around to one after the end.
        add(wordAt(end), 0.7F);
        add(pairAt(first - 2), 0.7F);
        add(pairAt(end), 0.7F);
        add(pairAt(first - 1), 0.5F);
        add(pairAt(end - 1), 0.5F);
        add((wordAt(first - 1) << 32U) | wordAt(end), 0.5F);
        add(intent, 0.7F);
        add(combine(intent, whole), 0.7F);
        add(combine(intent, wordAt(first - 1)), 0.5F);
        add(combine(intent, wordAt(end)), 0.5F);
        for (std::uint32_t at = first; at < end; ++at) {
            features.add(words[at], 0.7F);
        }
        features.endItem();
    }

    /// `ways` counts the mistakes of that kind that could be made in the edited text.
    void offer(std::uint32_t text, Fault fault, SpanEdit edit, double ways) {
        SpanEdit& best = m_edits[text].at(placeOf(fault));
        const double total = best.ratio + (std::exp(edit.gain) / ways);
        if (best.ratio == 0 || edit.gain > best.gain) {
            best = edit;
        }
        best.ratio = total;
    }

    void weighExtents() {
        ItemFeatures features;
        std::vector<std::uint32_t> isSpan;
        for (const Phrase& phrase : m_phrases) {
            m_progress.checkCancelled();
            describe(phrase.text, phrase.tokens, features);
            isSpan.push_back(phrase.slot != noId ? 1 : 0);
        }
        LeaveOneOut model(std::move(features), std::move(isSpan), 2);
        model.train(3, 0.15F, {}, m_progress);
        std::vector<double> leads;
        std::vector<float> scratch;
        for (const auto& [text, tokens, slot, movedFrom] : m_phrases) {
            const std::span<const float> scores = model.scoresWithout(leads.size(), ownShare, scratch);
            const double lead = leads.emplace_back(scores[1] - scores[0]);
            const double spans = m_spanCounts[text];
            if (slot != noId) {
                if (spans == 1 && m_texts.labels[m_part[text]].intent == noId) {
                    continue; // Nothing would be left of the label.
                }
                const auto places = static_cast<double>(wordsOf(text).size() * m_slots.size());
                offer(text, Fault::needlessSpan, {.cleared = tokens, .gain = sharpness::ofNeedless * -lead}, places);
            } else if (movedFrom != notFound) {
                const Phrase& span = m_phrases[movedFrom];
                offer(text, Fault::boundary,
                      {.cleared = span.tokens,
                       .tagged = tokens,
                       .slot = span.slot,
                       .gain = sharpness::ofBoundary * (lead - leads[movedFrom])},
                      4 * spans);
            } else {
                offer(text, Fault::missingSpan, {.tagged = tokens, .gain = sharpness::ofMissing * lead}, spans + 1);
            }
        }
    }

    /// It also names each text's likeliest missing span.
    void weighNames() {
        std::erase_if(m_phrases, [](const Phrase& phrase) { return phrase.slot == noId; });
        constexpr std::size_t missing = placeOf(Fault::missingSpan);
        for (std::uint32_t text = 0; text < m_part.size(); ++text) {
            if (m_edits[text][missing].ratio > 0) {
                m_phrases.push_back({.text = text, .tokens = m_edits[text][missing].tagged});
            }
        }
        ItemFeatures features;
        std::vector<std::uint32_t> given;
        for (const Phrase& phrase : m_phrases) {
            describe(phrase.text, phrase.tokens, features);
            given.push_back(m_slots.find(phrase.slot));
        }
        LeaveOneOut model(std::move(features), given, m_slots.size());
        model.train(4, 0.4F, {}, m_progress);
        const std::span<const SlotId> slots = m_slots.view().keys;
        std::vector<float> scratch;
        for (std::size_t item = 0; item < m_phrases.size(); ++item) {
            const auto [text, tokens, slot, movedFrom] = m_phrases[item];
            const std::span<const float> scores = model.scoresWithout(item, ownShare, scratch);
            if (slot == noId) {
                m_edits[text][missing].slot = slots[std::ranges::max_element(scores) - scores.begin()];
                continue;
            }
            for (std::uint32_t other = 0; other < slots.size(); ++other) {
                if (other != given[item]) {
                    offer(text, Fault::slotName,
                          {.cleared = tokens,
                           .tagged = tokens,
                           .slot = slots[other],
                           .gain = sharpness::ofName * (scores[other] - scores[given[item]])},
                          static_cast<double>(slots.size() - 1) * m_spanCounts[text]);
                }
            }
        }
    }

    const AuditedTexts& m_texts;
    CorpusView m_corpus;
    std::span<const std::uint32_t> m_part;
    const Progress& m_progress;
    std::vector<Phrase> m_phrases;
    std::vector<double> m_spanCounts;
    KeyIndex<SlotId> m_slots;
    KeyIndex<std::uint64_t> m_values;
    std::vector<SpanEdits> m_edits;
};

} // namespace

std::vector<SpanEdits> weighSpanEdits(const AuditedTexts& texts, std::span<const std::uint32_t> part,
                                      const Progress& progress) {
    return Weighing(texts, part, progress).run();
}

} // namespace gleaner::audit
