#include "core/store/projection.h"

#include "core/store/enrichment_store.h"
#include "core/store/label_columns.h"
#include "core/store/policy_store.h"
#include "core/store/projected_rows.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"

#include <algorithm>

namespace gleaner::store {
namespace {

/// Nobody said it, so a generated row is neither a test row nor traffic.
bool suitsGeneratedRow(const Standing& standing) {
    return standing.role != Role::test && standing.verdict != Verdict::returned;
}

/// Those of the rows that are generated, and all that follow the others or the change in hand.
std::vector<UtteranceId> generatedRowsFor(const Database& database, const GeneratedRows& generated,
                                          std::span<const UtteranceId> utterances) {
    std::vector<UtteranceId> rows = generatedFrom(database, utterances);
    std::ranges::copy_if(utterances, std::back_inserter(rows), [&](UtteranceId row) { return generated.contain(row); });
    std::ranges::copy(rowsOfTurnedEnrichment(database), std::back_inserter(rows));
    return distinctRows(std::move(rows));
}

} // namespace

Projection::Projection(const Database& database) : CaseReader(database), m_database(database) {}

void Projection::update(std::span<const UtteranceId> utterances, Progress& progress) {
    ProjectedWriter writer(m_database);
    std::set<std::pair<DomainId, SlotId>> linked;
    visitCases(utterances, progress, [&](const Dossier& dossier, const RowCase& rowCase) {
        writer.write(dossier.utterance, Projected::of(dossier, rowCase));
        const Label& label = rowCase.standing.label;
        for (const SlotSpan& span : label.spans()) {
            if (!schema().domains.at(label.domain).slots.contains(span.slot) &&
                linked.emplace(label.domain, span.slot).second) {
                linkSlot(m_database, label.domain, span.slot);
            }
        }
    });
}

std::vector<UtteranceId> Projection::outdatedRows(Progress& progress) {
    const std::vector<UtteranceId> rows = distinctRows(m_database.integers(
        "SELECT utterance FROM (SELECT utterance FROM imported_label UNION ALL SELECT utterance FROM annotation "
        "UNION ALL SELECT utterance FROM judgment UNION ALL SELECT utterance FROM projected_label "
        "UNION ALL SELECT utterance FROM set_aside UNION ALL SELECT utterance FROM undecided) AS known "
        "WHERE utterance >> 32 NOT IN (SELECT id FROM import WHERE revision IS NULL)"));
    ProjectedReader stored(m_database);
    std::vector<UtteranceId> outdated;
    visitCases(rows, progress, [&](const Dossier& dossier, const RowCase& rowCase) {
        if (std::ranges::binary_search(rows, dossier.utterance) &&
            stored.read(dossier.utterance) != Projected::of(dossier, rowCase)) {
            outdated.push_back(dossier.utterance);
        }
    });
    return outdated;
}

void Projection::visitCases(std::span<const UtteranceId> utterances, Progress& progress, const Visit& visit) {
    const GeneratedRows generated(m_database, utterances);
    std::vector<UtteranceId> real;
    std::ranges::remove_copy_if(utterances, std::back_inserter(real),
                                [&](UtteranceId row) { return generated.contain(row); });
    visitInStretches(real, progress, visit, [](const Dossier&, RowCase&) {});
    if (generated.areNone()) {
        return;
    }
    SourceCheck sources(m_database, schema());
    visitInStretches(generatedRowsFor(m_database, generated, utterances), progress, visit,
                     [&](const Dossier& dossier, RowCase& rowCase) {
                         const UtteranceId row = dossier.utterance;
                         if (!suitsGeneratedRow(rowCase.standing) ||
                             (generated.isOfEnrichment(row) && !sources.upholds(row))) {
                             rowCase = {.standing = {.verdict = Verdict::deleted}};
                         }
                     });
}

// A stretch is read before any of it is visited, since a write would end the reading ahead.
void Projection::visitInStretches(std::span<const UtteranceId> utterances, Progress& progress, const Visit& visit,
                                  const std::function<void(const Dossier&, RowCase&)>& amend) {
    const Chunks chunks{.total = utterances.size(), .size = Database::itemsAtOnce};
    std::vector<std::pair<Dossier, RowCase>> cases;
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk, cases.clear()) {
        progress.advance(static_cast<double>(chunk) / static_cast<double>(chunks.count()));
        visitDossiers(utterances.first(chunks.end(chunk)).subspan(chunks.begin(chunk)), [&](const Dossier& dossier) {
            amend(dossier, cases.emplace_back(dossier, caseOf(dossier, rules())).second);
        });
        for (const auto& [dossier, rowCase] : cases) {
            visit(dossier, rowCase);
        }
    }
}

void Projection::updateSince(const Schema& earlier, Progress& progress) {
    std::vector<UtteranceId> changed;
    Statement row = m_database.query("SELECT utterance, domain, intent, spans FROM imported_label UNION ALL "
                                     "SELECT utterance, domain, intent, spans FROM live_annotation");
    while (row.next()) {
        progress.checkCancelled();
        if (const Label label = LabelColumns::read(row, 1); earlier.current(label) != schema().current(label)) {
            changed.push_back(row.integer(0));
        }
    }
    update(distinctRows(std::move(changed)), progress);
}

std::int64_t projectAndCommit(Change& change, Progress& progress) {
    const std::vector<UtteranceId> rows = rowsTouchedBy(change.database(), change.revision());
    Projection(change.database()).update(rows, progress);
    change.commit();
    return std::ssize(rows);
}

} // namespace gleaner::store
