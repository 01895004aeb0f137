#include "tests/support/rounds.h"

#include "core/project/tagging.h"
#include "tests/support/samples.h"

namespace gleaner::test {

NewDomain::NewDomain(bool hasTestRows) {
    add(Role::train, inDomain(syntheticTraffic(50), "cinema", false));
    add(Role::train, synthetic("cinema", 6));
    if (hasTestRows) {
        add(Role::test, inDomain(syntheticTraffic(20, 3), "cinema", false));
        add(Role::test, synthetic("cinema", 150, 3));
    }
    std::vector<Row> pool = syntheticTraffic(300, 2);
    for (const Row& row : pool) {
        truths[row.text] = row.meaning;
    }
    std::ranges::copy(synthetic("noise", 150), std::back_inserter(pool));
    add(Role::pool, unlabelled(pool));
}

void NewDomain::tag(BatchId id, std::size_t rows) {
    const std::vector<BatchItem> items = must(openBatch(project(), id)).items;
    for (const BatchItem& item : std::span(items).first(std::min(rows, items.size()))) {
        const Meaning& truth = truths[item.text];
        must(annotate(
            project(),
            {.id = newAnnotationId(),
             .utterance = item.utterance,
             .annotation = {.verdict = truth.isLabelled() ? Verdict::labelled : Verdict::unsupported, .meaning = truth},
             .next = {.batch = id, .place = -1},
             .milliseconds = 10'000}));
    }
}

BatchId NewDomain::round(std::int64_t size) {
    const BatchId id = batch({.domain = "cinema"}, size).batch.id;
    tag(id);
    return id;
}

} // namespace gleaner::test
