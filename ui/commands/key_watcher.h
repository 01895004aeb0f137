#pragma once

#include <QObject>

class QKeyEvent;

namespace gleaner::ui {

/// Sees every key of the application first, to mend two things that Qt leaves to luck. It tells a held key from a new
/// press, and drops a held Enter. And it turns a shortcut under any layout into the one at that place of a US keyboard,
/// if it meant nothing as it was.
class KeyWatcher : public QObject {
    Q_OBJECT

public:
    KeyWatcher();

    /// Of the key that is being handled now.
    [[nodiscard]] bool isHeld() const { return m_isHeld; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_isHeld = false;
    int m_releasedKey = 0;
    quint64 m_releasedAt = 0;
};

} // namespace gleaner::ui
