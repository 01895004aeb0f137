#include "core/project/schema_edits.h"

#include "core/formats/input_limits.h"
#include "core/formats/row_check.h"
#include "core/project/conflicts.h"
#include "core/project/pending_import.h"
#include "core/project/schema_rules.h"
#include "core/store/batch_store.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_store.h"
#include "core/store/name_store.h"
#include "core/store/person_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

using Plan = std::map<NameId, store::NameState>;

store::NameState stateOf(const Schema& schema, NameId name) {
    const Schema::Entry* entry = schema.find(name);
    if (entry == nullptr) {
        fail(Tr::tr("That name has been merged or deleted meanwhile."));
    }
    return {.name = entry->name, .domain = entry->domain, .notes = entry->notes};
}

std::string checkedName(std::string name) {
    return requiredName(std::move(name), Tr::tr("Type a name."));
}

/// The intents go with a deleted domain. From a merged one they move, or merge with their namesakes.
void planIntentsOf(DomainId domain, DomainId successor, const Schema& schema, Plan& plan) {
    const SchemaNames ids(schema);
    for (const auto& [id, intent] : schema.intents) {
        if (intent.domain == domain) {
            store::NameState& state = plan[{NameKind::intent, id}] = stateOf(schema, {NameKind::intent, id});
            state.successor = ids.intent(successor, intent.name);
            state.isRemoved = successor == noId || state.successor != noId;
            state.domain = state.isRemoved ? domain : successor;
        }
    }
}

/// A name that takes in another gains its guideline, and its colour and hotkey where it has none.
void inheritNotes(const Schema& schema, Plan& plan) {
    for (const auto& [name, merged] : Plan(plan)) {
        if (const NameId heir{name.kind, merged.successor}; heir.id != noId && merged.notes != NameNotes()) {
            NameNotes& notes = (plan[heir] = stateOf(schema, heir)).notes;
            if (!merged.notes.guideline.empty() && notes.guideline != merged.notes.guideline) {
                notes.guideline.append(notes.guideline.empty() ? "" : "\n\n").append(merged.notes.guideline);
            }
            notes.colour = notes.colour.empty() ? merged.notes.colour : notes.colour;
            notes.hotkey = notes.hotkey.empty() ? merged.notes.hotkey : notes.hotkey;
        }
    }
}

Plan planOf(const SchemaEdit& edit, const Schema& schema) {
    Plan plan;
    store::NameState& state = plan[edit.name] = stateOf(schema, edit.name);
    if (!edit.seenName.empty() && edit.seenName != state.name) {
        failAsConflict(Tr::tr("“%1” has been renamed meanwhile, to “%2”.").arg(qt(edit.seenName), qt(state.name)));
    }
    if (edit.kind == SchemaEdit::rename) {
        state.name = checkedName(edit.newName);
        return plan;
    }
    if (edit.kind != SchemaEdit::remove) {
        const NameId target{edit.kind == SchemaEdit::move ? NameKind::domain : edit.name.kind, edit.target};
        if (schema.find(target) == nullptr || target == edit.name ||
            (edit.kind == SchemaEdit::move && (edit.name.kind != NameKind::intent || target.id == state.domain))) {
            fail(Tr::tr("Choose where it is to go."));
        }
    }
    if (edit.kind == SchemaEdit::move) {
        state.domain = edit.target;
        return plan;
    }
    state.isRemoved = true;
    state.successor = edit.kind == SchemaEdit::merge ? edit.target : noId;
    if (edit.name.kind == NameKind::domain) {
        planIntentsOf(edit.name.id, state.successor, schema, plan);
    }
    inheritNotes(schema, plan);
    return plan;
}

Schema after(const Plan& plan, Schema schema) {
    for (const auto& [name, state] : plan) {
        Schema::Entry& entry = schema.entries(name.kind).at(name.id);
        entry.name = state.name;
        entry.domain = state.domain;
        if (state.isRemoved) {
            schema.entries(name.kind).erase(name.id);
        }
        if (state.successor != noId) {
            schema.successors[name] = state.successor;
        }
    }
    requireSound(schema);
    return schema;
}

void count(const AcceptedLabel& row, NameUsage& usage) {
    ++(row.role == Role::test ? usage.test : usage.train);
}

} // namespace

Result<std::map<NameId, NameUsage>> usageOf(const Project& project, Progress& progress) {
    return guarded([&] {
        std::map<NameId, NameUsage> usage;
        store::visitAcceptedLabels(project.database(), [&](const AcceptedLabel& row) {
            progress.checkCancelled();
            for (const NameId name : namesIn(row.label)) {
                count(row, usage[name]);
            }
        });
        return usage;
    });
}

