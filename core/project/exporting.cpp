#include "core/project/exporting.h"

#include "core/formats/formats.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/project/export_guard.h"
#include "core/project/fallbacks.h"
#include "core/project/named_snapshots.h"
#include "core/project/people.h"
#include "core/project/places.h"
#include "core/project/snapshot.h"
#include "core/store/annotation_store.h"
#include "core/store/case_reader.h"
#include "core/store/enrichment_store.h"
#include "core/store/entity_list_store.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/listing_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/hash.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace gleaner {
namespace {

using Visitor = std::function<void(const Row&)>;

constexpr Loss fallbackRow{
    "fallbacks",
    QT_TRANSLATE_N_NOOP(
        "Tr",
        "%Ln row(s) of a fallback intent go with the training rows only into a bot. Export the negatives for them.")};

Row rowOf(const store::Utterance& utterance, Meaning meaning) {
    return {.text = std::string(utterance.text),
            .meaning = std::move(meaning),
            .metadata = std::string(utterance.metadata)};
}

Row rowWithGuess(const store::Utterance& utterance) {
    return rowOf(utterance, utterance.guess.empty() ? Meaning() : parseRow(utterance.guess).value().meaning);
}

/// The training rows that are twins of test rows, and those generated from them, in order.
std::vector<UtteranceId> testedRows(const Project& project) {
    const KeyIndex<TwinKey> tested(store::acceptedTwins(project.database(), Role::test));
    if (tested.size() == 0) {
        return {};
    }
    std::vector<UtteranceId> training;
    std::vector<UtteranceId> rows;
    store::visitAcceptedLabels(project.database(), [&](const AcceptedLabel& row) {
        if (row.role == Role::train) {
            (tested.contains(row.twin) ? rows : training).push_back(row.utterance);
        }
    });
    std::ranges::sort(training);
    std::ranges::set_intersection(store::generatedFrom(project.database(), rows), training, std::back_inserter(rows));
    return distinctRows(std::move(rows));
}

void visitRole(const Project& project, Role role, const Visitor& visit, std::span<const UtteranceId> leftOut = {}) {
    const Schema schema = store::loadSchema(project.database());
    store::visitAccepted(project.database(), [&](const AcceptedLabel& accepted, const store::Utterance& utterance) {
        // A negative goes out under the name that it came with, but never with a bot's guess from the pool.
        if (accepted.role == role && role == Role::test && accepted.label.domain == noId) {
            visit(rowOf(utterance, {.intent = outOfScopeIntent}));
        } else if (accepted.role == role && !std::ranges::binary_search(leftOut, accepted.utterance)) {
            visit(role == Role::negatives && utterance.role == role ? rowWithGuess(utterance)
                                                                    : rowOf(utterance, schema.named(accepted.label)));
        }
    });
}

/// Another tool would take a bot's guess for a label.
void visitPool(const Project& project, bool withGuesses, const Visitor& visit) {
    const KeyIndex<TwinKey> closed(closedTwins(project));
    for (const store::Import& import : store::poolImports(project.database())) {
        store::visitPoolRows(project.database(), import.id, 0, [&](const store::Utterance& utterance) {
            if (!closed.contains(twinKeyOf(utterance.text))) {
                visit(withGuesses ? rowWithGuess(utterance) : rowOf(utterance, {}));
            }
            return true;
        });
    }
    for (const ListedRow& returned :
         store::loadRows(project.database(), store::returnedUtterances(project.database()))) {
        if (!closed.contains(twinKeyOf(returned.row.text))) {
            visit(returned.row);
        }
    }
}

/// Its "item" stands for the text with the label that was judged, so that `aggregate` can read the table.
Row rowOfJudgment(Work work) {
    const std::string judged = JsonObject().meaning(work.row.meaning).json();
    const std::uint64_t item = hashOf(judged, twinKeyOf(work.row.text));
    work.row.metadata =
        JsonObject().text("item", 'x' + QString::number(item, 16).toStdString()).merge(work.row.metadata).json();
    return rowOf(std::move(work));
}

void visitPart(const Project& project, ExportPart part, bool withGuesses, const Visitor& visit) {
    switch (part) {
    case ExportPart::train:
        visitRole(project, Role::train, visit);
        break;
    case ExportPart::untested:
        visitRole(project, Role::train, visit, testedRows(project));
        break;
    case ExportPart::test:
        visitRole(project, Role::test, visit);
        break;
    case ExportPart::negatives:
        visitRole(project, Role::negatives, visit);
        break;
    case ExportPart::pool:
        visitPool(project, withGuesses, visit);
        break;
    case ExportPart::annotations:
        visitAnnotatedWork(project, [&](Work work) { visit(rowOf(std::move(work))); });
        break;
    case ExportPart::judgments:
        visitJudgedWork(project, [&](Work work) { visit(rowOfJudgment(std::move(work))); });
        break;
    }
}

/// Several bots, or one that has moved, may bring the same list.
std::vector<EntityList> merged(std::vector<EntityList> lists) {
    std::vector<EntityList> distinct;
    std::map<std::tuple<EntityList::Kind, std::string, std::string, std::string>, std::size_t> places;
    std::set<std::pair<std::size_t, std::string>> known;
    for (EntityList& list : lists) {
        std::vector<std::string> entries = std::exchange(list.entries, {});
        const auto [place, isNew] =
            places.try_emplace({list.kind, list.name, list.entity, list.language}, distinct.size());
        if (isNew) {
            distinct.push_back(std::move(list));
        }
        for (std::string& entry : entries) {
            if (known.emplace(place->second, entry).second) {
                distinct[place->second].entries.push_back(std::move(entry));
            }
        }
    }
    return distinct;
}

void writeOut(Outgoing outgoing, std::int64_t fallbackRows, const Format& format, const QString& path,
              Exported& exported) {
    const bool isBot = format.kind == Format::Kind::bot;
    outgoing.lists = merged(std::move(outgoing.lists));
    exported.losses.note(loss::entityList, isBot ? 0 : std::ssize(outgoing.lists));
    exported.losses.note(fallbackRow, isBot ? 0 : fallbackRows);
    format.write(outgoing, path, exported.losses);
    exported.rows -= exported.losses.droppedRows();
}

Exported writeSnapshot(const Project& project, const std::string& name, const Format& format, const QString& path,
                       Progress& progress) {
    const Database& database = project.database();
    progress.begin(Tr::tr("Exporting"));
    Exported exported;
    const Transaction transaction(database, Transaction::reading);
    const store::NamedSnapshot snapshot = snapshotCalled(project, name);
    const auto rows = [&](const Visitor& visit) {
        exported.rows = exported.negatives = 0; // A format may ask for the rows twice.
        exported.purged = snapshot.rows;
        store::visitSnapshotRows(database, snapshot.id, [&](const store::Utterance& row, Meaning meaning) {
            progress.checkCancelled();
            visit(rowOf(row, std::move(meaning)));
            ++exported.rows;
            --exported.purged;
        });
        if (format.kind == Format::Kind::bot) {
            store::visitSnapshotNegatives(database, snapshot.id, [&](const store::Utterance& row) {
                visit(rowWithGuess(row));
                ++exported.rows;
                ++exported.negatives;
            });
        }
    };
    writeOut({.rows = rows,
              .lists = store::frozenEntityLists(database, snapshot.id),
              .fallbacks = snapshot.fallbacks,
              .botName = snapshot.botName,
              .language = store::language(database)},
             snapshot.fallbackRows, format, path, exported);
    return exported;
}

Exported write(const Project& project, const ExportRequest& request, const Format& format, const QString& path,
               Progress& progress) {
    const ExportPart part = request.part;
    if (!request.snapshot.empty()) {
        if (part != ExportPart::train) {
            fail(Tr::tr("A snapshot holds only the training data."));
        }
        return writeSnapshot(project, request.snapshot, format, path, progress);
    }
    const Database& database = project.database();
    const bool isWork = part == ExportPart::annotations || part == ExportPart::judgments;
    if (isWork) {
        store::requireLead(database, userOf(project).id);
    }
    if (isWork && format.kind == Format::Kind::bot) {
        fail(Tr::tr(
            "A bot takes accepted labels only. Export people's work as rows, as a table or to a labelling tool."));
    }
    progress.begin(Tr::tr("Exporting"));
    Exported exported;
    const Transaction snapshot(database, Transaction::reading);
    const bool isTraining = part == ExportPart::train || part == ExportPart::untested;
    if (part == ExportPart::train) {
        exported.tested = std::ssize(testedRows(project));
    }
    if (isTraining || part == ExportPart::test) {
        exported.undecided = store::countUndecided(database, isTraining ? Role::train : Role::test);
    }
    const bool isBot = format.kind == Format::Kind::bot;
    const Fallbacks fallbacks(project);
    const auto rows = [&](const Visitor& visit) {
        exported.rows = 0;
        const auto counted = [&](const Row& row) {
            progress.checkCancelled();
            visit(row);
            ++exported.rows;
        };
        if (isBot && part == ExportPart::negatives) {
            fallbacks.visitAll(project, counted);
            return;
        }
        visitPart(project, part, format.kind == Format::Kind::rows, counted);
        const std::int64_t labelled = exported.rows;
        if (isBot && isTraining) {
            fallbacks.visitThoseOfTheBot(project, part == ExportPart::untested,
                                         [&](const Row& row, UtteranceId) { counted(row); });
        }
        exported.negatives = exported.rows - labelled;
    };
    writeOut({.rows = rows,
              .lists = isTraining ? store::entityLists(database) : std::vector<EntityList>(),
              .fallbacks = fallbacks.names(),
              .botName = titleOfProject(project.path()).toStdString(),
              .language = store::language(database)},
             isTraining ? fallbacks.rows() : 0, format, path, exported);
    return exported;
}

} // namespace

