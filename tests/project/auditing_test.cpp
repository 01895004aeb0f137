#include "core/project/audit_reasons.h"
#include "core/project/enriching.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/text/schema_names.h"
#include "tests/support/mistakes.h"
#include "tests/support/team.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Audited : Team {
    Audited() : Team({.annotations = 2}, {"hello there"}, withMistakes()) {}

    Audit audit() { return must(auditLabels(project(), {}, progress)); }

    std::optional<AuditFinding> findingOn(std::string_view text) {
        for (const AuditFinding& finding : audit().findings) {
            if (finding.given.text == text) {
                return finding;
            }
        }
        return std::nullopt;
    }

    Meaning labelOf(std::string_view text) {
        const std::vector<Row> rows = exported(ExportPart::train);
        const auto found = std::ranges::find(rows, text, &Row::text);
        return found != rows.end() ? found->meaning : Meaning();
    }

    bool isOpen(const AuditFinding& finding) const { return !must(openFindings(project(), {&finding, 1})).empty(); }

    NameId intentCalled(const char* name) {
        const SchemaNames names(audit().schema);
        return {NameKind::intent, names.intent(names.domain("alarm"), name)};
    }
};

} // namespace

class AuditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void eachFindingSaysWhatIsWrongAndWhy() {
        Audited team;
        const Schema schema = team.audit().schema;
        const AuditFinding intent = must(team.findingOn(wrongIntentText));
        GLEANER_COMPARE_PART(reasonFor(intent, schema), "alarm / set_alarm and not alarm / cancel_alarm");
        QVERIFY(intent.suspicion.evidence.examples.at(0).text.find("wake me") != std::string::npos);
        const AuditFinding span = must(team.findingOn(missingSpanText));
        QCOMPARE(titleOf(span), qt("This phrase is tagged differently elsewhere"));
        GLEANER_COMPARE_PART(reasonFor(span, schema), "“tomorrow” looks like date");
        QVERIFY(span.suspicion.evidence.likeFix > 5 && span.suspicion.evidence.likeGiven == 0);
    }

    void anAcceptedFixTrainsUntilItIsUndone() {
        Audited team;
        const AuditFinding finding = must(team.findingOn(missingSpanText));
        const Edited edited = must(acceptFix(team.project(), finding));
        QVERIFY(team.labelOf(missingSpanText).slots == (std::vector{span(23, 28, "city"), span(29, 37, "date")}));
        QVERIFY(!team.isOpen(finding));
        team.undo(edited.revision);
        QVERIFY(team.labelOf(missingSpanText).spans().size() == 1 && team.isOpen(finding));
    }

    void aKeptRowComesBackOnlyWithAnotherLabelOrAnUndo() {
        Audited team;
        const Edited kept = must(keepLabel(team.project(), must(team.findingOn(wrongIntentText))));
        QCOMPARE(team.labelOf(wrongIntentText).intent, "cancel_alarm");
        QVERIFY(!team.findingOn(wrongIntentText) && team.audit().kept == 1);
        team.undo(kept.revision);
        QVERIFY(team.findingOn(wrongIntentText));
        team.redo(kept.revision);

        const std::vector<UtteranceId> row = team.ids({wrongIntentText});
        must(moveRows(team.project(), row, Role::test, team.progress));
        must(moveRows(team.project(), row, Role::train, team.progress));
        must(addName(team.project(), NameKind::intent, "stop", SchemaNames(team.audit().schema).domain("alarm")));
        const NameId stop = team.intentCalled("stop");
        must(editSchema(team.project(),
                        {.kind = SchemaEdit::merge, .name = team.intentCalled("cancel_alarm"), .target = stop.id},
                        team.progress));
        QVERIFY(!team.findingOn(wrongIntentText));
        must(relabelRows(team.project(), row, {"alarm", "snooze_alarm"}, team.progress));
        QVERIFY(team.findingOn(wrongIntentText));
    }

    void aRowThatChangedSinceTheAuditIsNotOverwritten() {
        Audited team;
        const AuditFinding finding = must(team.findingOn(wrongIntentText));
        must(relabelRows(team.project(), finding.rows, {"alarm", "snooze_alarm"}, team.progress));
        QVERIFY(!team.isOpen(finding));
        GLEANER_COMPARE_PART(errorOf(acceptFix(team.project(), finding)), "changed since the audit");
        QCOMPARE(team.labelOf(wrongIntentText).intent, "snooze_alarm");
    }

    void aFixWhoseIntentWasDeletedIsRefused() {
        Audited team;
        const AuditFinding finding = must(team.findingOn(wrongIntentText));
        must(editSchema(team.project(), {.kind = SchemaEdit::remove, .name = team.intentCalled("set_alarm")},
                        team.progress));
        QVERIFY(!team.isOpen(finding) && !acceptFix(team.project(), finding));
    }

    void twinsWithOneLabelAreFixedTogetherEachInItsOwnSpelling() {
        Audited team;
        const char* spaced = "What's  the forecast in Porto  tomorrow for me";
        team.add(Role::train, {labelled(spaced, "alarm", "set_alarm")});
        must(gleaner::annotate(team.project(),
                               {.id = newAnnotationId(),
                                .utterance = team.ids({spaced}).at(0),
                                .annotation = {.meaning = {"weather", "get_forecast", {{span(24, 29, "city")}}}}}));
        QCOMPARE(must(acceptFix(team.project(), must(team.findingOn(missingSpanText)))).rows, 2);
        QVERIFY(must(listRows(team.project(), team.ids({spaced}))).at(0).row.meaning.slots ==
                (std::vector{span(24, 29, "city"), span(31, 39, "date")}));
    }

    void aTwinAmongTheNegativesIsAConflict() {
        Audited team;
        team.add(Role::negatives, {{.text = missingSpanText}});
        const AuditFinding finding = must(team.findingOn(missingSpanText));
        GLEANER_COMPARE_PART(reasonFor(finding, team.audit().schema), "also among the negatives");
        must(acceptFix(team.project(), finding));
        QVERIFY(!team.labelOf(missingSpanText).isLabelled());
    }

    void openVotesAreLeftToTheVotersAndDecisionsToLeads() {
        Audited team;
        const AuditFinding finding = must(team.findingOn(wrongIntentText));
        QVERIFY(!keepLabel(team.as("ann"), finding));
        team.send(finding.rows, {.annotations = 2});
        team.annotate("ann", Meaning{"alarm", "set_alarm", {{}}}, wrongIntentText);
        QVERIFY(!team.findingOn(wrongIntentText) && !team.isOpen(finding));
    }

    void generatedRowsAreNeitherListedNorWitnesses() {
        Audited team;
        const Audit before = team.audit();
        const EnrichRequest request{.settings = {.variations = variationsNamed(Texts{"values"})}};
        const Enrichment made = must(previewEnrichment(team.project(), request, team.progress));
        QVERIFY(must(keepEnrichment(team.project(), made, team.progress)).rows > 0);
        const Audit after = team.audit();
        QVERIFY(after.rows == before.rows && after.findings.size() == before.findings.size());
    }

    void aKeptRowCanBePurged() {
        Audited team;
        const AuditFinding finding = must(team.findingOn(wrongIntentText));
        must(keepLabel(team.project(), finding));
        must(purgeRows(team.project(), finding.rows, team.progress));
        QVERIFY(!team.storedBytes().contains(wrongIntentText));
        QVERIFY(team.audit().kept == 0 && !team.isOpen(finding));
    }
};

QTEST_GUILESS_MAIN(AuditingTest)
#include "auditing_test.moc"
