#include "core/project/exporting.h"

#include "core/formats/formats.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/project/snapshot.h"
#include "core/store/annotation_store.h"
#include "core/store/label_store.h"
#include "core/store/listing_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <QDateTime>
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

void visitRole(const Project& project, Role role, const Visitor& visit) {
    const Schema schema = store::loadSchema(project.database());
    store::visitAccepted(project.database(), [&](const AcceptedLabel& accepted, const store::Utterance& utterance) {
        // A negative goes out under the name that it came with, but never with a bot's guess from the pool.
        if (accepted.role == role) {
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

void visitAnnotations(const Project& project, const Visitor& visit) {
    static constexpr std::array<std::string_view, 4> verdicts{"labelled", "unsupported", "junk", "skipped"};
    static constexpr std::array<std::string_view, 4> reasons{"", "needs_context", "several_intents", "other_language"};
    const Schema schema = store::loadSchema(project.database());
    store::visitAnnotations(project.database(), [&](const store::PastAnnotation& annotation) {
        JsonObject facts;
        facts.text("verdict", verdicts.at(static_cast<std::size_t>(annotation.verdict)))
            .text("annotator", annotation.person)
            .text("annotated_at",
                  QDateTime::fromMSecsSinceEpoch(annotation.at).toUTC().toString(Qt::ISODate).toStdString());
        if (annotation.reason != SkipReason::none) {
            facts.text("skip_reason", reasons.at(static_cast<std::size_t>(annotation.reason)));
        }
        if (annotation.flag) {
            facts.text("flag", *annotation.flag);
        }
        Row row = rowOf(annotation.utterance, schema.named(schema.current(annotation.label)));
        row.metadata = facts.merge(row.metadata).json();
        visit(row);
    });
}

void visitPart(const Project& project, ExportPart part, const Visitor& visit) {
    switch (part) {
    case ExportPart::train:
        visitRole(project, Role::train, visit);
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
        visitAnnotations(project, visit);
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
        !store::historyHas(project.database(), exportAction, fingerprintOf(request.file))) {
        fail({.message = Tr::tr("%1 exists, and is not an unchanged export of this project.").arg(request.file),
              .kind = Error::Kind::fileExists});
    }
}

} // namespace

Result<std::int64_t> exportRows(const Project& project, const ExportRequest& request, Progress& progress) {
    return guarded([&] {
        const bool toFile = request.file != u"-";
        if (toFile) {
            requireReplaceable(project, request);
        }
        progress.begin(Tr::tr("Exporting"));
        std::int64_t rows = 0;
        {
            const Transaction snapshot(project.database(), Transaction::reading);
            writeRows(request.file, request.format, [&](const Visitor& write) {
                rows = 0;
                visitPart(project, request.part, [&](const Row& row) {
                    progress.checkCancelled();
                    write(row);
                    ++rows;
                });
            });
        }
        if (toFile && QFileInfo(request.file)
                          .isFile()) { // A read-only project exports just as well, and only has to ask next time.
            const std::int64_t fingerprint = fingerprintOf(request.file);
            (void)guarded(
                [&] { store::Change(project.database(), project.person(), exportAction, fingerprint).commit(); });
        }
        return rows;
    });
}

} // namespace gleaner
