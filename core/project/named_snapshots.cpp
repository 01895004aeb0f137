#include "core/project/named_snapshots.h"

#include "core/formats/json_writer.h"
#include "core/formats/row_check.h"
#include "core/project/fallbacks.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/progress.h"
#include "core/task/tr.h"
#include "core/text/counted.h"
#include "core/text/tokenizer.h"

#include <QDateTime>

#include <deque>

namespace gleaner {
namespace {

std::optional<store::NamedSnapshot> find(const Project& project, const std::string& name) {
    for (store::NamedSnapshot& snapshot : store::loadSnapshots(project.database())) {
        if (twinKeyOf(snapshot.name) == twinKeyOf(name)) {
            return std::move(snapshot);
        }
    }
    return std::nullopt;
}

/// In the order of their ids.
void visitRows(const Project& project, const std::string& name,
               const std::function<void(const store::Utterance&, Meaning)>& visit) {
    const Database& database = project.database();
    if (!name.empty()) {
        store::visitSnapshotRows(database, snapshotCalled(project, name).id, visit);
        return;
    }
    const Schema schema = store::loadSchema(database);
    store::visitAccepted(database, [&](const AcceptedLabel& accepted, const store::Utterance& row) {
        if (accepted.role == Role::train) {
            visit(row, schema.named(accepted.label));
        }
    });
}

} // namespace

Result<std::vector<store::NamedSnapshot>> snapshotsOf(const Project& project) {
    return guarded([&] { return store::loadSnapshots(project.database()); });
}

std::vector<QStringList> tableOf(std::span<const store::NamedSnapshot> snapshots) {
    std::vector<QStringList> table{{Tr::tr("Name"), Tr::tr("Made"), Tr::tr("By"), Tr::tr("Training rows")}};
    for (const store::NamedSnapshot& snapshot : snapshots) {
        table.push_back({qt(snapshot.name),
                         QLocale().toString(QDateTime::fromMSecsSinceEpoch(snapshot.at), QLocale::ShortFormat),
                         qt(snapshot.person), counted(snapshot.rows)});
    }
    return table;
}

store::NamedSnapshot snapshotCalled(const Project& project, const std::string& name) {
    std::optional<store::NamedSnapshot> snapshot = find(project, name);
    if (!snapshot) {
        fail(Tr::tr("The project has no snapshot “%1”.").arg(qt(name)));
    }
    return std::move(*snapshot);
}

Result<void> saveSnapshot(const Project& project, std::string name, Progress& progress) {
    return guarded([&] {
        name = requiredName(std::move(name), Tr::tr("Type a name."));
        progress.begin(Tr::tr("Saving the snapshot"));
        store::Change change(project.database(), project.person(), "snapshot");
        store::requireLead(change);
        if (const auto taken = find(project, name)) {
            fail(Tr::tr("There is a snapshot “%1” already, and a snapshot never changes.").arg(qt(taken->name)));
        }
        const Fallbacks fallbacks(project);
        std::vector<std::pair<UtteranceId, std::string>> negatives;
        fallbacks.visitThoseOfTheBot(project, false, [&](const Row& row, UtteranceId id) {
            negatives.emplace_back(id, JsonObject().meaning(row.meaning).json());
        });
        store::addSnapshot(change,
                           {.name = name,
                            .botName = titleOfProject(project.path()).toStdString(),
                            .fallbacks = fallbacks.names(),
                            .fallbackRows = fallbacks.rows()},
                           negatives);
        progress.checkCancelled();
        change.commit();
    });
}

Result<void> removeSnapshot(const Project& project, const std::string& name) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "snapshot");
        store::requireLead(change);
        store::removeSnapshot(change, snapshotCalled(project, name).id);
        change.commit();
    });
}

QString SnapshotDifference::sentence() const {
    return Tr::tr("Rows added: %1. Removed: %2. Labelled otherwise: %3. The same: %4.")
        .arg(counted(added), counted(removed), counted(relabelled), counted(same));
}

std::vector<QStringList> SnapshotDifference::table() const {
    std::vector<QStringList> lines{{Tr::tr("Intent"), Tr::tr("Before"), Tr::tr("After")}};
    for (const auto& [name, rows] : intents) {
        if (rows.before != rows.after) {
            lines.push_back({qt(name.first + '/' + name.second), counted(rows.before), counted(rows.after)});
        }
    }
    return lines;
}

Result<SnapshotDifference> compareSnapshots(const Project& project, const std::string& before, const std::string& after,
                                            const std::function<void(const SnapshotDifference::Change&)>& visit,
                                            Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Comparing"));
        const Transaction transaction(project.database(), Transaction::reading);
        SnapshotDifference difference;
        std::deque<std::pair<UtteranceId, SnapshotDifference::Change>> earlier;
        visitRows(project, before, [&](const store::Utterance& row, Meaning meaning) {
            progress.checkCancelled();
            ++difference.intents[{meaning.domain, meaning.intent}].before;
            earlier.push_back({row.id, {.text = std::string(row.text), .before = std::move(meaning)}});
        });
        const auto removeBelow = [&](UtteranceId id) {
            for (; !earlier.empty() && earlier.front().first < id; earlier.pop_front(), ++difference.removed) {
                visit(earlier.front().second);
            }
        };
        visitRows(project, after, [&](const store::Utterance& row, Meaning meaning) {
            progress.checkCancelled();
            ++difference.intents[{meaning.domain, meaning.intent}].after;
            removeBelow(row.id);
            SnapshotDifference::Change change{.text = std::string(row.text), .after = std::move(meaning)};
            if (!earlier.empty() && earlier.front().first == row.id) {
                change.before = std::move(earlier.front().second.before);
                earlier.pop_front();
            }
            if (change.before == change.after) {
                ++difference.same;
            } else {
                ++(change.before ? difference.relabelled : difference.added);
                visit(change);
            }
        });
        removeBelow(std::numeric_limits<UtteranceId>::max());
        return difference;
    });
}

} // namespace gleaner
