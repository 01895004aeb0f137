#pragma once

#include <QLineEdit>

namespace gleaner::ui {

/// Shows one combination of keys, and reports the next that is pressed in it. Backspace reports none. Unlike
/// QKeySequenceEdit it takes a single combination, and lets Tab and Esc leave.
class KeyField : public QLineEdit {
    Q_OBJECT

public:
    KeyField(const char* name, const QString& accessibleName);

    void setKeys(const QKeySequence& keys);

Q_SIGNALS:
    void pressed(const QKeySequence& keys);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gleaner::ui
