#include "core/store/overlap_store.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <algorithm>
#include <limits>

namespace gleaner::store {
namespace {

/// Under this period, which no turn has, `turn_keys` holds the id of an import that another relies on.
constexpr std::int64_t reliancePeriod = std::numeric_limits<std::int64_t>::min();

/// The first of the other imports that fits. If the revision is no import, there are no others.
Revision firstOther(const Database& database, Revision import, const std::string& among,
                    const std::function<bool(Revision)>& fits) {
    const std::vector<Revision> others = database.integers(
        "SELECT revision FROM " + among + " WHERE revision <> ?1 AND ?1 IN (SELECT revision FROM import) ORDER BY 1",
        import);
    const auto found = std::ranges::find_if(others, fits);
    return found != others.end() ? *found : 0;
}

bool stoodAt(const Database& database, Revision earlier, Revision later) {
    return database.integer("SELECT action = 'undo' FROM history WHERE id > ?1 AND id < ?2 AND subject = ?1 "
                            "AND action IN ('undo', 'redo') ORDER BY id DESC LIMIT 1",
                            earlier, later) == 0;
}

bool reliesOn(const Database& database, Revision later, Revision earlier) {
    return earlier < later &&
           database.integer("SELECT EXISTS (SELECT 1 FROM turn_keys WHERE period = ?3 AND import = l.id AND keys = "
                            "CAST(e.id AS TEXT)) "
                            "OR EXISTS (SELECT 1 FROM bot_import a JOIN bot_import b USING (bot) "
                            "WHERE a.revision = ?1 AND b.revision = ?2) "
                            "OR EXISTS (SELECT 1 FROM bot_example CROSS JOIN imported_label USING (utterance) "
                            "WHERE utterance >= e.id << 32 AND utterance < (e.id + 1) << 32 AND revision = ?2) "
                            "FROM import e, import l WHERE e.revision = ?1 AND l.revision = ?2",
                            earlier, later, reliancePeriod) != 0 &&
           stoodAt(database, earlier, later);
}

bool shareRows(const Database& database, Revision first, Revision second) {
    const auto rowsOf = [](const char* revision) {
        return std::string("SELECT u.role, text, coalesce(metadata, '') FROM import i CROSS JOIN imported_label "
                           "ON utterance BETWEEN i.id << 32 AND ((i.id + 1) << 32) - 1 "
                           "CROSS JOIN utterance u ON u.id = utterance WHERE revision = ")
            .append(revision);
    };
    return database.integer("SELECT EXISTS (SELECT 1 FROM bot_import a JOIN bot_import b USING (path) "
                            "WHERE a.revision = ?1 AND b.revision = ?2) OR EXISTS (" +
                                rowsOf("?1") + " INTERSECT " + rowsOf("?2") + ")",
                            first, second) != 0;
}

} // namespace

void noteReliance(const Change& change, ImportId import, const std::set<ImportId>& earlier) {
    const Database& database = change.database();
    for (const ImportId other : earlier) {
        if (database.integer("SELECT 1 FROM undone_import WHERE id = ?", other) != 0) {
            fail(Tr::tr("An earlier import was undone while this one ran. Try again."));
        }
        database.run("INSERT INTO turn_keys VALUES (?, ?, ?)", import, reliancePeriod, std::to_string(other));
    }
}

Revision importRelyingOn(const Database& database, Revision import) {
    return firstOther(database, import, "live_import",
                      [&](Revision other) { return reliesOn(database, other, import); });
}

Revision undoneImportUnder(const Database& database, Revision import) {
    return firstOther(database, import, "undone_import",
                      [&](Revision other) { return reliesOn(database, import, other); });
}

Revision importRepeating(const Database& database, Revision import) {
    return firstOther(database, import, "live_import", [&](Revision other) {
        return !stoodAt(database, std::min(import, other), std::max(import, other)) &&
               shareRows(database, import, other);
    });
}

} // namespace gleaner::store
