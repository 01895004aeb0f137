#pragma once

#include "core/enrich/paraphraser.h"
#include "core/enrich/value_bank.h"
#include "core/enrich/variations.h"

#include <functional>

namespace gleaner {

class Grammar;

struct GeneratedRow {
    Example example;
    /// Every row that went into it, by its place among the sources. First comes the one that it started from.
    std::vector<std::uint32_t> sources{};
    Variations applied{};
};

struct EnrichmentSettings {
    static constexpr std::int64_t mostRows = 100'000;

    std::int64_t count = 5000;
    std::uint64_t seed = 0;
    Variations variations = allVariations;

    bool operator==(const EnrichmentSettings&) const = default;
};

/// Makes labelled rows from others. The same input and seed give the same rows, and a higher count only adds to them.
class Enricher {
public:
    /// `taken` has the texts that must not come out. Neither does any text come twice.
    Enricher(std::span<const Example> sources, std::span<const ListedValue> values, const Phrasebook& book,
             const EnrichmentSettings& settings, KeyIndex<TwinKey> taken);
    Enricher(const Enricher&) = delete;
    Enricher& operator=(const Enricher&) = delete;

    // Both give fewer rows than the count where there are no more to be had.

    /// From each source in turn, so that the intents keep their shares.
    std::vector<GeneratedRow> vary(Progress& progress);
    /// From each of the grammar's intents in turn. The schema has its names.
    std::vector<GeneratedRow> expand(const Grammar& grammar, const Schema& schema, Progress& progress);

private:
    struct Draft {
        Wording wording;
        std::vector<std::uint32_t> sources{};
    };

    std::vector<GeneratedRow> generate(std::size_t starts, const std::function<Draft(std::size_t)>& start,
                                       Progress& progress);
    std::optional<GeneratedRow> attempt(Draft draft, unsigned failures);
    bool apply(Variation variation, Draft& draft);
    bool replaceValues(Draft& draft);
    /// Notes the row that the value came from.
    const QString* drawValue(const Label& label, SlotId slot, std::vector<std::uint32_t>& sources);

    EnrichmentSettings m_settings;
    Random m_random;
    Tokenizer m_tokenizer;
    KeyIndex<TwinKey> m_taken;
    QStringList m_keyboard;
    std::vector<Wording> m_sources;
    ValueBank m_values;
    Paraphraser m_paraphraser;
};

} // namespace gleaner