QString Exported::aboutUndecided() const {
    QStringList sentences;
    if (undecided.pending + undecided.disputed > 0) {
        sentences
            << Tr::tr("Left out %L1 as pending and %L2 as disputed.").arg(undecided.pending).arg(undecided.disputed);
    }
    if (undecided.intentOnly > 0) {
        sentences << Tr::tr("%Ln went out without slots, since those are disputed.", nullptr,
                            static_cast<int>(undecided.intentOnly));
    }
    return sentences.join(u' ');
}

void visitAnnotatedWork(const Project& project, const std::function<void(Work)>& visit) {
    const Schema schema = store::loadSchema(project.database());
    store::visitAnnotations(project.database(), [&](const store::PastAnnotation& past) {
        visit({.row = rowOf(past.utterance, schema.named(schema.current(past.label))),
               .verdict = past.verdict,
               .reason = past.reason,
               .flag = past.flag,
               .person = std::string(past.person),
               .batch = past.batch,
               .at = past.at,
               .milliseconds = past.milliseconds,
               .suggestionUse = past.suggestionUse});
    });
}

void visitJudgedWork(const Project& project, const std::function<void(Work)>& visit) {
    const Schema schema = store::loadSchema(project.database());
    store::visitJudgments(project.database(), [&](const store::PastJudgment& past) {
        visit({.row = rowOf(past.utterance, schema.named(schema.current(past.label))),
               .verdict = past.verdict,
               .isToJudge = true,
               .judgment = past.judgment,
               .person = std::string(past.person),
               .batch = past.batch,
               .at = past.at,
               .milliseconds = past.milliseconds});
    });
}

