#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace gleaner::ui {

class LabelView;

/// Shows someone else's label, and takes a judgment of it from one key. Its `actions()` have those keys.
class JudgingView : public QWidget {
    Q_OBJECT

public:
    explicit JudgingView(Session& session);

    void ask(const std::string& text, const Candidate& candidate);
    void setRemark(const QString& remark);

Q_SIGNALS:
    void judged(Judgment judgment);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    LabelView* m_label;
};

} // namespace gleaner::ui
