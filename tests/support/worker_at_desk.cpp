#include "tests/support/worker_at_desk.h"

#include "tests/support/sandbox.h"

namespace gleaner::test {

WorkerAtDesk::WorkerAtDesk(Project project, BatchId batch)
    : m_project(std::move(project)), m_contents(must(openBatch(m_project, batch))) {
    m_project.setPatience(Patience::brief);
    tuneForTagging(m_project);
}

std::string WorkerAtDesk::holds() const {
    return m_place >= 0 ? m_contents.items.at(m_place).text : std::string();
}

bool WorkerAtDesk::hasOpenItems() const {
    return !std::ranges::all_of(m_contents.items, &BatchItem::isDone);
}

Result<void> WorkerAtDesk::take() {
    m_place = -1;
    return takeNext(m_project, wishes()).map([this](const Deal& deal) { follow(deal); });
}

Result<void> WorkerAtDesk::answer(const Meaning& meaning) {
    BatchItem& item = m_contents.items.at(m_place);
    const AnnotationRequest request{.id = m_answer,
                                    .utterance = item.utterance,
                                    .annotation = {.meaning = meaning},
                                    .next = {.batch = m_contents.batch.id},
                                    .seenAt = item.seenAt};
    return annotate(m_project, request, wishes()).map([&](const Answered& answered) {
        item.annotation = request.annotation;
        m_answer = newAnnotationId();
        follow(answered.deal);
    });
}

Wishes WorkerAtDesk::wishes() const {
    return wishesAmong(m_contents, m_place + 1, m_place, [](const BatchItem&) { return false; });
}

void WorkerAtDesk::follow(const Deal& deal) {
    for (const Wishes::Wish& changed : deal.changed) {
        m_contents.items.at(changed.place) = changed.item;
    }
    m_place = deal.place;
}

} // namespace gleaner::test
