#include "core/project/import_overlaps.h"

#include "core/store/overlap_store.h"
#include "core/store/turn_store.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

using store::TurnMention;

[[noreturn]] void failAsNeeded(Revision needed, Revision needing, bool isUndo) {
    fail((isUndo ? Tr::tr("Import %2 left out the rows that import %1 had brought, and would lose them. Undo import %2 "
                          "first, and then import its files again.")
                 : Tr::tr("Import %2 left out the rows that import %1 had brought, which is undone. Redo import %1 "
                          "first, or import the files again."))
             .arg(needed)
             .arg(needing));
}

[[noreturn]] void failAsRepeated(Revision other) {
    fail(Tr::tr("Import %1 has brought the same rows, and they would count twice. Undo import %1 first, or import the "
                "files again.")
             .arg(other));
}

/// The oldest import that stands shows the turn. One that did not note where its turns are can neither hide nor lend
/// them.
void settleTurn(std::span<const TurnMention> mentions, Revision turned, bool isUndo, store::TurnRows& rows) {
    std::vector<TurnMention> standing;
    std::ranges::copy_if(mentions, std::back_inserter(standing), &TurnMention::stands);
    if (standing.empty()) {
        return;
    }
    const auto isUnplaced = [](const TurnMention& mention) { return mention.utterance == 0; };
    std::ranges::stable_partition(standing, isUnplaced);
    const TurnMention& holder = standing.front();
    for (const TurnMention& other : std::span(standing).subspan(1)) {
        if (!isUnplaced(other)) {
            rows.setInPool(other.utterance, false);
        } else if (other.revision == turned || holder.revision == turned) {
            failAsRepeated(holder.revision == turned ? other.revision : holder.revision);
        }
    }
    if (isUnplaced(holder)) {
        return;
    }
    const auto lends = [&](const TurnMention& source) { return rows.copy(source.utterance, holder.utterance); };
    if (rows.has(holder.utterance) || std::ranges::any_of(mentions, lends)) {
        rows.setInPool(holder.utterance, true);
    } else if (const auto source = std::ranges::find_if(mentions, isUnplaced); source != mentions.end()) {
        failAsNeeded(source->revision, holder.revision, isUndo);
    }
}

void settleTurns(const store::Change& change, Revision revision, bool isUndo, const Progress& progress) {
    store::StoredTurns stored(change.database());
    store::TurnRows rows(change);
    for (const std::int64_t period : store::periodsSharedBy(change.database(), revision)) {
        progress.checkCancelled();
        std::vector<TurnMention> mentions = stored.mentionsIn(period);
        std::ranges::sort(mentions, {}, [](const TurnMention& one) { return std::pair(one.hash, one.revision); });
        for (auto first = mentions.begin(); first != mentions.end();) {
            const std::span same(first,
                                 std::ranges::upper_bound(first, mentions.end(), first->hash, {}, &TurnMention::hash));
            if (same.size() > 1 && std::ranges::count(same, revision, &TurnMention::revision) > 0) {
                settleTurn(same, revision, isUndo, rows);
            }
            first += std::ssize(same);
        }
    }
    rows.finish();
}

} // namespace

void settleOverlaps(const store::Change& change, Revision revision, bool isUndo, const Progress& progress) {
    const Database& database = change.database();
    if (isUndo) {
        if (const Revision later = store::importRelyingOn(database, revision); later != 0) {
            failAsNeeded(revision, later, isUndo);
        }
    } else if (const Revision earlier = store::undoneImportUnder(database, revision); earlier != 0) {
        failAsNeeded(earlier, revision, isUndo);
    } else if (const Revision other = store::importRepeating(database, revision); other != 0) {
        failAsRepeated(other);
    }
    settleTurns(change, revision, isUndo, progress);
}

} // namespace gleaner
