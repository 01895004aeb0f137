#include "core/project/snapshot.h"

#include "core/model/random.h"
#include "core/project/people.h"
#include "core/project/places.h"
#include "core/store/batch_store.h"
#include "core/store/case_reader.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

/// While the rows are in the order of import. A generated row is accepted only as long as its sources are.
void addLineages(const Database& database, LabelledTexts& texts) {
    const store::GeneratedRows generated(database);
    const std::vector<UtteranceId>& ids = texts.utterances;
    std::set<ImportId> enrichments;
    for (std::size_t row = 0; row < ids.size() && !generated.areNone(); ++row) {
        if (generated.contain(ids[row])) {
            texts.lineages.resize(ids.size());
            texts.lineages[row].emplace();
        }
        if (generated.isOfEnrichment(ids[row])) {
            enrichments.insert(importOf(ids[row]));
        }
    }
    const auto placeOf = [&](UtteranceId id) {
        return static_cast<std::size_t>(std::ranges::lower_bound(ids, id) - ids.begin());
    };
    for (const ImportId import : enrichments) {
        store::visitDescents(database, import, [&](const store::Descent& descent) {
            const std::size_t row = placeOf(descent.utterance);
            const std::size_t source = placeOf(descent.source);
            if (row == ids.size() || ids[row] != descent.utterance || source == ids.size()) {
                return;
            }
            if (Lineage& lineage = texts.lineages[row]) {
                lineage->push_back(texts.twins[source]);
            }
        });
    }
}

std::vector<PoolImport> cachedAs(std::span<const store::Import> imports) {
    std::vector<PoolImport> cached;
    cached.reserve(imports.size() + 1);
    for (const store::Import& import : imports) {
        cached.push_back({.id = import.id, .uuid = import.uuid, .rows = import.poolRows});
    }
    return cached;
}

} // namespace

void LabelledTexts::keep(std::span<const std::uint32_t> rows) {
    LabelledTexts kept;
    kept.examples.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        kept.examples.push_back(std::move(examples[row]));
        kept.twins.push_back(twins[row]);
        kept.utterances.push_back(utterances[row]);
        if (!lineages.empty()) {
            kept.lineages.push_back(std::move(lineages[row]));
        }
    }
    *this = std::move(kept);
}

LabelledTexts LabelledTexts::withoutGenerated() && {
    if (!lineages.empty()) {
        std::vector<std::uint32_t> real = firstNumbers(examples.size());
        std::erase_if(real, [&](std::uint32_t row) { return isGenerated(row); });
        lineages.clear();
        keep(real);
    }
    return std::move(*this);
}

PoolParts poolPartsOf(const Project& project) {
    return {.imports = store::poolImports(project.database()),
            .returned = store::returnedUtterances(project.database())};
}

Pool loadPool(const Project& project, const PoolParts& parts, Progress& progress) {
    if (project.isOnServer()) {
        store::requireLead(project.database(), userOf(project).id);
    }
    std::vector<PoolImport> imports = cachedAs(parts.imports);
    if (!parts.returned.empty()) {
        std::string identity = store::importUuids(project.database());
        for (const UtteranceId utterance : parts.returned) {
            identity.append(std::to_string(utterance)).push_back(' ');
        }
        imports.push_back({.id = Pool::returnedImport, .uuid = identity, .rows = std::ssize(parts.returned)});
    }
    const auto readTexts = [&](ImportId import, std::uint32_t fromOrdinal, TextBlock& block) {
        if (import == Pool::returnedImport) {
            for (std::uint32_t place = fromOrdinal; place < parts.returned.size() && !block.isFull(); ++place) {
                block.add(place, store::textOf(project.database(), parts.returned[place]));
            }
            return;
        }
        store::visitPoolRows(project.database(), import, fromOrdinal, [&](const store::Utterance& row) {
            block.add(static_cast<std::uint32_t>(row.id), row.text);
            return !block.isFull();
        });
    };
    Pool pool = cacheOf(project).load(imports, readTexts, progress);
    pool.setReturned(parts.returned);
    return pool;
}

void removeStaleCache(const Project& project) {
    cacheOf(project).clear(cachedAs(store::poolImports(project.database())));
}

std::vector<TwinKey> closedTwins(const Project& project) {
    std::vector<TwinKey> twins = store::realAcceptedTwins(project.database());
    std::ranges::copy(store::pickedTwins(project.database()), std::back_inserter(twins));
    std::ranges::copy(store::deletedTwins(project.database()), std::back_inserter(twins));
    std::ranges::copy(store::undecidedTwins(project.database()), std::back_inserter(twins));
    return twins;
}

AcceptedRows loadAccepted(const Project& project, const Progress& progress) {
    AcceptedRows rows;
    std::vector<std::int64_t> revisions;
    store::visitAccepted(project.database(), [&](AcceptedLabel& accepted, const store::Utterance& utterance) {
        progress.checkCancelled();
        LabelledTexts& texts = accepted.role == Role::test ? rows.test : rows.training;
        texts.examples.push_back({.text = std::string(utterance.text), .label = std::move(accepted.label)});
        texts.twins.push_back(accepted.twin);
        texts.utterances.push_back(accepted.utterance);
        if (accepted.role != Role::test) {
            revisions.push_back(accepted.revision);
        }
    });
    addLineages(project.database(), rows.training);
    if (!std::ranges::is_sorted(revisions)) {
        std::vector<std::uint32_t> order = firstNumbers(revisions.size());
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return revisions[index]; });
        rows.training.keep(order);
    }
    return rows;
}

void requireLabels(const TrainingSet& training) {
    if (!training.hasLabels()) {
        fail(Tr::tr("There are no labels to train on. Import or tag some first."));
    }
}

} // namespace gleaner
