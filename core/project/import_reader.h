#pragma once

#include "core/formats/logs/masker.h"
#include "core/formats/row_sink.h"
#include "core/project/incoming_labels.h"
#include "core/project/incoming_work.h"
#include "core/project/purged_texts.h"
#include "core/project/row_marks.h"

#include <unordered_set>

namespace gleaner {

/// What an import holds besides the rows for the pool, which stream past.
struct Intake {
    IncomingLabels labels{};
    std::deque<IncomingWork> work{};
    std::map<std::string, std::vector<EntityList>> lists{}; ///< By the path of each bot, also if it has none.
    std::set<ImportId> earlier{}; ///< That had brought labelled rows which this one leaves out.
    ImportReport report{};
    std::int64_t ordinals = 0;    ///< That its rows have taken.
    std::int64_t purgedTexts = 0; ///< That it knew of.
};

/// Reads an import's files, and decides what each row is. It stores nothing, so a preview shares it.
class ImportReader {
public:
    /// Returns false for a turn that is known already.
    using PoolTaker = std::function<bool(const Record&, std::int64_t ordinal)>;

    ImportReader(const Project& project, const ImportRequest& request, PoolTaker toPool, Progress& progress);

    /// Fills in the preview while reading, and goes on past what needs a role.
    void showIn(ImportPreview& preview, std::optional<std::int64_t> mostRecords);

    /// It leaves the project's connection alone, so that the pool can be written meanwhile.
    void read();
    Intake finish() &&;

private:
    void take(Record& record, const Whence& whence);
    bool isWanted(Record& record, const RowMarks& marks, const Whence& whence);
    Role roleOf(const Record& record, const Whence& whence);
    void keepLabel(Record& record, Role role, const Whence& whence);
    void keepLists(const QString& file, bool isBot);
    void show(const Record& record, Role role);
    void setApartSeveralAnnotators();

    const Project& m_project;
    const ImportRequest& m_request;
    PoolTaker m_toPool;
    Progress& m_progress;
    PurgedTexts m_purged;
    Masker m_masker;
    Findings m_findings;
    Intake m_intake;
    std::unordered_set<std::string> m_intents;
    std::size_t m_source = 0;
    bool m_isSourceABot = false;
    ImportPreview* m_preview = nullptr;
    std::optional<std::int64_t> m_recordsLeft;
};

/// The labels of a pool or negative row, as they are stored.
std::string guessIn(const Meaning& meaning, bool isFallback = false);

} // namespace gleaner
