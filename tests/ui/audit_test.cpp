#include "tests/support/mistakes.h"
#include "tests/support/window_driver.h"
#include "ui/editor/utterance_view.h"

#include <QListView>

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Mistakes : Sandbox {
    Mistakes() { add(Role::train, withMistakes()); }

    Meaning labelOf(std::string_view text) { return must(listRows(project(), ids({text}))).at(0).row.meaning; }
};

/// The window, open at the audit.
struct Lead : WindowDriver {
    explicit Lead(const Sandbox& sandbox) : WindowDriver(sandbox.project().path()) {
        find("pages");
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    }

    std::string shown() { return find<ui::UtteranceView>()->accessibleName().toStdString(); }
    int queued() { return find<QListView>("auditQueue")->model()->rowCount(); }

    void goTo(const char* text) {
        waitFor([&] { return queued() > 0; });
        clickLine("auditQueue", text);
    }
};

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void oneKeyAcceptsOneKeepsAndUndoBringsTheRowBack() {
        Mistakes project;
        Lead lead(project);
        lead.goTo(wrongIntentText);
        QCOMPARE(lead.queued(), 2);
        QCOMPARE(lead.unnamedControls(), QStringList());
        GLEANER_COMPARE_PART(lead.textOf("reason"), "set_alarm");
        lead.press(Qt::Key_A);
        QCOMPARE(project.labelOf(wrongIntentText).intent, "set_alarm");
        QCOMPARE(lead.shown(), missingSpanText);
        lead.press(Qt::Key_K);
        QCOMPARE(lead.textOf("auditState"), qt("No suspect is left"));
        QCOMPARE(project.labelOf(missingSpanText).spans().size(), 1U);

        lead.press(Qt::Key_F5);
        QTRY_COMPARE(lead.textOf("auditState"), qt("No suspect is left"));
        lead.press(Qt::Key_1, Qt::ControlModifier);
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(lead.queued(), 1);
        QCOMPARE(lead.shown(), missingSpanText);
    }

    void aKeptRowIsGoneNextTime() {
        const Mistakes project;
        {
            Lead lead(project);
            lead.goTo(missingSpanText);
            lead.press(Qt::Key_K);
        }
        Lead lead(project);
        QTRY_COMPARE(lead.queued(), 1);
        QCOMPARE(lead.shown(), wrongIntentText);
    }

    void theEditorGivesALabelThatWasNotProposed() {
        Mistakes project;
        Lead lead(project);
        lead.goTo(wrongIntentText);
        lead.press(Qt::Key_E);
        lead.find("save");
        lead.choose("snooze");
        lead.press(Qt::Key_Return);
        QTRY_COMPARE(project.labelOf(wrongIntentText).intent, "snooze_alarm");
        QTRY_COMPARE(lead.queued(), 1);
    }

    void itCanLookForOneKindOfMistake() {
        const Mistakes project;
        Lead lead(project);
        lead.goTo(wrongIntentText);
        lead.pick("auditFocus", "Only spans");
        QTRY_COMPARE(lead.queued(), 1);
        QCOMPARE(lead.shown(), missingSpanText);
    }

    void aPurgedTextLeavesTheQueue() {
        Mistakes project;
        Lead lead(project);
        lead.goTo(wrongIntentText);
        lead.session().purge(project.ids({wrongIntentText}));
        QTRY_COMPARE(lead.queued(), 1);
        QCOMPARE(lead.shown(), missingSpanText);
    }

    void withoutLabelsItSaysWhatToDo() {
        const Sandbox empty;
        Lead lead(empty);
        QTRY_COMPARE(lead.textOf("auditState"), qt("No audit"));
        lead.press({Qt::Key_A, Qt::Key_K, Qt::Key_E});
        QVERIFY(!lead.shows("save") && lead.queued() == 0);
    }
};

QTEST_MAIN(AuditTest)
#include "audit_test.moc"
