#include "core/store/entity_list_store.h"

namespace gleaner::store {

namespace {

constexpr const char* standingOrigins = "SELECT max(id) FROM entity_origin WHERE (?1 IS NULL OR source = ?1) "
                                        "AND revision NOT IN (SELECT revision FROM undone) GROUP BY source";

std::vector<EntityList> listsOf(const Database& database, const std::string& origins, const auto& value) {
    std::vector<EntityList> lists;
    Statement row = database.query("SELECT l.id, kind, name, entity, language, entry FROM entity_list l "
                                   "JOIN entity_entry e ON e.list = l.id WHERE l.origin IN (" +
                                       origins + ") ORDER BY l.id, place",
                                   value);
    for (std::int64_t id = 0; row.next();) {
        if (std::exchange(id, row.integer(0)) != row.integer(0)) {
            lists.push_back({.kind = row.integer<EntityList::Kind>(1),
                             .name = std::string(row.text(2)),
                             .entity = std::string(row.text(3)),
                             .language = std::string(row.text(4))});
        }
        lists.back().entries.emplace_back(row.text(5));
    }
    return lists;
}

} // namespace

std::vector<EntityList> entityLists(const Database& database, std::optional<std::string_view> source) {
    return listsOf(database, standingOrigins, source);
}

void freezeEntityLists(const Change& change, std::int64_t snapshot) {
    change.database().run(std::string("INSERT INTO snapshot_origin SELECT ?2, id FROM entity_origin WHERE id IN (") +
                              standingOrigins + ')',
                          std::optional<std::string_view>(), snapshot);
}

std::vector<EntityList> frozenEntityLists(const Database& database, std::int64_t snapshot) {
    return listsOf(database, "SELECT origin FROM snapshot_origin WHERE snapshot = ?", snapshot);
}

std::vector<std::string> entitySources(const Database& database) {
    std::vector<std::string> sources;
    for (Statement row = database.query(
             "SELECT source FROM entity_origin WHERE id IN (SELECT origin FROM entity_list) AND id IN (SELECT max(id) "
             "FROM entity_origin WHERE revision NOT IN (SELECT revision FROM undone) GROUP BY source) ORDER BY source");
         row.next();) {
        sources.emplace_back(row.text(0));
    }
    return sources;
}

void replaceEntityLists(const Change& change, std::string_view source, std::span<const EntityList> lists) {
    const Database& database = change.database();
    const std::int64_t origin = database.integer(
        "INSERT INTO entity_origin (revision, source) VALUES (?, ?) RETURNING id", change.revision(), source);
    Statement addList(database,
                      "INSERT INTO entity_list (id, origin, kind, name, entity, language) VALUES (?, ?, ?, ?, ?, ?)");
    Statement addEntry(database, "INSERT INTO entity_entry (list, place, entry) VALUES (?, ?, ?)");
    for (std::int64_t id = database.integer("SELECT max(id) FROM entity_list"); const EntityList& list : lists) {
        addList.bind(++id, origin, list.kind, list.name, list.entity, list.language).run();
        for (std::int64_t place = 0; const std::string& entry : list.entries) {
            addEntry.bind(id, place++, entry).run();
        }
    }
}

void eraseEntries(const Change& change, const std::function<bool(std::string_view)>& isToGo) {
    const Database& database = change.database();
    std::vector<std::pair<std::int64_t, std::int64_t>> entries;
    std::set<std::int64_t> lists;
    for (Statement row =
             database.query("SELECT list, place, entry, kind, name FROM entity_entry JOIN entity_list ON id = list");
         row.next();) {
        const bool isNamedSo = row.integer<EntityList::Kind>(3) == EntityList::Kind::synonym && isToGo(row.text(4));
        if (isNamedSo) {
            lists.insert(row.integer(0));
        }
        if (isNamedSo || isToGo(row.text(2))) {
            entries.emplace_back(row.integer(0), row.integer(1));
        }
    }
    for (const auto& [list, place] : entries) {
        database.run("DELETE FROM entity_entry WHERE list = ? AND place = ?", list, place);
    }
    for (const std::int64_t list : lists) {
        database.run("DELETE FROM entity_list WHERE id = ?", list);
    }
}

} // namespace gleaner::store
