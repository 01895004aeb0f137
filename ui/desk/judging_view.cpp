#include "ui/desk/judging_view.h"

#include "ui/editor/label_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typed_keys.h"

#include <QAction>
#include <QKeyEvent>

namespace gleaner::ui {

JudgingView::JudgingView(Session& session) : m_label(new LabelView(session.vocabulary(), LabelView::large)) {
    setObjectName(QStringLiteral("judging"));
    setAccessibleName(tr("The label to judge"));
    setFocusPolicy(Qt::StrongFocus);
    auto* answers = new QHBoxLayout;
    answers->setSpacing(gap / 2);
    for (const auto& [id, judgment] : {std::pair("voteYes", Judgment{Opinion::yes}),
                                       {"voteIntent", {Opinion::no, Objection::intent}},
                                       {"voteSlots", {Opinion::no, Objection::slots}},
                                       {"voteLanguage", {Opinion::no, Objection::language}},
                                       {"voteUnsure", {Opinion::unsure}}}) {
        QAction* action = session.keys().add(this, id, [this, given = judgment] {
            if (m_label->hasBeenSeen()) {
                Q_EMIT judged(given);
            }
        });
        answers->addWidget(buttonFor(action));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(m_label, 1);
    QVBoxLayout* question = addCard(column);
    question->addWidget(headingLabel(tr("Are the intent and all the slots right?")));
    question->addLayout(answers);
}

void JudgingView::ask(const std::string& text, const Candidate& candidate) {
    m_label->showLabel(text, candidate.annotation, {});
}

void JudgingView::setRemark(const QString& remark) {
    m_label->setRemark(remark);
}

// For layouts whose digit keys type something else.
void JudgingView::keyPressEvent(QKeyEvent* event) {
    const QKeySequence digit(Qt::Key_0 + digitOf(*event).value_or(0));
    const QList<QAction*> votes = actions();
    const auto vote =
        std::ranges::find_if(votes, [&](const QAction* action) { return action->shortcuts().contains(digit); });
    digitOf(*event) && vote != votes.end() ? (*vote)->trigger() : QWidget::keyPressEvent(event);
}

} // namespace gleaner::ui
