#include "core/project/auditing.h"

#include "core/project/answering.h"
#include "core/project/snapshot.h"
#include "core/store/audit_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

std::vector<audit::Scrutiny> scrutinyOf(const Database& database, const LabelledTexts& texts, const Schema& schema) {
    const store::KeptLabels kept(database, schema);
    const std::vector<UtteranceId> inVote =
        store::undecidedRows(database, {Acceptance::pending, Acceptance::disputed, Acceptance::intentOnly});
    std::vector<audit::Scrutiny> scrutiny(texts.examples.size());
    for (std::size_t row = 0; row < scrutiny.size(); ++row) {
        if (kept.contain(texts.utterances[row], texts.examples[row].label)) {
            scrutiny[row] = audit::Scrutiny::kept;
        } else if (std::ranges::binary_search(inVote, texts.utterances[row])) {
            scrutiny[row] = audit::Scrutiny::passedOver;
        }
    }
    return scrutiny;
}

bool isAsAudited(const Database& database, const AuditFinding& finding, const Schema& schema) {
    const Label given = schema.current(finding.given.label);
    const Label fix = schema.current(finding.suspicion.fix);
    // A merge may have made the fix, and a deletion may have taken a part of it away.
    const bool isFixOfUse = fix != given && (fix.domain == noId) == (finding.suspicion.fix.domain == noId) &&
                            fix.spans().size() == finding.suspicion.fix.spans().size();
    return isFixOfUse && store::auditableLabelOf(database, finding.rows.front()) == given;
}

Edited settle(const Project& project, const AuditFinding& finding,
              const std::function<Annotation(const Schema&)>& choose) {
    const Database& database = project.database();
    store::Change change(database, project.person(), store::auditAction, finding.rows.front());
    store::requireLead(change);
    store::Projection projection(database);
    if (!isAsAudited(database, finding, projection.schema())) {
        fail(Tr::tr("This row has been changed since the audit, so it stays as it is now."));
    }
    Tokenizer tokenizer;
    const auto firstLabel = [&] {
        return audit::TokenLabel::of({finding.given.text, projection.standingOf(finding.rows.front()).label},
                                     tokenizer);
    };
    const auto decide = [&](UtteranceId row, const Annotation& annotation) {
        storeAnswer(change, projection, {.id = newAnnotationId(), .utterance = row, .annotation = annotation},
                    AnswerKind::decision);
    };
    const Annotation annotation = choose(projection.schema());
    const audit::TokenLabel before = firstLabel();
    decide(finding.rows.front(), annotation);
    const audit::TokenLabel after = firstLabel();

    std::size_t decided = 1;
    for (const UtteranceId row : std::span(finding.rows).subspan(1)) {
        if (const std::optional<Label> label = store::auditableLabelOf(database, row)) {
            if (const Example twin{projection.dossierOf(row).text, *label};
                audit::TokenLabel::of(twin, tokenizer) == before) {
                decide(row, {.verdict = annotation.verdict,
                             .meaning = projection.schema().named(after.appliedTo(twin, tokenizer))});
                ++decided;
            }
        }
    }
    return commitIfAny(change, decided);
}

} // namespace

Result<Audit> auditLabels(const Project& project, const audit::Request& request, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Auditing"));
        Audit audit;
        LabelledTexts texts;
        std::vector<audit::Scrutiny> scrutiny;
        {
            const Transaction snapshot(project.database(), Transaction::reading);
            audit.schema = store::loadSchema(project.database());
            texts = std::move(loadAccepted(project, progress).training).withoutGenerated();
            scrutiny = scrutinyOf(project.database(), texts, audit.schema);
        }
        for (std::size_t row = 0; row < scrutiny.size(); ++row) {
            if (texts.examples[row].label.domain != noId) {
                ++audit.rows;
                audit.kept += scrutiny[row] == audit::Scrutiny::kept ? 1 : 0;
            }
        }
        if (audit.rows == 0) {
            fail(Tr::tr("There are no labels to audit. Import or tag some first."));
        }
        const audit::Rows rows{.examples = texts.examples, .twins = texts.twins, .scrutiny = scrutiny};
        for (audit::Suspect& suspect : audit::findSuspects(rows, request, progress)) {
            AuditFinding& finding = audit.findings.emplace_back(AuditFinding{
                .rows = {}, .given = texts.examples[suspect.rows.front()], .suspicion = std::move(suspect.suspicion)});
            std::ranges::transform(suspect.rows, std::back_inserter(finding.rows),
                                   [&](std::size_t row) { return texts.utterances[row]; });
        }
        return audit;
    });
}

Result<std::vector<UtteranceId>> openFindings(const Project& project, std::span<const AuditFinding> findings) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        const Schema schema = store::loadSchema(database);
        const store::KeptLabels kept(database, schema);
        std::vector<UtteranceId> open;
        for (const AuditFinding& finding : findings) {
            if (isAsAudited(database, finding, schema) &&
                !kept.contain(finding.rows.front(), schema.current(finding.given.label))) {
                open.push_back(finding.rows.front());
            }
        }
        return open;
    });
}

Result<Edited> keepLabel(const Project& project, const AuditFinding& finding) {
    return guarded([&] {
        return settle(project, finding,
                      [&](const Schema& schema) { return annotationOf(finding.given.label, schema); });
    });
}

Result<Edited> acceptFix(const Project& project, const AuditFinding& finding) {
    return guarded([&] {
        return settle(project, finding,
                      [&](const Schema& schema) { return annotationOf(finding.suspicion.fix, schema); });
    });
}

Result<Edited> settleWith(const Project& project, const AuditFinding& finding, const Annotation& annotation) {
    return guarded([&] { return settle(project, finding, [&](const Schema&) { return annotation; }); });
}

Annotation annotationOf(const Label& label, const Schema& schema) {
    const Label current = schema.current(label);
    return {.verdict = current.domain != noId ? Verdict::labelled : Verdict::unsupported,
            .meaning = schema.named(current)};
}

} // namespace gleaner
