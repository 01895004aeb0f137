#pragma once

#include "tests/support/sandbox.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QLabel>

namespace gleaner::test {

/// The real window, with settings of its own, driven by key and mouse events.
class WindowDriver {
public:
    /// Without a project, it starts as on a new machine.
    explicit WindowDriver(const QString& project = {});

    /// Once for the program, before any window.
    static void prepareApplication();

    ui::MainWindow& window() { return m_window; }

    /// Waits until such a widget is visible and enabled, in the dialog if one is open.
    template <class Widget = QWidget>
    Widget* find(const char* name = "") {
        return qobject_cast<Widget*>(findWidget(Widget::staticMetaObject, name));
    }
    [[nodiscard]] bool shows(const char* name) const;
    QString textOf(const char* label) { return find<QLabel>(label)->text(); }

    void click(const char* button);
    void clickAt(QWidget* widget, QPoint point);
    /// To the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const char* text);
    void drop(const QStringList& files);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);

private:
    QWidget* findWidget(const QMetaObject& type, const char* name);
    QWidget* focusWidget();

    ui::MainWindow m_window;
};

} // namespace gleaner::test
