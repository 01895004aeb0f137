#include "tests/support/desk.h"

#include "core/project/row_edits.h"

namespace gleaner::test {

Desk::Desk(const std::vector<Row>& pool, const std::vector<Row>& labels) {
    add(Role::train, !labels.empty()
                         ? labels
                         : std::vector{labelled("x y", "alarm", "set_alarm", {span(0, 1, "time"), span(2, 3, "date")}),
                                       labelled("z", "music", "play_song", {span(0, 1, "artist")})});
    add(Role::pool, pool);
    std::vector<UtteranceId> rows;
    for (const ListedRow& row : listed({.statuses = {RowStatus::open}})) {
        rows.push_back(row.utterance);
        order.push_back(row.row.text);
    }
    must(sendToBatch(project(), rows, {.isBlind = labels.empty()}, progress));
    reopen();
    user->click("tag");
    user->find("picker");
    user->waitForAdviser();
    user->focusWidget();
}

void Desk::reopen() {
    user.reset();
    user = std::make_unique<WindowDriver>(project().path());
}

QPoint Desk::pointAt(int start, int end) const {
    return view()->rectOf({Offset{start}, Offset{end}}).center();
}

void Desk::drag(QPoint from, QPoint to) const {
    QTest::mousePress(view(), Qt::LeftButton, {}, from);
    QTest::mouseMove(view(), to);
    QTest::mouseRelease(view(), Qt::LeftButton, {}, to);
}

} // namespace gleaner::test
