#include "core/project/importing.h"

#include "core/enrich/mark.h"
#include "core/formats/row_check.h"
#include "core/project/bot_sync.h"
#include "core/project/import_reader.h"
#include "core/project/merging.h"
#include "core/project/snapshot.h"
#include "core/project/turn_ledger.h"
#include "core/store/enrichment_store.h"
#include "core/store/entity_list_store.h"
#include "core/store/label_store.h"
#include "core/store/overlap_store.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

ImportRequest tidied(ImportRequest request) {
    for (std::string* name : {&request.domain, &request.language, &request.split}) {
        if (const QString fault = tidyAndCheckName(*name); !fault.isEmpty()) {
            fail(Tr::tr("Cannot use that name: %1.").arg(fault));
        }
    }
    return request;
}

/// Leaves in the intake only what the project lacks.
void compareWithProject(const Project& project, Intake& intake, BotSync& bots) {
    bots.compare(intake.labels, intake.report);
    intake.earlier = compareWithStored(project, intake.labels, intake.report);
    std::erase_if(intake.lists, [&](const auto& ofSource) {
        return store::entityLists(project.database(), ofSource.first) == ofSource.second;
    });
}

class Importer {
public:
    Importer(const Project& project, const ImportRequest& request, Progress& progress)
        : m_project(project), m_request(request), m_progress(progress), m_pending(project, request.files),
          m_turns(project), m_bots(project, request) {}

    ImportReport run() {
        ImportReader reader(m_project, m_request, std::bind_front(&Importer::addToPool, this), m_progress);
        reader.read();
        m_pending.waitForWriter();
        m_progress.begin(Tr::tr("Storing"));
        m_intake = std::move(reader).finish();
        requireUsable(m_request, m_intake.report);
        compareWithProject(m_project, m_intake, m_bots);
        if (m_intake.report.toPool > 0 || !m_intake.labels.empty() || !m_intake.work.empty() ||
            !m_intake.lists.empty() || m_bots.hasNews() || m_turns.hasTurns()) {
            store();
        }
        return std::move(m_intake.report);
    }

private:
    bool addToPool(const Record& record, std::int64_t ordinal) {
        if (record.isTurn && !m_turns.admit(record, ordinal)) {
            return false;
        }
        m_pending.add(
            {.id = ordinal, .text = record.text, .metadata = record.metadata, .guess = guessIn(record.meaning)});
        return true;
    }

    void store() {
        for (const IncomingLabel& label : m_intake.labels) {
            m_progress.checkCancelled();
            m_pending.add({.id = label.ordinal,
                           .role = label.role,
                           .text = label.row.text,
                           .metadata = label.row.metadata,
                           .guess = label.role == Role::negatives ? guessIn(label.row.meaning, label.isFallback)
                                                                  : std::string()});
        }
        std::optional<WorkMerge> merge;
        if (!m_intake.work.empty()) {
            m_pending.waitForWriter();
            merge.emplace(m_project, m_intake.work, m_progress).addNewTexts(m_pending, m_intake.ordinals);
        }
        const store::Import& import = m_pending.finishWriting();
        m_turns.write(import.id);
        if (import.poolRows > 0) {
            PoolParts parts{.imports = store::poolImports(m_project.database())};
            parts.imports.push_back(import);
            m_intake.report.added +=
                static_cast<std::int64_t>(loadPool(m_project, parts, m_progress).segments().back().corpus.size());
        }

        store::SchemaWriter schema(m_project.database());
        const auto labelAt = [&](std::size_t index) {
            const IncomingLabel& label = m_intake.labels[index];
            return AcceptedLabel{.utterance = utteranceId(import.id, label.ordinal),
                                 .twin = label.twin,
                                 .role = label.role,
                                 .label = label.numbered(schema)};
        };
        store::addLabelsToImport(m_project.database(), import.id, schema, m_intake.labels.size(), labelAt, m_progress);
        m_progress.checkCancelled();
        publish(import.id, schema, merge);
    }

    void noteGenerated(const store::Change& change, ImportId import) const {
        std::vector<UtteranceId> rows;
        for (const IncomingLabel& label : m_intake.labels) {
            if (isMarkedAsGenerated(label.row.metadata)) {
                rows.push_back(utteranceId(import, label.ordinal));
            }
        }
        store::addGeneratedElsewhere(change, rows);
    }

