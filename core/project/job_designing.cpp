#include "core/project/job_designing.h"

#include "core/formats/span_text.h"
#include "core/store/enrichment_store.h"
#include "core/store/format.h"
#include "core/store/job_store.h"
#include "core/store/label_store.h"
#include "core/store/schema_store.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

/// The values of one slot in one intent's rows, by how often they occur.
using ValueCounts = std::unordered_map<std::string, std::int64_t>;

/// A value that only a row or two have may be somebody's name or number, and workers will see these.
std::vector<std::string> commonValues(const ValueCounts& counts) {
    constexpr std::int64_t fewestRows = 3;
    constexpr std::size_t mostValues = 20;
    std::vector<std::pair<std::int64_t, std::string>> ranked;
    for (const auto& [value, rows] : counts) {
        if (rows >= fewestRows) {
            ranked.emplace_back(-rows, value);
        }
    }
    std::ranges::sort(ranked);
    std::vector<std::string> values(std::min(mostValues, ranked.size()));
    std::ranges::transform(std::span(ranked).first(values.size()), values.begin(),
                           [](const auto& entry) { return entry.second; });
    return values;
}

IntentDesign designOf(const Schema& schema, const Schema::Entry& intent, const std::map<SlotId, ValueCounts>& values) {
    IntentDesign design{.name = intent.name};
    for (const SlotId slot : schema.domains.at(intent.domain).slots) {
        const auto counts = values.find(slot);
        const auto used = std::ranges::count_if(design.parameters, &Parameter::isUsed);
        design.parameters.push_back(
            {.name = schema.slots.at(slot).name,
             .values = counts != values.end() ? commonValues(counts->second) : std::vector<std::string>(),
             .isUsed = counts != values.end() && used < IntentDesign::mostParameters});
    }
    std::ranges::stable_partition(design.parameters, &Parameter::isUsed);
    return design;
}

} // namespace

const EarlierPhrasings* DomainKnowledge::earlierOf(const IntentDesign& intent) const {
    const auto found = earlier.find(twinKeyOf(intent.name));
    return found != earlier.end() ? &found->second : nullptr;
}

DomainKnowledge loadKnowledge(const Database& database, const std::string& domain, const Progress& progress) {
    DomainKnowledge knowledge{.language = store::language(database)};
    const Schema schema = store::loadSchema(database);
    const DomainId wanted = SchemaNames(schema).domain(domain);
    if (wanted == noId) {
        return knowledge;
    }
    std::map<IntentId, EarlierPhrasings> earlier;
    std::map<IntentId, std::map<SlotId, ValueCounts>> values;
    std::set<ImportId> ofJobs;
    store::visitPhrasings(database, std::nullopt, [&](const store::StoredPhrasing& phrasing) {
        ofJobs.insert(importOf(phrasing.utterance));
        if (const Label label = schema.current(phrasing.label); label.domain == wanted) {
            earlier[label.intent].add(maskedForm({.text = phrasing.text, .meaning = schema.named(label)}));
        }
    });
    const store::GeneratedRows generated(database);
    store::visitAccepted(database, [&](const AcceptedLabel& accepted, const store::Utterance& utterance) {
        progress.checkCancelled();
        const Label& label = accepted.label;
        if (accepted.role != Role::train || label.domain != wanted || label.intent == noId ||
            generated.contain(utterance.id)) {
            return;
        }
        const Row row{.text = std::string(utterance.text), .meaning = schema.named(label)};
        knowledge.coverage.add(row.meaning);
        if (!ofJobs.contains(importOf(utterance.id))) {
            earlier[label.intent].add(maskedForm(row));
        }
        for (const SlotSpan& span : label.spans()) {
            ++values[label.intent][span.slot][std::string(textOf(row.text, span.start, span.end))];
        }
    });
    for (const auto& [id, intent] : schema.intents) {
        if (intent.domain == wanted) {
            knowledge.intents.push_back(designOf(schema, intent, values[id]));
            knowledge.earlier[twinKeyOf(intent.name)] = std::move(earlier[id]);
        }
    }
    return knowledge;
}

Result<DomainKnowledge> knowledgeOf(const Project& project, const std::string& domain, Progress& progress) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        return loadKnowledge(project.database(), domain, progress);
    });
}

} // namespace gleaner
