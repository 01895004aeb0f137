#include "ui/overview/limits_dialog.h"

#include "core/formats/logs/times.h"
#include "core/task/tr.h"
#include "ui/files/fields.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

struct Period {
    const char* title;
    const char* since;
    const char* until;
};

constexpr auto periods = std::to_array<Period>({
    {QT_TRANSLATE_NOOP("Tr", "Any time"), "", ""},
    {QT_TRANSLATE_NOOP("Tr", "The last 7 days"), "7d", ""},
    {QT_TRANSLATE_NOOP("Tr", "The last 30 days"), "30d", ""},
    {QT_TRANSLATE_NOOP("Tr", "This month"), "this month", ""},
    {QT_TRANSLATE_NOOP("Tr", "Last month"), "last month", "last month"},
});

QLineEdit* lineEdit(const char* name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setPlaceholderText(placeholder);
    return field;
}

/// Two fields on one row of a form.
void addRange(QFormLayout* form, const QString& title, QWidget* from, const QString& between, QWidget* to) {
    auto* row = new QHBoxLayout;
    row->addWidget(from, 1);
    addLabelled(row, between, to);
    row->setStretchFactor(to, 1);
    auto* label = new QLabel(title);
    label->setBuddy(from);
    form->addRow(label, row);
}

} // namespace

LimitsDialog::LimitsDialog(QWidget* parent, Session& session, Job& surveyJob, Job& countJob, const TypedLimits& limits)
    : QDialog(parent), m_session(session), m_countJob(countJob), m_about(hintLabel(tr("Looking at the pool…"))),
      m_fallbacks(checkBox("fallbacks", tr("Only &fallbacks"))), m_least(spinBox("leastConfidence", 0, 100, tr("%"))),
      m_most(spinBox("mostConfidence", 0, 100, tr("%"))), m_outcome(plainLabel()) {
    setWindowTitle(tr("Limit the pool"));
    makeForm();
    m_fallbacks->setChecked(limits.onlyFallbacks);
    m_least->setValue(limits.leastPercent);
    m_most->setValue(limits.mostPercent);
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        m_lines[line]->setText(limits.lines[line]);
        connect(m_lines[line], &QLineEdit::textChanged, this, &LimitsDialog::noteChange);
    }
    for (const QSpinBox* bound : {m_least, m_most}) {
        connect(bound, &QSpinBox::valueChanged, this, &LimitsDialog::noteChange);
    }
    connect(m_fallbacks, &QCheckBox::toggled, this, &LimitsDialog::noteChange);
    connect(m_period, &QComboBox::activated, this, [this](int chosen) {
        m_lines[TypedLimits::since]->setText(qt(periods.at(chosen).since));
        m_lines[TypedLimits::until]->setText(qt(periods.at(chosen).until));
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &LimitsDialog::count);
    connect(this, &QDialog::finished, this, [this, &surveyJob] {
        m_pause.disconnect();
        surveyJob.abandon();
        m_countJob.abandon();
    });
    session.run(surveyJob, &surveyTurns, std::bind_front(&LimitsDialog::showSurvey, this));
    noteChange();
}

void LimitsDialog::makeForm() {
    auto* form = new QFormLayout(this);
    form->addRow(m_about);
    m_period = addChoice(form, "period", tr("&Period"));
    m_period->setPlaceholderText(tr("As below"));
    for (const Period& period : periods) {
        m_period->addItem(Tr::tr(period.title));
    }
    QLineEdit* since = lineEdit("since", tr("A day, month or age: 30d"));
    QLineEdit* until = lineEdit("until", tr("Such as 2026-03-31"));
    addRange(form, tr("&Since"), since, tr("&until"), until);
    const QString anyOf = tr("Any; or names between commas");
    m_channels = addOpenChoice(form, "channels", tr("&Channel"), anyOf, {});
    m_lines = {since, until, m_channels->lineEdit(), lineEdit("conversations", tr("Any; or ids between commas")),
               lineEdit("guesses", anyOf)};
    form->addRow(tr("Con&versation"), m_lines[TypedLimits::conversations]);
    form->addRow(tr("&Bot's guess"), m_lines[TypedLimits::guesses]);
    addRange(form, tr("Co&nfidence"), m_least, tr("&to"), m_most);
    form->addRow(QString(), m_fallbacks);
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_outcome->setWordWrap(true);
    m_outcome->setFixedHeight(3 * fontMetrics().lineSpacing()); // The buttons stay where they are.
    form->addRow(m_outcome);
    m_apply = addDialogButtons(this, tr("Set limits"));
    m_about->setObjectName(QStringLiteral("aboutPool"));
    m_about->setMinimumWidth(32 * fontMetrics().height());
    form->setSizeConstraint(QLayout::SetFixedSize);
    QWidget* last = m_period;
    for (QWidget* next : QWidgetList{since, until, m_channels, m_lines[TypedLimits::conversations],
                                     m_lines[TypedLimits::guesses], m_least, m_most, m_fallbacks, m_apply}) {
        setTabOrder(std::exchange(last, next), next);
    }
    m_period->setFocus();
}

TypedLimits LimitsDialog::limits() const {
    TypedLimits limits{
        .onlyFallbacks = m_fallbacks->isChecked(), .leastPercent = m_least->value(), .mostPercent = m_most->value()};
    std::ranges::transform(m_lines, limits.lines.begin(), &QLineEdit::text);
    return limits;
}

void LimitsDialog::showSurvey(const Result<TurnSurvey>& survey) {
    if (!survey) {
        m_about->setText(survey.error().message);
        return;
    }
    const auto dayOf = [](std::optional<Moment> moment) { return qt(isoTime(moment.value_or(0))).left(10); };
    m_about->setText(survey->period.isEmpty() ? tr("The pool's rows have no times.")
                                              : tr("The pool's turns run from %1 to %2. Days are in UTC.")
                                                    .arg(dayOf(survey->period.since), dayOf(survey->period.until)));
    for (const std::string& channel : survey->channels) {
        m_channels->addItem(qt(channel));
    }
}

void LimitsDialog::noteChange() {
    const TypedLimits typed = limits();
    const auto* period = std::ranges::find_if(periods, [&](const Period& one) {
        return typed.lines[TypedLimits::since] == qt(one.since) && typed.lines[TypedLimits::until] == qt(one.until);
    });
    m_period->setCurrentIndex(period != periods.end() ? static_cast<int>(period - periods.begin()) : -1);
    const Result<void> outcome = typed.filter().and_then(check);
    showOutcome(outcome ? tr("Counting…") : outcome.error().message, !outcome);
    m_apply->setEnabled(outcome.has_value());
    m_countJob.abandon();
    outcome ? m_pause.start() : m_pause.stop();
}

void LimitsDialog::count() {
    m_session.run(
        m_countJob,
        [filter = limits().filter().value_or(TurnFilter())](const Project& project, Progress& progress) {
            return countOpenWithin(project, filter, progress);
        },
        [this](const Result<std::int64_t>& open) {
            showOutcome(open ? tr("Open utterances to pick from: %L1.").arg(*open) : open.error().message,
                        open.value_or(0) == 0);
        });
}

void LimitsDialog::showOutcome(const QString& text, bool isWarning) {
    m_outcome->setText(text);
    m_outcome->setToolTip(isWarning ? asTip(text) : QString());
    setRole(m_outcome, isWarning ? "warning" : "");
}

} // namespace gleaner::ui
