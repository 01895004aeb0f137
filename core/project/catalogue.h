#pragma once

#include "core/model/listed_row.h"
#include "core/model/schema.h"
#include "core/pool/pool.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

/// Whatever is left empty does not narrow the rows.
struct RowFilter {
    std::string query{}; ///< As `TextQuery` reads it.
    std::set<RowStatus> statuses{};
    bool onlyFlagged = false;
    bool onlyGold = false;
    std::optional<NameId> label{};
    BatchId batch = 0;
    std::string annotator{};

    bool operator==(const RowFilter&) const = default;
};

/// An immutable snapshot of all a project's rows, to search. A text of the pool stands once for all its twins.
class Catalogue {
public:
    static Result<std::shared_ptr<const Catalogue>> load(const Project& project, Progress& progress);

    struct Matches {
        std::vector<UtteranceId> rows; ///< In the order of import.
        bool isComplete = true;
    };
    /// In a large pool it may stop once it has `enough`, with the start of the matches.
    [[nodiscard]] Result<Matches> find(const RowFilter& filter, const Progress& progress,
                                       std::size_t enough = std::numeric_limits<std::size_t>::max()) const;

    [[nodiscard]] Revision revision() const { return m_revision; }
    /// With the discarded ones, whose labels are still there.
    [[nodiscard]] std::vector<BatchId> batches() const;
    [[nodiscard]] std::vector<std::string> annotators() const;

private:
    /// A row that is more than a text in the pool.
    struct Known {
        UtteranceId utterance = 0;
        RowStatus status = RowStatus::open;
        RowStatus inBatch = RowStatus::open; ///< The same, unless it is also waiting, skipped or disputed.
        bool isFlagged = false;
        bool isGold = false;
        std::vector<NameId> names{};

        [[nodiscard]] bool passes(const RowFilter& filter) const;
    };

    /// Goes through the rows in the order of import, a stretch at a time.
    class Walk;

    Revision m_revision = 0;
    std::vector<Known> m_known;
    Corpus m_knownTexts;
    Pool m_pool;
    std::unique_ptr<OpenRows> m_unknown; ///< The pool's texts that no known row has.
    std::map<BatchId, std::vector<UtteranceId>> m_batches;
    std::map<std::string, std::vector<UtteranceId>> m_annotators;
};

/// Leaves out those that have been purged.
Result<std::vector<ListedRow>> listRows(const Project& project, std::span<const UtteranceId> utterances);

} // namespace gleaner
