#include "core/project/purging.h"

#include "core/formats/formats.h"
#include "core/project/backups.h"
#include "core/project/pending_import.h"
#include "core/project/purged_texts.h"
#include "core/project/snapshot.h"
#include "core/store/enrichment_store.h"
#include "core/store/job_store.h"
#include "core/store/model_store.h"
#include "core/store/person_store.h"
#include "core/store/purge_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

void wipe(const Project& project) {
    store::wipe(project.database(), [&] {
        removeStaleCache(project);
        renewBackupsAfterPurge(project);
    });
}

/// The search takes a while, so it holds no lock, and starts again if rows have arrived meanwhile.
Purged eraseAll(const Project& project, PurgedTexts& texts, Progress& progress) {
    const Database& database = project.database();
    for (;;) {
        clearDeadImports(project);
        const std::string imports = store::importUuids(database);
        std::vector<UtteranceId> found;
        KeyIndex<TwinKey> present;
        std::vector<UtteranceId> quoting;
        store::visitAllTexts(database, [&](const store::Utterance& utterance) {
            progress.checkCancelled();
            if (texts.contains(utterance.text)) {
                found.push_back(utterance.id);
                present.insert(twinKeyOf(utterance.text));
            } else if (texts.scrubbedJson(utterance.metadata) || texts.scrubbedJson(utterance.guess)) {
                quoting.push_back(utterance.id);
            }
        });
        progress.begin(Tr::tr("Wiping the file"));
        store::Change change(database, project.person(), "purge");
        store::requireLead(change);
        requireNoImport(change.database());
        if (store::importUuids(database) == imports) {
            store::visitPhrasings(database, std::nullopt, [&](const store::StoredPhrasing& phrasing) {
                if (texts.contains(phrasing.text)) { // It may have arrived since the search, in no new import.
                    found.push_back(phrasing.utterance);
                }
            });
            found = distinctRows(std::move(found));
            std::vector<UtteranceId> erased = store::generatedFrom(database, found);
            erased.insert(erased.end(), found.begin(), found.end());
            store::erase(change, erased, texts.keys());
            store::erasePredictions(change, [&](std::string_view text) {
                const bool isPurged = texts.contains(text);
                if (isPurged) {
                    present.insert(twinKeyOf(text));
                }
                return isPurged;
            });
            store::rewriteJson(change, quoting, std::bind_front(&PurgedTexts::scrubbedJson, &texts));
            store::rewriteProse(change, std::bind_front(&PurgedTexts::scrubbedProse, &texts));
            change.commit();
            return {.texts = present.size(),
                    .occurrences = std::ssize(found),
                    .absent = std::ssize(texts.keys()) - present.size()};
        }
    }
}

Purged purge(const Project& project, PurgedTexts& texts, Progress& progress) {
    requireFew(texts.keys().size());
    progress.begin(Tr::tr("Finding every occurrence"));
    const Purged purged = eraseAll(project, texts, progress);
    if (store::needsWiping(project.database())) {
        wipe(project);
    }
    return purged;
}

} // namespace

QString Purged::sentence() const {
    QStringList sentences{Tr::tr("Purged %Ln text(s).", nullptr, static_cast<int>(texts))};
    if (occurrences > texts) {
        sentences << Tr::tr("With the twins, that was %Ln row(s).", nullptr, static_cast<int>(occurrences));
    }
    if (absent > 0) {
        sentences << Tr::tr(
            "The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.",
            nullptr, static_cast<int>(absent));
    }
    return (sentences << Tr::tr("Later imports will leave these texts out.")).join(u' ');
}

Result<Purged> purgeRows(const Project& project, Rows rows, Progress& progress) {
    return guarded([&] {
        requireFew(rows.size());
        PurgedTexts texts;
        for (const UtteranceId row : rows) {
            progress.checkCancelled();
            texts.add(store::textOf(project.database(), row));
        }
        return purge(project, texts, progress);
    });
}

Result<Purged> purgeFile(const Project& project, const QString& file, const std::string& format, Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(file);
        PurgedTexts texts;
        readAllRows(file, format, [&](const Row& row) { texts.add(row.text); }, progress);
        return purge(project, texts, progress);
    });
}

bool hasUnfinishedPurge(const Project& project) {
    return guarded([&] { return store::needsWiping(project.database()); }).value_or(false);
}

Result<void> finishPurge(const Project& project, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Wiping the file"));
        wipe(project);
    });
}

} // namespace gleaner
