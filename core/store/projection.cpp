#include "core/store/projection.h"

#include "core/store/enrichment_store.h"
#include "core/store/label_columns.h"
#include "core/store/policy_store.h"
#include "core/store/schema_store.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner::store {
namespace {

/// The three tables of the projection.
class CaseWriter {
public:
    explicit CaseWriter(const Database& database)
        : m_clear{Statement(database, "DELETE FROM projected_label WHERE utterance = ?"),
                  Statement(database, "DELETE FROM set_aside WHERE utterance = ?"),
                  Statement(database, "DELETE FROM undecided WHERE utterance = ?")},
          m_addLabel(database, "INSERT INTO projected_label (utterance, twin, role, revision, verdict, domain, intent, "
                               "spans) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
          m_addAside(database, "INSERT INTO set_aside VALUES (?, ?, ?, ?)"),
          m_addUndecided(database, "INSERT INTO undecided VALUES (?, ?, ?, ?, ?, ?)") {}

    void write(const Dossier& dossier, const RowCase& rowCase) {
        const UtteranceId utterance = dossier.utterance;
        const Standing& standing = rowCase.standing;
        for (Statement& clear : m_clear) {
            clear.bind(utterance).run();
        }
        const TwinKey twin = twinKeyOf(dossier.text);
        if (const Voting* voting = rowCase.undecided()) {
            const std::vector<Answer>& answers = voting->ballot.answers;
            const bool isHeldOut = standing.isHeldOut || std::ranges::count(answers, Role::test, &Answer::role) > 0;
            m_addUndecided.bind(utterance, twin, orNull(voting->batch), voting->state, !answers.empty(), isHeldOut)
                .run();
        }
        if (standing.role != Role::pool) {
            const LabelColumns columns(standing.label);
            const bool isSaidNegative = standing.label.domain == noId && standing.revision != 0;
            columns.bindTo(m_addLabel.bind(utterance, twin, standing.role, orNull(standing.revision),
                                           isSaidNegative ? standing.verdict : std::nullopt));
            m_addLabel.run();
        } else if (standing.verdict) {
            m_addAside.bind(utterance, twin, standing.verdict == Verdict::deleted, standing.revision).run();
        }
    }

private:
    std::array<Statement, 3> m_clear;
    Statement m_addLabel;
    Statement m_addAside;
    Statement m_addUndecided;
};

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
    CaseWriter writer(m_database);
    std::set<std::pair<DomainId, SlotId>> linked;
    const auto write = [&](const Dossier& dossier, const RowCase& rowCase) {
        writer.write(dossier, rowCase);
        const Label& label = rowCase.standing.label;
        for (const SlotSpan& span : label.spans()) {
            if (!schema().domains.at(label.domain).slots.contains(span.slot) &&
                linked.emplace(label.domain, span.slot).second) {
                linkSlot(m_database, label.domain, span.slot);
            }
        }
    };
    const GeneratedRows generated(m_database);
    for (double done = 0; const UtteranceId utterance : utterances) {
        progress.advance(done++ / static_cast<double>(utterances.size()));
        if (!generated.contain(utterance)) {
            const Dossier dossier = dossierOf(utterance);
            write(dossier, caseOf(dossier, rules()));
        }
    }
    if (generated.areNone()) {
        return;
    }
    SourceCheck sources(m_database, schema());
    const RowCase withdrawn{.standing = {.verdict = Verdict::deleted}};
    const std::vector<UtteranceId> rows = generatedRowsFor(m_database, generated, utterances);
    for (double done = 0; const UtteranceId utterance : rows) {
        progress.advance(done++ / static_cast<double>(rows.size()));
        const Dossier dossier = dossierOf(utterance);
        const RowCase rowCase = caseOf(dossier, rules());
        const bool isUpheld = !generated.isOfEnrichment(utterance) || sources.upholds(utterance);
        write(dossier, suitsGeneratedRow(rowCase.standing) && isUpheld ? rowCase : withdrawn);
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
