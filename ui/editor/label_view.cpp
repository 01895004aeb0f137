#include "ui/editor/label_view.h"

#include "ui/editor/utterance_view.h"
#include "ui/session/vocabulary.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/verdict_names.h"

#include <QScrollArea>
#include <QStyle>

namespace gleaner::ui {

LabelView::LabelView(const Vocabulary& vocabulary, Size size)
    : m_heading(new QHBoxLayout), m_intent(headingLabel()), m_remark(hintLabel()),
      m_utterance(new UtteranceView(m_draft, [&vocabulary](const Span& span) {
          return UtteranceView::ChipStyle{.colour = vocabulary.colourOf(vocabulary.slotNamed(span.label))};
      })) {
    m_intent->setObjectName(QStringLiteral("intent"));
    m_intent->setIndent(8);
    m_intent->setMinimumWidth(1);
    m_remark->setObjectName(QStringLiteral("remark"));
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_utterance->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_utterance->unsetCursor();
    m_heading->addWidget(m_intent);
    m_remark->setMinimumWidth(1);
    m_heading->addWidget(m_remark, 1);
    QVBoxLayout* column = makeCard(this);
    column->addLayout(m_heading);
    if (size == compact) {
        m_utterance->setCompact();
        column->setSpacing(0);
    }
    column->addWidget(size == compact ? static_cast<QWidget*>(m_utterance) : scrolling(m_utterance), 1);
}

void LabelView::showLabel(const std::string& text, const Annotation& annotation, Differences differences) {
    m_draft = Draft(text, annotation);
    m_intent->setText(fullNameOf(annotation));
    if (m_intent->property("differs").toBool() != differences.inIntent) {
        m_intent->setProperty("differs", differences.inIntent);
        m_intent->style()->polish(m_intent);
    }
    m_utterance->setMarks(std::move(differences.inSlots));
    m_utterance->markUnseen();
    m_utterance->refresh();
}

void LabelView::setRemark(const QString& remark) {
    m_remark->setText(remark);
}

void LabelView::addLeader(QWidget* widget) {
    m_heading->insertWidget(0, widget);
}

bool LabelView::hasBeenSeen() const {
    return m_utterance->hasBeenSeen();
}

} // namespace gleaner::ui
