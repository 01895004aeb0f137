#include "core/project/row_edits.h"

#include "core/formats/row_check.h"
#include "core/project/conflicts.h"
#include "core/project/people.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/enrichment_store.h"
#include "core/store/flag_store.h"
#include "core/store/format.h"
#include "core/store/listing_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <set>

namespace gleaner {
namespace {

/// What to say of a row, or nothing to leave it alone.
using Said = std::optional<Answer>;

Said saying(Verdict verdict, Role role = Role::train, Label label = {}) {
    return Answer{.kind = AnswerKind::decision, .verdict = verdict, .role = role, .label = std::move(label)};
}

/// `decide` gets each row's standing, and what a new label of it would be for.
Edited answerEach(store::Change& change, Rows rows, const std::function<Said(const Standing&, Role)>& decide,
                  Revision seenAt, Progress& progress) {
    requireFew(rows.size());
    store::Projection projection(change.database());
    const std::string uuid = store::newUuid();
    std::vector<UtteranceId> changed;
    const Chunks chunks{.total = rows.size(), .size = 4096};
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
        progress.advance(static_cast<double>(chunk) / static_cast<double>(chunks.count()));
        std::vector<store::StoredAnnotation> answers;
        const auto answer = [&](UtteranceId row) {
            const Dossier dossier = projection.dossierOf(row);
            const Standing standing = caseOf(dossier, projection.rules()).standing;
            if (Said said = decide(standing, projection.labelRoleOf(row, standing))) {
                if (seenAt != 0 && standing.revision > seenAt) {
                    failAsConflict(Tr::tr("Some of these rows have been changed meanwhile. “%1” is now %2.")
                                       .arg(qt(dossier.text).left(100),
                                            inWords(standing.asAnswer().value_or(*saying(Verdict::returned)),
                                                    dossier.text, projection.schema())));
                }
                answers.push_back({.uuid = uuid + '/' + std::to_string(changed.size()),
                                   .utterance = changed.emplace_back(row),
                                   .answer = std::move(*said)});
            }
        };
        change.database().readEach(rows.first(chunks.end(chunk)).subspan(chunks.begin(chunk)), answer,
                                   [&](UtteranceId row) {
                                       projection.rehearse(row);
                                       projection.labelRoleOf(row, {});
                                   });
        store::addAnnotations(change, answers);
    }
    projection.update(changed, progress);
    return commitIfAny(change, changed.size());
}

Said moved(const Standing& standing, Role role) {
    if (standing.verdict == Verdict::deleted || (standing.role == role && role != Role::pool)) {
        return {}; // A row that is in the pool may still have to leave its batch.
    }
    if (role == Role::pool) {
        return saying(Verdict::returned);
    }
    if (role == Role::negatives) {
        return saying(standing.verdict == Verdict::junk ? Verdict::junk : Verdict::unsupported);
    }
    if (role == Role::test && standing.role == Role::negatives) {
        return saying(standing.verdict.value_or(Verdict::unsupported), role);
    }
    return standing.verdict == Verdict::labelled ? saying(Verdict::labelled, role, standing.label) : Said();
}

/// Nobody said a generated row, so it is neither a test row nor traffic.
std::vector<UtteranceId> fitFor(Role role, Rows rows, const Database& database) {
    const store::GeneratedRows generated(database, rows);
    std::vector<UtteranceId> fit;
    std::ranges::copy_if(rows, std::back_inserter(fit), [&](UtteranceId row) {
        return (role != Role::test && role != Role::pool) || !generated.contain(row);
    });
    return fit;
}

} // namespace

void requireFew(std::size_t rows) {
    constexpr std::size_t most = 2'000'000;
    if (rows > most) {
        fail(Tr::tr("One edit can take %L1 rows, and this one has %L2.").arg(most).arg(rows));
    }
}

Edited commitIfAny(store::Change& change, std::size_t rows) {
    if (rows == 0) {
        return {};
    }
    change.commit();
    return {.revision = change.revision(), .rows = static_cast<std::int64_t>(rows)};
}

