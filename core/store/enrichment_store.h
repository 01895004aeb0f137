#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"

#include <map>
#include <span>

/// Generated rows, and the rows that they were made from. One enrichment is one import, and goes by its id.
namespace gleaner::store {

// The history's entries, whose subject is the import.
constexpr std::string_view keepingAction = "enrich";
constexpr std::string_view removingAction = "remove enrichment";

struct Descent {
    UtteranceId utterance = 0;
    UtteranceId source = 0;
};

using SourceLabels = std::map<UtteranceId, Label>;

/// For the change that publishes the import. The recipe is a JSON object, and the sources' labels are kept in it.
void addEnrichment(const Change& change, ImportId import, std::string_view recipe, std::span<const Descent> descents,
                   const SourceLabels& sources);

/// For rows that came from a file with the mark. Their sources are unknown, and are stored as 0.
void addGeneratedElsewhere(const Change& change, std::span<const UtteranceId> rows);

/// Every row that was made from one of these, whether it still counts or not, in order.
std::vector<UtteranceId> generatedFrom(const Database& database, std::span<const UtteranceId> sources);

/// In order of the generated rows.
void visitDescents(const Database& database, ImportId import, const std::function<void(const Descent&)>& visit);

/// In order, whether they still count or not.
std::vector<UtteranceId> rowsOfEnrichment(const Database& database, ImportId import);
/// The rows of the enrichment that the change in hand removes, undoes or redoes. Mostly there are none.
std::vector<UtteranceId> rowsOfTurnedEnrichment(const Database& database);

/// Tells generated rows from others.
class GeneratedRows {
public:
    explicit GeneratedRows(const Database& database);
    /// Of the rows that were generated elsewhere, which may be a million, it need know only those in `asked`.
    GeneratedRows(const Database& database, std::span<const UtteranceId> asked);

    [[nodiscard]] bool areNone() const { return m_imports.empty() && m_fromElsewhere.empty(); }
    [[nodiscard]] bool contain(UtteranceId row) const {
        return isOfEnrichment(row) || std::ranges::binary_search(m_fromElsewhere, row);
    }
    /// Of this project's.
    [[nodiscard]] bool isOfEnrichment(UtteranceId row) const {
        return std::ranges::binary_search(m_imports, importOf(row));
    }

private:
    std::vector<ImportId> m_imports;
    std::vector<UtteranceId> m_fromElsewhere;
};

/// A condition on the column `utterance`.
constexpr const char* isNotGenerated =
    "utterance >> 32 NOT IN (SELECT import FROM enrichment) AND NOT EXISTS (SELECT 1 "
    "FROM (SELECT utterance AS made, source FROM generated_from) g WHERE made = utterance AND source = 0)";

/// Knows which generated rows have lost their ground. It remembers, so ask once the sources are projected.
class SourceCheck {
public:
    SourceCheck(const Database& database, const Schema& schema);

    /// Whether it is a training row with the label that it had, under any merges since.
    bool isUnchanged(UtteranceId source, const Label& then);
    /// Whether its enrichment stands, and all its sources are unchanged.
    bool upholds(UtteranceId generated);

private:
    struct OfEnrichment {
        bool stands = false;
        SourceLabels labels{};
        std::map<UtteranceId, bool> checked{};
    };

    OfEnrichment& enrichment(ImportId import);

    const Database& m_database;
    const Schema& m_schema;
    Statement m_label;
    Statement m_sources;
    std::map<ImportId, OfEnrichment> m_enrichments;
};

struct StoredEnrichment {
    ImportId id = 0;
    std::string recipe;
    std::string person;
    std::int64_t at = 0;
    std::int64_t rows = 0; ///< That still count.
};

/// Those that are neither removed nor undone, oldest first.
std::vector<StoredEnrichment> loadEnrichments(const Database& database);

/// What stands in the place of an annotator's name for the enrichment's rows.
std::string enrichmentName(ImportId import);

} // namespace gleaner::store
