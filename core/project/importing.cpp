#include "core/project/importing.h"

#include "core/enrich/mark.h"
#include "core/formats/formats.h"
#include "core/formats/input_limits.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/row_check.h"
#include "core/formats/work_rows.h"
#include "core/project/incoming_labels.h"
#include "core/project/merging.h"
#include "core/project/pending_import.h"
#include "core/project/purged_texts.h"
#include "core/project/snapshot.h"
#include "core/store/label_store.h"
#include "core/store/purge_store.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <unordered_set>

namespace gleaner {
namespace {

/// The key, if any, which suggests that the row's labels are a bot's predictions.
std::string signOfPrediction(const Row& row) {
    for (const JsonField& field : fieldsOf(row.metadata)) {
        const std::string key = plainKey(field.name);
        const auto has = [&](std::string_view part) { return key.find(part) != std::string::npos; };
        // A batch's own rows have a number as "score"; in a table, where all cells are strings, it is somebody else's.
        const bool isScore = key == "score" ? field.type == JsonField::Type::string : has("score");
        if (has("confidence") || has("probab") || has("predict") || has("certainty") || key == "conf" ||
            key == "prob" || isScore) {
            return field.name;
        }
    }
    return {};
}

bool saysOutOfScope(const Meaning& meaning) {
    return meaning.domain.empty() && meaning.spans().empty() && plainKey(meaning.intent) == outOfScopeIntent;
}

std::string guessIn(const Row& row) {
    return JsonObject().meaning(row.meaning).jsonOrEmpty();
}

class Importer {
public:
    Importer(const Project& project, ImportRequest request, Progress& progress)
        : m_project(project), m_request(std::move(request)), m_progress(progress), m_pending(project, m_request.files),
          m_purged(store::purgedKeys(project.database())) {}

    ImportReport run() {
        for (const QString& file : m_request.files) {
            m_project.requireOtherFile(file);
            readRows(file, m_request.format, m_report.skipped, std::bind_front(&Importer::take, this), m_progress);
        }
        m_pending.waitForWriter();
        m_progress.begin(Tr::tr("Storing"));
        resolveDomains(m_project, m_labels, m_report.skipped);
        requireUsable(m_request, m_report);
        for (const IncomingLabel& label : m_labels) {
            count(label.row);
        }
        requireFewNames(m_labels);
        compareWithStored(m_project, m_labels, m_report);
        if (m_report.toPool > 0 || !m_labels.empty()) {
            store();
        }
        m_report.intents = std::ssize(m_intents);
        return std::move(m_report);
    }

private:
    [[nodiscard]] bool isDoomed() const { return m_report.skipped.count > 0 && !m_request.skipBad; }

    void count(const Row& row) {
        ++m_report.read;
        m_report.spans += std::ssize(row.meaning.spans());
        if (!row.meaning.intent.empty()) {
            m_intents.insert(row.meaning.intent);
        }
    }

    [[nodiscard]] Role roleOf(const Row& row, const LineReader& lines) const {
        if (!m_request.role && isWrittenAsWork(row)) {
            const bool canStartOver = m_ordinal == 0 && !m_request.files.contains(u"-");
            fail({.message = describe({.file = lines.name(),
                                       .line = lines.number(),
                                       .cause = Tr::tr("the row is one person's work, and no trusted label")}),
                  .kind = canStartOver ? Error::Kind::isWork : Error::Kind::needsRole});
        }
        if (m_request.role || !row.meaning.isLabelled()) {
            return m_request.role.value_or(Role::pool);
        }
        if (const std::string key = signOfPrediction(row); !key.empty()) {
            const QString cause = Tr::tr("the row has “%1”, so its labels may be a bot's predictions; say whether "
                                         "these rows are for the pool or for training")
                                      .arg(qt(key));
            fail({.message = describe({.file = lines.name(), .line = lines.number(), .cause = cause}),
                  .kind = Error::Kind::needsRole});
        }
        return Role::train;
    }

    void take(Row& row, const LineReader& lines) {
        if (m_ordinal == limits::rowsInImport) {
            lines.refuse(Tr::tr("one import can hold %L1 rows").arg(limits::rowsInImport));
        }
        if (m_purged.contains(row.text)) {
            ++m_report.purged;
            return;
        }
        m_purged.scrub(row);
        const Role role = roleOf(row, lines);
        const bool isOutOfScope = role == Role::test && (m_request.isOutOfScope || saysOutOfScope(row.meaning));
        if (isOutOfScope) {
            row.meaning = {};
        }
        if (row.meaning.isLabelled() && row.meaning.domain.empty()) {
            row.meaning.domain = m_request.domain;
        }
        if (role == Role::test && isMarkedAsGenerated(row.metadata)) {
            m_report.skipped.add({.file = lines.name(),
                                  .line = lines.number(),
                                  .cause = Tr::tr("the row was generated by enrichment, so it cannot test")});
        } else if (role == Role::pool) {
            count(row);
            ++m_report.toPool;
            if (!isDoomed()) { // Then the rest is only read for its faults.
                m_pending.add({.id = m_ordinal++,
                               .role = role,
                               .text = row.text,
                               .metadata = row.metadata,
                               .guess = guessIn(row)});
            }
        } else if (role == Role::negatives || isOutOfScope || row.meaning.isLabelled()) {
            m_labels.push_back(
                {.row = row, .role = role, .ordinal = m_ordinal++, .file = lines.name(), .line = lines.number()});
        } else {
            m_report.skipped.add({.file = lines.name(),
                                  .line = lines.number(),
                                  .cause = Tr::tr("the row has no intent and no span, so it cannot train or test")});
        }
    }

