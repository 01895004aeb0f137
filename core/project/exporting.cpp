#include "core/project/exporting.h"

#include "core/formats/formats.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/project/people.h"
#include "core/project/snapshot.h"
#include "core/store/annotation_store.h"
#include "core/store/case_reader.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_store.h"
#include "core/store/listing_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <QFileInfo>

#include <xxhash.h>

namespace gleaner {
namespace {

using Visitor = std::function<void(const Row&)>;

constexpr std::string_view exportAction = "export";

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

void visitPool(const Project& project, const Visitor& visit) {
    const KeyIndex<TwinKey> closed(closedTwins(project));
    for (const store::Import& import : store::poolImports(project.database())) {
        store::visitPoolRows(project.database(), import.id, 0, [&](const store::Utterance& utterance) {
            if (!closed.contains(twinKeyOf(utterance.text))) {
                visit(rowWithGuess(utterance));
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
    const std::uint64_t item = XXH3_64bits_withSeed(judged.data(), judged.size(), twinKeyOf(work.row.text));
    work.row.metadata =
        JsonObject().text("item", 'x' + QString::number(item, 16).toStdString()).merge(work.row.metadata).json();
    return rowOf(std::move(work));
}

void visitPart(const Project& project, ExportPart part, const Visitor& visit) {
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
        visitPool(project, visit);
        break;
    case ExportPart::annotations:
        visitAnnotatedWork(project, [&](Work work) { visit(rowOf(std::move(work))); });
        break;
    case ExportPart::judgments:
        visitJudgedWork(project, [&](Work work) { visit(rowOfJudgment(std::move(work))); });
        break;
    }
}

/// By which the history knows an export again, without holding its text or its path.
std::int64_t fingerprintOf(const QString& path) {
    QFile file(path);
    std::uint64_t hash = 0;
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();) {
            hash = XXH3_64bits_withSeed(block.constData(), static_cast<std::size_t>(block.size()), hash);
        }
    }
    return static_cast<std::int64_t>(hash);
}

void requireReplaceable(const Project& project, const ExportRequest& request) {
    project.requireOtherFile(request.file);
    if (const QFileInfo file(request.file);
        !request.overwrite && file.isFile() && file.size() > 0 &&
        !store::standsInHistory(project.database(), exportAction, fingerprintOf(request.file))) {
        fail({.message = Tr::tr("%1 exists, and is not an unchanged export of this project.").arg(request.file),
              .kind = Error::Kind::fileExists});
    }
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

Result<Exported> exportRows(const Project& project, const ExportRequest& request, Progress& progress) {
    return guarded([&] {
        if (request.part == ExportPart::annotations || request.part == ExportPart::judgments) {
            store::requireLead(project.database(), userOf(project).id);
        }
        const bool toFile = request.file != u"-";
        if (toFile) {
            requireReplaceable(project, request);
        }
        progress.begin(Tr::tr("Exporting"));
        Exported exported;
        {
            const Transaction snapshot(project.database(), Transaction::reading);
            if (request.part == ExportPart::train) {
                exported.tested = std::ssize(testedRows(project));
            }
            if (request.part == ExportPart::train || request.part == ExportPart::untested ||
                request.part == ExportPart::test) {
                exported.undecided = store::countUndecided(project.database(),
                                                           request.part == ExportPart::test ? Role::test : Role::train);
            }
            writeRows(request.file, request.format, [&](const Visitor& write) {
                exported.rows = 0;
                visitPart(project, request.part, [&](const Row& row) {
                    progress.checkCancelled();
                    write(row);
                    ++exported.rows;
                });
            });
        }
        if (toFile && QFileInfo(request.file)
                          .isFile()) { // A read-only project exports just as well, and only has to ask next time.
            const std::int64_t fingerprint = fingerprintOf(request.file);
            (void)guarded(
                [&] { store::Change(project.database(), project.person(), exportAction, fingerprint).commit(); });
        }
        return exported;
    });
}

} // namespace gleaner
