#include "ui/crowd/task_card.h"

#include "core/task/tr.h"
#include "ui/crowd/chips.h"
#include "ui/editor/utterance_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace gleaner::ui {

PhrasingView::PhrasingView(const char* name)
    : m_utterance(new UtteranceView(m_draft, [this](const Span& span) {
          const auto slot = std::ranges::find(m_slots, span.label, &TaskView::Slot::name);
          const bool isKnown = slot != m_slots.end();
          return UtteranceView::ChipStyle{.colour = isKnown ? slotColour(slot->colour) : quietText(palette()),
                                          .isSuggested = !isKnown};
      })) {
    setObjectName(QLatin1String(name));
    m_utterance->setCompact();
    m_utterance->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_utterance->unsetCursor();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_utterance);
}

void PhrasingView::showRow(Row row, const std::vector<TaskView::Slot>& slots) {
    if (row.meaning.slots) {
        std::erase_if(*row.meaning.slots, [](const Span& span) { return span.start == span.end; });
        for (Span& span : *row.meaning.slots) {
            span.label = span.label.empty() ? tr("no slot").toStdString() : span.label;
        }
    }
    m_slots = slots;
    m_draft = Draft(row.text, {.meaning = row.meaning});
    m_utterance->markUnseen();
    m_utterance->refresh();
}

bool PhrasingView::hasBeenSeen() const {
    return m_utterance->hasBeenSeen();
}

/// A line for each slot: its chip, and what it means.
class TaskCard::Legend : public QWidget {
public:
    Legend() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

    void showSlots(const std::vector<TaskView::Slot>& slots) {
        m_slots = slots;
        QStringList lines;
        for (const TaskView::Slot& slot : slots) {
            lines << (slot.about.empty() ? qt(slot.name) : qt(slot.name + ": " + slot.about));
        }
        setToolTip(asTip(lines.join(u'\n')));
        setAccessibleName(lines.join(u'\n'));
        updateGeometry();
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, static_cast<int>(m_slots.size()) * lineHeight()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect line(0, 0, width(), lineHeight() - 4);
        for (int number = 1; const TaskView::Slot& slot : m_slots) {
            const QString name = QStringLiteral("%1. %2").arg(QString::number(number++), oneLine(slot.name));
            const QRect rest = drawChip(painter, line, name, slot.colour, palette());
            painter.setPen(quietText(palette()));
            painter.drawText(rest, Qt::AlignVCenter,
                             fontMetrics().elidedText(oneLine(slot.about), Qt::ElideRight, rest.width()));
            line.translate(0, lineHeight());
        }
    }

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 6; }

    std::vector<TaskView::Slot> m_slots;
};

TaskCard::TaskCard(const char* name, const QString& caption)
    : m_about(headingLabel()), m_instructions(plainLabel()), m_legend(new Legend),
      m_phrasing(new PhrasingView("shownPhrasing")) {
    setObjectName(QLatin1String(name));
    m_instructions->setObjectName(QStringLiteral("instructions"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap / 2);
    for (QLabel* text : {m_about, m_instructions}) {
        text->setWordWrap(true);
        text->setMinimumWidth(1);
        column->addWidget(text);
    }
    column->addWidget(m_legend);
    column->addWidget(hintLabel(caption));
    column->addWidget(m_phrasing);
}

void TaskCard::showTask(const TaskView& task) {
    m_about->setText(qt(task.about));
    m_instructions->setText(qt(task.instructions));
    m_legend->showSlots(task.slots);
    m_phrasing->showRow(task.row, task.slots);
}

} // namespace gleaner::ui
