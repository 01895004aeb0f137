#pragma once

#include "core/enrich/enricher.h"
#include "core/project/row_edits.h"
#include "core/text/figures.h"

namespace gleaner {

struct EnrichRequest {
    EnrichmentSettings settings{};
    std::string domain{}; ///< Only from this domain's rows, or else from all.
    std::vector<ValueFile> values{};
    // Files. Each of the first three takes the place of the built-in list.
    QString openings{};
    QString endings{};
    QString synonyms{};
    QString grammar{}; ///< Rows then start from its templates, and not from the accepted rows.
};

/// Rows that have been generated, and are not stored.
struct Enrichment {
    struct Source {
        UtteranceId utterance = 0;
        Example example{};
    };

    EnrichRequest request{};
    std::vector<GeneratedRow> rows{};
    std::vector<Source> sources{};
    Schema schema{};       ///< With the names that only the grammar has, under ids of their own.
    Schema storedSchema{}; ///< As it was in the project.
    std::int64_t purged = 0;
    QStringList notes{}; ///< Whole sentences.

    /// As it would be exported, with its mark.
    [[nodiscard]] Row rowAt(std::size_t row) const;
    /// The variations that went into it, between commas.
    [[nodiscard]] std::string howMade(std::size_t row) const;
    /// The text that it started from, or nothing for a grammar's.
    [[nodiscard]] std::string_view startOf(std::size_t row) const;
    /// Of the first rows.
    [[nodiscard]] TextTable table(std::size_t count) const;
};

/// From the real training rows that are no test rows too. No row repeats a text that is labelled, picked, deleted or
/// purged. Fails if none can be made.
Result<Enrichment> previewEnrichment(const Project& project, const EnrichRequest& request, Progress& progress);

/// Fails if names, or the labels of its sources, have changed since the preview. `undo` takes it back.
Result<Edited> keepEnrichment(const Project& project, const Enrichment& enrichment, Progress& progress);

struct KeptEnrichment {
    ImportId id = 0;
    std::int64_t made = 0;
    std::int64_t rows = 0; ///< Less those that were deleted, or went with their sources.
    std::string person{};
    std::int64_t at = 0;
    std::string recipe{}; ///< As JSON.
};

/// Oldest first.
Result<std::vector<KeptEnrichment>> listEnrichments(const Project& project);
TextTable tableOf(std::span<const KeptEnrichment> enrichments);

/// All its rows together. `undo` brings them back.
Result<Edited> removeEnrichment(const Project& project, ImportId enrichment, Progress& progress);

} // namespace gleaner
