#include "core/project/value_listing.h"

#include "core/project/pending_import.h"
#include "core/project/purged_texts.h"
#include "core/project/snapshot.h"
#include "core/store/entity_list_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <QFileInfo>

#include <map>

namespace gleaner {
namespace {

constexpr std::string_view action = "lists";

QString pathOf(const std::string& source) {
    return qt(source).section(u'\n', 0, 0);
}

std::vector<EntityList> lookupsOf(std::vector<ListedValue> values, const Schema& schema, PurgedTexts& purged) {
    std::map<SlotId, std::vector<std::string>> ofSlots;
    for (ListedValue& value : values) {
        if (!purged.contains(value.text)) {
            ofSlots[value.slot].push_back(std::move(value.text));
        }
    }
    std::vector<EntityList> lists;
    lists.reserve(ofSlots.size());
    for (auto& [slot, entries] : ofSlots) {
        std::ranges::sort(entries);
        entries.erase(std::ranges::unique(entries).begin(), entries.end());
        lists.push_back({.name = schema.slots.at(slot).name, .entries = std::move(entries)});
    }
    return lists;
}

} // namespace

Result<std::vector<ListSource>> listSources(const Project& project) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        std::vector<ListSource> sources;
        for (const std::string& source : store::entitySources(project.database())) {
            if (sources.empty() || sources.back().path != pathOf(source)) {
                sources.push_back({.path = pathOf(source)});
            }
            for (const EntityList& list : store::entityLists(project.database(), source)) {
                sources.back().names << qt(list.entity.empty() ? list.name : list.entity);
                sources.back().entries += std::ssize(list.entries);
            }
            sources.back().names.removeDuplicates();
        }
        return sources;
    });
}

Result<Edited> addValueLists(const Project& project, const ValueFile& file, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        const Schema schema = store::loadSchema(database);
        PurgedTexts purged(store::purgedKeys(database));
        const std::vector<EntityList> lists =
            lookupsOf(readValues(file, schema, KeyIndex<TwinKey>(closedTwins(project)), progress), schema, purged);
        std::size_t values = 0;
        for (const EntityList& list : lists) {
            values += list.entries.size();
        }
        const QString path = file.path == u"-" ? file.path : QFileInfo(file.path).canonicalFilePath();
        const std::string slot = file.slot.empty() || lists.empty() ? std::string() : lists.front().name;

        store::Change change(database, project.person(), action);
        store::requireLead(change);
        requireNoPurgeSince(change, std::ssize(purged.keys()));
        store::replaceEntityLists(change, path.toStdString() + "\n=" + slot, lists);
        return commitIfAny(change, values);
    });
}

Result<Edited> removeLists(const Project& project, const QString& path) {
    return guarded([&] {
        const QFileInfo file(path);
        const QStringList spellings{path, file.absoluteFilePath(), file.canonicalFilePath()};
        store::Change change(project.database(), project.person(), action);
        store::requireLead(change);
        std::size_t removed = 0;
        for (const std::string& source : store::entitySources(project.database())) {
            if (spellings.contains(pathOf(source))) {
                store::replaceEntityLists(change, source, {});
                ++removed;
            }
        }
        if (removed == 0) {
            fail(Tr::tr("The project has no lists from %1.").arg(path));
        }
        return commitIfAny(change, removed);
    });
}

std::vector<QStringList> tableOf(std::span<const ListSource> sources) {
    constexpr qsizetype mostNames = 5;
    std::vector<QStringList> table{{Tr::tr("From"), Tr::tr("For"), Tr::tr("Entries")}};
    table.reserve(sources.size() + 1);
    for (const ListSource& source : sources) {
        const QString names = source.names.mid(0, mostNames).join(QStringLiteral(", "));
        table.push_back({source.path, source.names.size() > mostNames ? names + QStringLiteral(", …") : names,
                         counted(source.entries)});
    }
    return table;
}

} // namespace gleaner
