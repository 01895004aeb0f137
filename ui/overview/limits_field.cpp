#include "ui/overview/limits_field.h"

#include "ui/overview/limits_dialog.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {

LimitsField::LimitsField(Session& session)
    : m_session(session), m_summary(clipped(plainLabel())), m_clear(button("clearLimits", tr("Clear"))) {
    QPushButton* change = button("limits", tr("Limit…"));
    change->setToolTip(tr("Limit the pool by time, channel, conversation, or what the bot guessed."));
    m_summary->setObjectName(QStringLiteral("limitsSummary"));
    m_summary->setWordWrap(true);
    m_summary->setMaximumHeight(2 * fontMetrics().lineSpacing());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_summary, 1);
    row->addWidget(m_clear);
    row->addWidget(change);
    setFocusPolicy(change->focusPolicy()); // Or its label's key would pass it by.
    setFocusProxy(change);
    connect(change, &QPushButton::clicked, this, &LimitsField::edit);
    connect(m_clear, &QPushButton::clicked, this, [this] { setEntries({}); });
    setEntries({});
}

TurnFilter LimitsField::filter() const {
    return m_entries.filter().value_or(TurnFilter()); // The form takes no entries that cannot be read.
}

void LimitsField::edit() {
    auto* dialog = new LimitsDialog(this, m_session, m_surveyJob, m_countJob, m_entries);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { setEntries(dialog->limits()); });
    dialog->open();
}

void LimitsField::setEntries(const TypedLimits& entries) {
    m_entries = entries;
    const QString limits = describe(filter());
    m_summary->setText(limits.isEmpty() ? tr("The whole pool") : limits);
    m_summary->setToolTip(limits.isEmpty() ? QString() : asTip(limits));
    m_clear->setVisible(!limits.isEmpty());
    Q_EMIT changed();
}

} // namespace gleaner::ui