Result<Edited> addName(const Project& project, NameKind kind, std::string name, DomainId domain) {
    return guarded([&] {
        name = checkedName(std::move(name));
        store::Change change(project.database(), project.person(), "add name");
        Schema schema = store::loadSchema(project.database());
        if (kind == NameKind::intent && !schema.domains.contains(domain)) {
            fail(Tr::tr("Name an intent and its domain."));
        }
        schema.entries(kind)[noId] = {.name = name, .domain = kind == NameKind::intent ? domain : noId};
        requireSound(schema);
        store::SchemaWriter writer(project.database());
        if (kind == NameKind::domain) {
            writer.domain(name);
        } else {
            kind == NameKind::intent ? writer.intent(domain, name) : writer.slot(domain, name);
        }
        writer.publish(change);
        change.commit();
        return Edited{.revision = change.revision()};
    });
}

Result<Edited> setNotes(const Project& project, NameId name, const NameNotes& notes,
                        const std::optional<NameNotes>& seen) {
    return guarded([&] {
        if (countCodePoints(notes.guideline) > limits::textCharacters) {
            fail(Tr::tr("A guideline can have %L1 characters.").arg(limits::textCharacters));
        }
        store::Change change(project.database(), project.person(), "notes");
        store::NameState state = stateOf(store::loadSchema(project.database()), name);
        for (const auto part : {&NameNotes::guideline, &NameNotes::colour, &NameNotes::hotkey}) {
            std::string& stored = state.notes.*part;
            if (seen && notes.*part == *seen.*part) {
                continue;
            }
            if (seen && stored != *seen.*part && stored != notes.*part) {
                failAsConflict(
                    Tr::tr("That note on “%1” has been changed meanwhile, to “%2”.").arg(qt(state.name), qt(stored)));
            }
            stored = notes.*part;
        }
        store::replaceName(change, name, state);
        change.commit();
        return Edited{.revision = change.revision()};
    });
}

Result<Impact> impactOf(const Project& project, const SchemaEdit& edit, Progress& progress) {
    return guarded([&] {
        constexpr std::size_t mostSamples = 5;
        const Transaction snapshot(project.database(), Transaction::reading);
        const Schema schema = store::loadSchema(project.database());
        const Plan plan = planOf(edit, schema);
        const Schema edited = after(plan, schema);
        Impact impact;
        for (const auto& [id, intent] : schema.intents) {
            impact.intents +=
                edit.kind != SchemaEdit::rename && edit.name == NameId{NameKind::domain, intent.domain} ? 1 : 0;
        }
        store::visitAcceptedLabels(project.database(), [&](const AcceptedLabel& row) {
            progress.checkCancelled();
            if (std::ranges::count(namesIn(row.label), edit.name) == 0) {
                return;
            }
            count(row, impact.rows);
            impact.losingLabel += edited.current(row.label).domain == noId ? 1 : 0;
            if (edit.name.kind == NameKind::slot) {
                impact.spans += std::ranges::count(row.label.spans(), edit.name.id, &SlotSpan::slot);
            }
            if (impact.samples.size() < mostSamples) {
                impact.samples.push_back(store::textOf(project.database(), row.utterance));
            }
        });
        return impact;
    });
}

Result<Edited> editSchema(const Project& project, const SchemaEdit& edit, Progress& progress) {
    return guarded([&] {
        clearDeadImports(project);
        store::Change change(project.database(), project.person(), "edit name");
        store::requireLead(change);
        requireNoImport(change.database());
        const Schema schema = store::loadSchema(project.database());
        const Plan plan = planOf(edit, schema);
        const bool movesRows = readsLabelsDifferently(schema, after(plan, schema));
        for (const auto& [name, state] : plan) {
            store::replaceName(change, name, state);
        }
        if (movesRows) {
            store::Projection(project.database()).updateSince(schema, progress);
        }
        change.commit();
        return Edited{.revision = change.revision()};
    });
}

Result<Edited> splitIntent(const Project& project, IntentId intent, std::vector<std::string> into, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        store::Change change(database, project.person(), "split", intent);
        const DomainId domain = stateOf(store::loadSchema(database), {NameKind::intent, intent}).domain;
        store::SchemaWriter writer(database);
        std::vector intents{intent};
        for (std::string& name : into) {
            intents.push_back(writer.intent(domain, checkedName(std::move(name))));
        }
        if (std::ranges::count(intents, intent) == std::ssize(intents)) {
            fail(Tr::tr("Name at least one other intent to split into."));
        }
        writer.publish(change);
        BatchContents contents{.batch = {.facts = {.approach = Approach::split}}};
        const store::GeneratedRows generated(database);
        store::visitAcceptedLabels(database, [&](const AcceptedLabel& row) {
            progress.checkCancelled();
            if (row.label.intent == intent && !generated.contain(row.utterance)) {
                contents.items.push_back({.utterance = row.utterance, .twin = row.twin});
            }
        });
        if (contents.items.empty()) {
            fail(Tr::tr("The intent has no rows to split."));
        }
        const BatchId batch = store::addBatch(change, contents, domain, intents);
        change.commit();
        return Edited{.revision = change.revision(), .rows = std::ssize(contents.items), .batch = batch};
    });
}

} // namespace gleaner
