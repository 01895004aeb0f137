#include "core/project/work_entries.h"

#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

QStringList namesMadeBy(const store::Change& change) {
    const Schema schema = store::loadSchema(change.database());
    QStringList names;
    for (const NameKind kind : {NameKind::intent, NameKind::slot}) {
        for (const auto& [id, entry] : schema.entries(kind)) {
            if (entry.created == change.revision()) {
                names << qt(kind == NameKind::intent ? schema.domains.at(entry.domain).name + '/' + entry.name
                                                     : entry.name);
            }
        }
    }
    return names;
}

} // namespace

std::vector<WorkEntry> entriesOf(const store::Change& change, const std::deque<IncomingWork>& work,
                                 const RowFinder& finder, ImportReport& report) {
    const Database& database = change.database();
    std::vector<WorkEntry> entries;
    std::unordered_map<TwinKey, PersonId> people = store::peopleByName(database);
    store::SchemaWriter annotated(database);
    for (const IncomingWork& one : work) {
        PersonId& person = people[twinKeyOf(one.person)];
        person = person != 0 ? person : store::insertPerson(database, one.person, store::IfNew::annotator);
        const std::vector<RowFinder::Place> places = finder.placesOf(one);
        for (const RowFinder::Place& place : places) {
            entries.push_back({.place = place,
                               .work = &one,
                               .person = person,
                               .label = one.isToJudge ? Label() : annotated.label(one.row.meaning)});
        }
        if (places.empty()) {
            report.leftOut.add(one.because(Tr::tr("the project does not have this text")));
        }
    }
    annotated.publish(change);
    report.newNames = namesMadeBy(change);
    store::SchemaWriter judged(database);
    for (WorkEntry& entry : entries) {
        if (entry.work->isToJudge) {
            entry.label = judged.label(entry.work->row.meaning);
        }
    }
    store::dropUnpublishedNames(database);
    std::ranges::stable_sort(entries, {}, [&](const WorkEntry& entry) {
        return std::pair(entry.place.row, entry.work->at != 0 ? entry.work->at : change.time());
    });
    return entries;
}

} // namespace gleaner
