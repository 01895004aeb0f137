#pragma once

#include "tests/support/sandbox.h"
#include "ui/session/session.h"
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
    /// Those that the keyboard reaches, and that a screen reader has no name for.
    [[nodiscard]] QStringList unnamedControls() const;
    QString textOf(const char* label) { return find<QLabel>(label)->text(); }

    ui::Session& session();
    QString notice() { return find("notice")->findChild<QLabel*>()->text(); }
    /// Until the desk or a dialog has suggestions from all labels so far.
    void waitForAdviser();
    static void waitFor(const std::function<bool()>& condition);

    void click(const char* button);
    static void clickAt(QWidget* widget, QPoint point);
    /// To the widget that has the focus. The window is painted before and after, as it is between a person's keys.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {});
    void type(const char* text);
    /// Types, and presses Enter.
    void choose(const char* letters);
    /// Through the command palette.
    void command(const char* title);
    /// The first line of a list that shows this text.
    void clickLine(const char* list, const char* text, Qt::KeyboardModifiers modifiers = {});
    /// Chooses in a combo box, as its keys do.
    void pick(const char* box, const char* text);
    void drop(const QStringList& files);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);
    /// Waits until some widget would take a key.
    QWidget* focusWidget();

private:
    QWidget* findWidget(const QMetaObject& type, const char* name);
    /// As a person does, who sees that the desk is still saving.
    void waitForSaves();

    ui::MainWindow m_window;
};

} // namespace gleaner::test
