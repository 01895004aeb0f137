#pragma once

#include "core/project/turn_survey.h"
#include "ui/overview/typed_limits.h"
#include "ui/session/session.h"

#include <QDialog>
#include <QTimer>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gleaner::ui {

/// Asks for the limits of a selection, beside what the pool has and how much of it they leave.
class LimitsDialog : public QDialog {
    Q_OBJECT

public:
    /// The jobs are not the dialog's own, so that closing need not wait for them.
    LimitsDialog(QWidget* parent, Session& session, Job& surveyJob, Job& countJob, const TypedLimits& limits);

    [[nodiscard]] TypedLimits limits() const;

private:
    void makeForm();
    void showSurvey(const Result<TurnSurvey>& survey);
    void noteChange();
    void count();
    void showOutcome(const QString& text, bool isWarning);

    Session& m_session;
    Job& m_countJob;
    std::array<QLineEdit*, TypedLimits::lineCount> m_lines{};
    QLabel* m_about;
    QComboBox* m_period = nullptr;
    QComboBox* m_channels = nullptr;
    QCheckBox* m_fallbacks;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QLabel* m_outcome;
    QPushButton* m_apply = nullptr;
    QTimer m_pause;
};

} // namespace gleaner::ui
