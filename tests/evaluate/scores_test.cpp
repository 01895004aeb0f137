#include "core/evaluate/scores.h"

#include <QTest>

using namespace gleaner;

class ScoresTest : public QObject {
    Q_OBJECT

    static SlotSpan slot(int start, SlotId id) {
        return {.start = Offset{start}, .end = Offset{start + 1}, .slot = id};
    }

private Q_SLOTS:
    void matchAWorkedExample() {
        Scores scores;
        scores.add({1, 1, {{slot(0, 1), slot(2, 2)}}}, {1, 1, {{slot(0, 1), slot(2, 3)}}}); // A substitution.
        scores.add({1, 1, {{slot(0, 1)}}}, {1, 2, {{slot(0, 1), slot(4, 1)}}}); // A wrong intent, and an insertion.
        scores.add({1, 2, {{slot(0, 1)}}}, {});                                 // Out of domain: both are missed.
        QCOMPARE(scores.slotErrorRate(), 5.0 / 7);
        QCOMPARE(scores.intentAccuracy(), 1.0 / 3);
        QCOMPARE(scores.slotF1(), 0.5);
        QCOMPARE(scores.insertions, 1);
        QCOMPARE(scores.deletions, 1);
        QCOMPARE(scores.substitutions, 3);
    }

    void judgeOnlyWhatTheTruthStates() {
        Scores scores;
        scores.add({.domain = 1, .intent = 1}, {1, 1, {{slot(0, 1)}}});
        scores.add({1, noId, {{slot(0, 1)}}}, {1, 2, {{slot(0, 1)}}});
        QCOMPARE(scores.slotErrorRate(), 0);
        QCOMPARE(scores.intents.wanted + scores.spans.wanted + scores.spans.predicted, 3);
    }
};

QTEST_GUILESS_MAIN(ScoresTest)
#include "scores_test.moc"
