#include "tests/support/team.h"

namespace gleaner::test {

Team::Team(const Policy& policy, const Texts& pool, const std::vector<Row>& labels) : m_labels(labels.size()) {
    if (!labels.empty()) {
        add(Role::train, labels);
    }
    std::vector<Row> rows;
    std::ranges::transform(pool, std::back_inserter(rows), [](const std::string& text) {
        return Row{.text = text, .metadata = R"({"caller": "4711"})"};
    });
    add(Role::pool, rows);
    for (const char* name : {"ann", "bo", "cy", "dee"}) {
        must(addPerson(project(), name, false));
    }
    std::vector<UtteranceId> open;
    std::ranges::transform(listed({.statuses = {RowStatus::open}}), std::back_inserter(open), &ListedRow::utterance);
    send(open, policy);
}

PersonId Team::idOf(const std::string& person) const {
    return must(personCalled(project(), person)).id;
}

Revision Team::setPolicy(const Policy& policy) {
    return must(gleaner::setPolicy(project(), batchId, policy, progress)).revision;
}

void Team::send(std::span<const UtteranceId> rows, const Policy& policy) {
    batchId = must(sendToBatch(project(), rows, {}, progress)).batch;
    if (policy != Policy()) {
        setPolicy(policy);
    }
}

std::vector<BatchItem> Team::itemsFor(const std::string& person) const {
    return must(openBatch(as(person), batchId)).items;
}

Texts Team::openFor(const std::string& person) const {
    Texts texts;
    for (const BatchItem& item : itemsFor(person)) {
        if (!item.isDone()) {
            texts.push_back(item.text);
        }
    }
    return texts;
}

BatchItem Team::itemFor(const std::string& person, std::string_view text) const {
    const std::vector<BatchItem> items = itemsFor(person);
    return items.at(text.empty() ? 0 : std::ranges::find(items, text, &BatchItem::text) - items.begin());
}

Revision Team::annotate(const std::string& person, const Annotation& annotation, std::string_view text) {
    return must(gleaner::annotate(as(person), {.id = newAnnotationId(),
                                               .utterance = itemFor(person, text).utterance,
                                               .annotation = annotation,
                                               .next = {.batch = batchId}}));
}

Revision Team::annotate(const std::string& person, const Meaning& meaning, std::string_view text) {
    return annotate(person, Annotation{.meaning = meaning}, text);
}

Revision Team::judge(const std::string& person, Judgment judgment, std::string_view text) {
    const BatchItem item = itemFor(person, text);
    return must(gleaner::judge(as(person), {.id = newAnnotationId(),
                                            .utterance = item.utterance,
                                            .candidate = must(item.candidate).id,
                                            .judgment = judgment,
                                            .next = {.batch = batchId}}));
}

std::optional<Meaning> Team::accepted() {
    const std::vector<Row> rows = exported(ExportPart::train);
    return rows.size() > m_labels ? std::optional(rows.back().meaning) : std::nullopt;
}

Meaning alarmAt(int start, int end) {
    return {"clock", "alarm", {{span(start, end, "time")}}};
}

Meaning timerAt(int start, int end) {
    return {"clock", "timer", {{span(start, end, "time")}}};
}

} // namespace gleaner::test