    void publish(ImportId import, store::SchemaWriter& schema, std::optional<WorkMerge>& merge) {
        const auto change =
            merge ? merge->begin()
                  : std::make_unique<store::Change>(m_project.database(), m_project.person(), "import", import);
        requireNoPurgeSince(*change, m_intake.purgedTexts);
        m_turns.requireUnchanged(*change);
        store::noteReliance(*change, import, m_intake.earlier);
        noteGenerated(*change, import);
        schema.publish(*change);
        for (const auto& [source, lists] : m_intake.lists) {
            store::replaceEntityLists(*change, source, lists);
        }
        m_bots.store(*change, import, m_intake.labels, m_progress);
        if (merge) {
            ImportReport ofWork;
            merge->store(*change, ofWork);
            m_intake.report.leftOut = std::move(ofWork.leftOut);
        }
        m_pending.publish(*change);
        m_intake.report.revision = change->revision();
    }

    const Project& m_project;
    const ImportRequest& m_request;
    Progress& m_progress;
    PendingImport m_pending;
    TurnLedger m_turns;
    BotSync m_bots;
    Intake m_intake;
};

ImportPreview previewRows(const Project& project, const ImportRequest& request, std::optional<std::int64_t> mostRecords,
                          Progress& progress) {
    ImportPreview preview;
    TurnLedger turns(project);
    const auto toPool = [&](const Record& record, std::int64_t ordinal) {
        return !record.isTurn || turns.admit(record, ordinal);
    };
    ImportReader reader(project, request, toPool, progress);
    reader.showIn(preview, mostRecords);
    reader.read();
    Intake intake = std::move(reader).finish();
    if (preview.isWhole) {
        BotSync bots(project, request);
        compareWithProject(project, intake, bots);
    }
    preview.report = std::move(intake.report);
    return preview;
}

ImportPreview previewWork(const Project& project, const ImportRequest& request, Progress& progress) {
    ImportPreview preview{.report = {.isWork = true}};
    const std::deque<IncomingWork> work = readWork(project, request, preview.report, progress);
    for (std::size_t place = 0; place < std::min(work.size(), ImportPreview::mostRows); ++place) {
        preview.rows.push_back({.row = work[place].row,
                                .role = work[place].row.meaning.isLabelled() ? Role::train : Role::negatives,
                                .annotator = work[place].person});
    }
    return preview;
}

/// Rows that turn out to be people's work are read again as that.
template <class AsRows, class AsWork>
auto asRowsOrWork(const ImportRequest& request, bool maySwitch, const AsRows& asRows, const AsWork& asWork) {
    return guarded([&] {
        const ImportRequest tidy = tidied(request);
        if (!request.isWork()) {
            auto result = guarded([&] { return asRows(tidy); });
            if (result || result.error().kind != Error::Kind::isWork || !maySwitch) {
                return required(std::move(result));
            }
        }
        if (request.masks.appliesTo(false)) {
            fail(Tr::tr("People's work finds its rows by their text, so it cannot be masked."));
        }
        return asWork(tidy);
    });
}

} // namespace

bool ImportRequest::isWork() const {
    return work || (!role && (!annotator.empty() || std::ranges::all_of(files, isProjectName)));
}

void requireUsable(const ImportRequest& request, const ImportReport& report) {
    if (report.skipped.count > 0 && !request.skipBad) {
        fail({.message = Tr::tr("%Ln row(s) cannot be used. Nothing was imported.", nullptr,
                                static_cast<int>(report.skipped.count)),
              .kind = Error::Kind::badRows,
              .badRows = report.skipped});
    }
}

Result<ImportReport> importFiles(const Project& project, const ImportRequest& request, Progress& progress) {
    return asRowsOrWork(
        request, request.switchesToWork,
        [&](const ImportRequest& tidy) { return Importer(project, tidy, progress).run(); },
        [&](const ImportRequest& tidy) { return mergeWork(project, tidy, progress); });
}

Result<ImportPreview> previewImport(const Project& project, const ImportRequest& request,
                                    std::optional<std::int64_t> mostRecords, Progress& progress) {
    return asRowsOrWork(
        request, true, [&](const ImportRequest& tidy) { return previewRows(project, tidy, mostRecords, progress); },
        [&](const ImportRequest& tidy) { return previewWork(project, tidy, progress); });
}

} // namespace gleaner