    void store() {
        for (const IncomingLabel& label : m_labels) {
            m_progress.checkCancelled();
            m_pending.add({.id = label.ordinal,
                           .role = label.role,
                           .text = label.row.text,
                           .metadata = label.row.metadata,
                           .guess = label.role == Role::negatives ? guessIn(label.row) : std::string()});
        }
        const store::Import& import = m_pending.finishWriting();
        if (import.poolRows > 0) {
            PoolParts parts{.imports = store::poolImports(m_project.database())};
            parts.imports.push_back(import);
            m_report.added +=
                static_cast<std::int64_t>(loadPool(m_project, parts, m_progress).segments().back().corpus.size());
        }

        store::SchemaWriter schema(m_project.database());
        const Chunks chunks{.total = m_labels.size(), .size = 4096};
        for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
            m_progress.checkCancelled();
            store::continueImport(m_project.database(), import.id,
                                  [&] { storeLabels(import.id, chunks.begin(chunk), chunks.end(chunk), schema); });
        }

        m_progress.checkCancelled();
        store::Change change(m_project.database(), m_project.person(), "import", import.id);
        requireNoPurgeSince(change, std::ssize(m_purged.keys()));
        schema.publish(change);
        m_pending.publish(change);
    }

    void storeLabels(ImportId import, std::size_t begin, std::size_t end, store::SchemaWriter& schema) const {
        schema.catchUp();
        std::vector<AcceptedLabel> accepted;
        for (std::size_t index = begin; index < end; ++index) {
            const IncomingLabel& label = m_labels[index];
            accepted.push_back({.utterance = utteranceId(import, label.ordinal),
                                .twin = label.twin,
                                .role = label.role,
                                .label = label.isNegative() ? Label() : schema.label(label.row.meaning)});
        }
        store::addImportedLabels(m_project.database(), accepted);
    }

    const Project& m_project;
    ImportRequest m_request;
    Progress& m_progress;
    PendingImport m_pending;
    PurgedTexts m_purged;
    IncomingLabels m_labels;
    std::unordered_set<std::string> m_intents;
    std::int64_t m_ordinal = 0;
    ImportReport m_report;
};

} // namespace

bool ImportRequest::isWork() const {
    return work || (!role && (!annotator.empty() || std::ranges::all_of(files, isProjectName)));
}

QString ImportReport::aboutSkipped() const {
    return Tr::tr("Skipped %Ln bad row(s).", nullptr, static_cast<int>(skipped.count));
}

QString ImportReport::aboutPurged() const {
    return Tr::tr("Left out %Ln row(s) whose text was purged.", nullptr, static_cast<int>(purged));
}

QString ImportReport::aboutNewNames() const {
    constexpr qsizetype mostListed = 5;
    const QString listed = newNames.mid(0, mostListed).join(QStringLiteral(", ")) +
                           (newNames.size() > mostListed ? Tr::tr(", …") : QString());
    return Tr::tr("It brought %Ln new label(s): %1.", nullptr, static_cast<int>(newNames.size())).arg(listed);
}

QString ImportReport::aboutLeftOut() const {
    return Tr::tr("Left out %Ln answer(s) that cannot count.", nullptr, static_cast<int>(leftOut.count));
}

QString ImportReport::aboutConflicts() const {
    if (isWork) {
        return Tr::tr("%Ln answer(s) differ from a label that was imported or decided. It stands, and they are scored "
                      "against it.",
                      nullptr, static_cast<int>(conflicts.count));
    }
    return Tr::tr("%Ln row(s) conflict with another label of the same text. The most frequent label trains.", nullptr,
                  static_cast<int>(conflicts.count));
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
    return guarded([&] {
        ImportRequest tidied = request;
        if (const QString fault = tidyAndCheckName(tidied.domain); !fault.isEmpty()) {
            fail(Tr::tr("Cannot use that domain: %1.").arg(fault));
        }
        if (!request.isWork()) {
            Result<ImportReport> report = guarded([&] { return Importer(project, tidied, progress).run(); });
            if (report || report.error().kind != Error::Kind::isWork || !request.switchesToWork) {
                return required(std::move(report));
            }
        }
        return mergeWork(project, tidied, progress);
    });
}

} // namespace gleaner
