#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace gleaner::ui {

struct Notice {
    QString text;
    QString action{}; ///< The button's text, if there is something to do about it.
    std::function<void()> act{};
};

/// A sentence and perhaps a button, which never takes the keyboard from someone who is typing.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Closing : std::uint8_t { byUser, byOwner };

    NoticeBar(const char* name, Closing closing);

    /// An empty text hides the bar.
    void post(const Notice& notice);

private:
    QLabel* m_text;
    QPushButton* m_action;
    std::function<void()> m_act;
};

} // namespace gleaner::ui
