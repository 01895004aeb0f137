#include "ui/widgets/notice_bar.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace gleaner::ui {

NoticeBar::NoticeBar(const char* name, Closing closing)
    : m_text(plainLabel()), m_action(button("act", {}, Emphasis::primary)) {
    setObjectName(QLatin1String(name));
    setProperty("role", QStringLiteral("notice"));
    m_text->setWordWrap(true);
    m_action->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap + 4, gap / 2, gap / 2, gap / 2);
    row->addWidget(m_text, 1);
    row->addWidget(m_action);
    connect(m_action, &QPushButton::clicked, this, [this] {
        const auto act = m_act; // A copy, since it may post the next notice.
        act();
    });
    if (closing == Closing::byUser) {
        QPushButton* dismiss = button("dismiss", tr("Dismiss"));
        dismiss->setFocusPolicy(Qt::TabFocus);
        row->addWidget(dismiss);
        connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    }
    hide();
}

void NoticeBar::post(const Notice& notice) {
    m_text->setText(notice.text);
    m_action->setText(notice.action);
    m_action->setVisible(!notice.action.isEmpty());
    m_act = notice.act;
    setVisible(!notice.text.isEmpty());
}

} // namespace gleaner::ui