QString Exported::aboutTested() const {
    return tested == 0 ? QString()
                       : Tr::tr("Of these, %L1 are test rows too. For a model that you will measure, export the "
                                "untested training data.")
                             .arg(tested);
}

QStringList Exported::remarks() const {
    QStringList sentences{aboutUndecided(), aboutTested()};
    if (negatives > 0) {
        sentences << Tr::tr("%Ln negative(s) went out under the bot's intent for what is out of scope.", nullptr,
                            static_cast<int>(negatives));
    }
    if (purged > 0) {
        sentences << Tr::tr("%Ln row(s) have been purged since the snapshot was made.", nullptr,
                            static_cast<int>(purged));
    }
    sentences.removeAll(QString());
    return sentences;
}

Result<Exported> exportRows(const Project& project, const ExportRequest& request, Progress& progress) {
    return guarded([&] {
        const Format& format = formatToWrite(request.file, request.format);
        const bool toFile = request.file != u"-";
        if (toFile) {
            requireReplaceable(project, request, format);
        }
        Exported exported = write(project, request, format, request.file, progress);
        if (toFile) {
            rememberExport(project, request.file);
        }
        return exported;
    });
}

Result<Exported> previewExport(const Project& project, const ExportRequest& request, Progress& progress) {
    return guarded([&] {
        const QTemporaryDir scratch = cacheOf(project).scratch();
        return write(project, request, formatToWrite(request.file, request.format),
                     scratch.filePath(QStringLiteral("export")), progress);
    });
}

} // namespace gleaner
