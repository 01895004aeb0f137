#pragma once

#include "ui/overview/typed_limits.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gleaner::ui {

/// One line that shows to which turns of the logs a selection or search is limited, and opens a form to change that.
class LimitsField : public QWidget {
    Q_OBJECT

public:
    explicit LimitsField(Session& session);

    /// An age such as "30d" counts from now.
    [[nodiscard]] TurnFilter filter() const;

Q_SIGNALS:
    void changed();

private:
    void edit();
    void setEntries(const TypedLimits& entries);

    Session& m_session;
    TypedLimits m_entries;
    QLabel* m_summary;
    QPushButton* m_clear;
    Job m_surveyJob;
    Job m_countJob;
};

} // namespace gleaner::ui
