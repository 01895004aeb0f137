#include "core/enrich/enricher.h"

#include "core/enrich/grammar.h"
#include "core/enrich/misspelling.h"
#include "core/formats/input_limits.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

std::vector<Wording> wordingsOf(std::span<const Example> examples, Tokenizer& tokenizer) {
    std::vector<Wording> wordings;
    wordings.reserve(examples.size());
    for (const Example& example : examples) {
        wordings.emplace_back(example, tokenizer);
    }
    return wordings;
}

void addOnce(std::vector<std::uint32_t>& rows, std::uint32_t row) {
    if (std::ranges::count(rows, row) == 0) {
        rows.push_back(row);
    }
}

Label labelOf(const Meaning& meaning, const SchemaNames& names) {
    Label label{.domain = names.domain(meaning.domain)};
    label.intent = names.intent(label.domain, meaning.intent);
    std::vector<SlotSpan>& spans = label.slots.emplace();
    for (const Span& span : meaning.spans()) {
        spans.push_back({.start = span.start, .end = span.end, .slot = names.slot(span.label)});
    }
    return label;
}

} // namespace

Enricher::Enricher(std::span<const Example> sources, std::span<const ListedValue> values, const Phrasebook& book,
                   const EnrichmentSettings& settings, KeyIndex<TwinKey> taken)
    : m_settings(settings), m_random(settings.seed), m_taken(std::move(taken)), m_keyboard(book.keyboard),
      m_sources(wordingsOf(sources, m_tokenizer)), m_values(values, m_sources), m_paraphraser(book, m_sources) {
    for (const Example& source : sources) {
        m_taken.insert(twinKeyOf(source.text));
    }
}

std::vector<GeneratedRow> Enricher::vary(Progress& progress) {
    // Where an intent has values, a row whose slots are not known would hand its own on unmarked.
    std::set<IntentId> withValues;
    for (const Wording& source : m_sources) {
        if (std::ranges::any_of(source.pieces(), &Piece::isValue)) {
            withValues.insert(source.label().intent);
        }
    }
    std::vector<std::uint32_t> rows = firstNumbers(m_sources.size());
    std::erase_if(rows, [&](std::uint32_t row) {
        return !m_sources[row].label().slots && withValues.contains(m_sources[row].label().intent);
    });
    const auto start = [&](std::size_t place) {
        return Draft{.wording = m_sources[rows[place]], .sources = {rows[place]}};
    };
    return generate(rows.size(), start, progress);
}

std::vector<GeneratedRow> Enricher::expand(const Grammar& grammar, const Schema& schema, Progress& progress) {
    const SchemaNames names(schema);
    const auto start = [&](std::size_t place) {
        const Grammar::Intent& intent = grammar.intents()[place];
        const Label label = labelOf({.domain = intent.domain, .intent = intent.name}, names);
        std::vector<std::uint32_t> sources;
        const Row row = grammar.expand(intent, 1, m_random, [&](const std::string& slot) -> std::optional<QString> {
            const QString* value = drawValue(label, names.slot(slot), sources);
            return value != nullptr ? std::optional(*value) : std::nullopt;
        });
        return Draft{.wording = Wording({.text = row.text, .label = labelOf(row.meaning, names)}, m_tokenizer),
                     .sources = sources};
    };
    return generate(grammar.intents().size(), start, progress);
}

std::vector<GeneratedRow> Enricher::generate(std::size_t starts, const std::function<Draft(std::size_t)>& start,
                                             Progress& progress) {
    constexpr unsigned patience = 100; // Failures in a row, after which a start counts as used up.
    const auto count = static_cast<std::size_t>(m_settings.count);
    progress.begin(Tr::tr("Generating rows"));
    std::vector<GeneratedRow> rows;
    for (std::vector<std::uint32_t> left = firstNumbers(starts); !left.empty() && rows.size() < count;) {
        m_random.shuffle(left);
        std::vector<std::uint32_t> fruitful;
        for (std::size_t turn = 0; turn < left.size() && rows.size() < count; ++turn) {
            progress.advance(static_cast<double>(rows.size()) / static_cast<double>(count));
            std::optional<GeneratedRow> row;
            for (unsigned tries = 0; !row && tries < patience; ++tries) {
                row = attempt(start(left[turn]), tries);
            }
            if (row) {
                rows.push_back(std::move(*row));
                fruitful.push_back(left[turn]);
            }
        }
        left = std::move(fruitful);
    }
    return rows;
}

/// Failures raise the chances, so that a rare variation is enough where it is the only one that applies.
std::optional<GeneratedRow> Enricher::attempt(Draft draft, unsigned failures) {
    Variations applied;
    for (const VariationEntry& entry : variations()) {
        if (m_settings.variations[entry.number()] && m_random.below(100) < entry.percent + (failures / 4)) {
            applied[entry.number()] = apply(entry.variation, draft);
        }
    }
    Example example = draft.wording.example();
    m_tokenizer.split(example.text);
    if (isBlank(example.text) || countCodePoints(example.text) > limits::textCharacters ||
        !m_taken.insert(m_tokenizer.twin()).second) {
        return std::nullopt;
    }
    return GeneratedRow{.example = std::move(example), .sources = std::move(draft.sources), .applied = applied};
}

bool Enricher::apply(Variation variation, Draft& draft) {
    Wording& wording = draft.wording;
    switch (variation) {
    case Variation::phrases:
        if (const auto other = m_paraphraser.swapPhrase(wording, m_random)) {
            addOnce(draft.sources, *other);
            return true;
        }
        return false;
    case Variation::order:
        return m_paraphraser.reorder(wording, m_random);
    case Variation::synonyms:
        return m_paraphraser.useSynonym(wording, m_random);
    case Variation::values:
        return replaceValues(draft);
    case Variation::openings:
        return m_paraphraser.addOpening(wording, m_random);
    case Variation::endings:
        return m_paraphraser.addEnding(wording, m_random);
    case Variation::swaps:
        return swapLetters(wording, m_random);
    case Variation::typos:
        return mistype(wording, m_keyboard, m_random);
    }
    return false;
}

bool Enricher::replaceValues(Draft& draft) {
    bool hasChanged = false;
    for (std::size_t at = 0; at < draft.wording.size(); ++at) {
        const Piece& piece = draft.wording.pieces()[at];
        const QString* value = piece.isValue() ? drawValue(draft.wording.label(), piece.slot, draft.sources) : nullptr;
        if (value != nullptr && *value != piece.text) {
            draft.wording.setValue(at, *value);
            hasChanged = true;
        }
    }
    return hasChanged;
}

const QString* Enricher::drawValue(const Label& label, SlotId slot, std::vector<std::uint32_t>& sources) {
    const ValueBank::Value* value = m_values.draw(label, slot, m_random);
    if (value == nullptr) {
        return nullptr;
    }
    const std::vector<std::uint32_t>& rows = value->rows;
    const auto hasIt = [&](std::uint32_t source) { return std::ranges::binary_search(rows, source); };
    if (!rows.empty() && std::ranges::none_of(sources, hasIt)) {
        sources.push_back(rows[m_random.below(rows.size())]);
    }
    return &value->text;
}

} // namespace gleaner