Result<Edited> relabelRows(const Project& project, Rows rows, Meaning intent, Progress& progress, Revision seenAt) {
    return guarded([&] {
        const QString fault = tidyAndCheckName(intent.domain) + tidyAndCheckName(intent.intent);
        if (!fault.isEmpty() || intent.domain.empty() || intent.intent.empty()) {
            fail(fault.isEmpty() ? Tr::tr("Name an intent and its domain.")
                                 : Tr::tr("Cannot save this: %1.").arg(fault));
        }
        store::Change change(project.database(), project.person(), "relabel");
        store::SchemaWriter schema(project.database());
        const Label wanted = schema.label({.domain = intent.domain, .intent = intent.intent});
        schema.publish(change);
        const auto decide = [&](const Standing& standing, Role role) {
            if (standing.label.intent == wanted.intent || standing.verdict == Verdict::deleted) {
                return Said();
            }
            return saying(Verdict::labelled, role, {wanted.domain, wanted.intent, standing.label.slots});
        };
        return answerEach(change, rows, decide, seenAt, progress);
    });
}

Result<Edited> moveRows(const Project& project, Rows rows, Role role, Progress& progress, Revision seenAt) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "move");
        const std::vector<UtteranceId> movable = fitFor(role, rows, project.database());
        return answerEach(
            change, movable, [&](const Standing& standing, Role) { return moved(standing, role); }, seenAt, progress);
    });
}

Result<Edited> deleteRows(const Project& project, Rows rows, Progress& progress, Revision seenAt) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "delete");
        const auto decide = [](const Standing& standing, Role) {
            return standing.verdict == Verdict::deleted ? Said() : saying(Verdict::deleted);
        };
        return answerEach(change, rows, decide, seenAt, progress);
    });
}

Result<Edited> restoreRows(const Project& project, Rows rows, Progress& progress, Revision seenAt) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "restore");
        const auto decide = [](const Standing& standing, Role) {
            return standing.verdict == Verdict::deleted ? saying(Verdict::restored) : Said();
        };
        return answerEach(change, rows, decide, seenAt, progress);
    });
}

Result<Edited> flagRows(const Project& project, Rows rows, const std::optional<std::string>& comment) {
    return guarded([&] {
        requireFew(rows.size());
        store::Change change(project.database(), project.person(), "flag");
        std::vector<UtteranceId> changed;
        const bool takesAllDown = !comment && userOf(project).isLead;
        const auto compare = [&](UtteranceId row) {
            const std::vector<store::RaisedFlag> flags = store::flagsOn(project.database(), row);
            const auto own = std::ranges::find(flags, change.person(), &store::RaisedFlag::person);
            if (takesAllDown ? !flags.empty()
                             : (own != flags.end() ? std::optional(own->comment) : std::nullopt) != comment) {
                changed.push_back(row);
            }
        };
        project.database().readEach(rows, compare, [&](UtteranceId row) { store::flagsOn(project.database(), row); });
        takesAllDown ? store::answerFlags(change, changed, {})
                     : store::addFlags(change, changed, change.person(), comment);
        return commitIfAny(change, changed.size());
    });
}

Result<Edited> sendToBatch(const Project& project, Rows rows, BatchMode mode, Progress& progress) {
    return guarded([&] {
        requireFew(rows.size());
        store::Change change(project.database(), project.person(), "send");
        BatchContents contents{.batch = {.facts = {.approach = Approach::byHand}, .mode = mode}};
        std::set<std::string> domains;
        for (const ListedRow& listed :
             store::loadRows(project.database(), fitFor(mode.role, rows, project.database()))) {
            if (listed.status != RowStatus::deleted && !listed.isWaiting) {
                contents.items.push_back({.utterance = listed.utterance, .twin = twinKeyOf(listed.row.text)});
                domains.insert(listed.row.meaning.domain);
            }
        }
        progress.checkCancelled();
        domains.erase(std::string());
        // A blind batch does not name the domain that its rows have now.
        const bool hasDomain = domains.size() == 1 && !mode.isBlind;
        const DomainId domain =
            hasDomain ? SchemaNames(store::loadSchema(project.database())).domain(*domains.begin()) : noId;
        const BatchId batch = store::addBatch(change, contents, domain, {});
        change.setSubject(batch);
        Edited edited = commitIfAny(change, contents.items.size());
        edited.batch = edited.rows > 0 ? batch : 0;
        return edited;
    });
}

} // namespace gleaner
