#include "tests/support/window_driver.h"

#include "core/store/drivers/server_address.h"
#include "ui/editor/utterance_view.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QWindow>

namespace gleaner::test {
namespace {

constexpr int patience = 60'000;

/// As a person would, waits until any utterance is on the screen. The first suggestions may just have replaced it.
void settle() {
    QApplication::processEvents();
    WindowDriver::waitFor([] {
        return std::ranges::none_of(QApplication::allWidgets(), [](const QWidget* widget) {
            const auto* view = qobject_cast<const ui::UtteranceView*>(widget);
            return view != nullptr && view->isVisible() && !view->visibleRegion().isEmpty() && !view->hasBeenSeen();
        });
    });
}

} // namespace

WindowDriver::WindowDriver(const QString& project) {
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        qFatal("The window did not appear");
    }
    if (!project.isEmpty()) {
        m_window.openProject(project);
        waitFor([&] { return !isServerAddress(project) || m_window.findChild<ui::Workspace*>() != nullptr; });
    }
}

void WindowDriver::prepareApplication() {
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    QApplication::setOrganizationName(QStringLiteral("Gleaner tests"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    useEnglish();
    ui::Appearance().apply();
}

QWidget* WindowDriver::findWidget(const QMetaObject& type, const char* name) {
    QWidget* found = nullptr;
    const auto isThere = [&] {
        QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
        for (QWidget* widget : top->findChildren<QWidget*>() + QWidgetList{top}) {
            if (type.cast(widget) != nullptr && widget->isVisible() && widget->isEnabled() &&
                (*name == 0 || widget->objectName() == QLatin1String(name))) {
                found = widget;
            }
        }
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isThere, patience)) {
        qFatal("There is no %s named “%s”", type.className(), name);
    }
    return found;
}

bool WindowDriver::shows(const char* name) const {
    return std::ranges::any_of(m_window.findChildren<QWidget*>(QLatin1String(name)), &QWidget::isVisible);
}

QStringList WindowDriver::unnamedControls() const {
    QStringList unnamed;
    for (QWidget* widget : m_window.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            unnamed << widget->objectName() + qt(widget->metaObject()->className());
        }
    }
    return unnamed;
}

void WindowDriver::click(const char* button) {
    auto* widget = find<QAbstractButton>(button);
    clickAt(widget, QPoint(8, widget->height() / 2));
}

void WindowDriver::clickAt(QWidget* widget, QPoint point) {
    settle();
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    QApplication::processEvents();
}

void WindowDriver::waitForSaves() {
    waitFor([&] {
        auto* workspace = m_window.findChild<ui::Workspace*>();
        const Courier* courier = workspace != nullptr ? &workspace->session().courier() : nullptr;
        return courier == nullptr || !courier->isDelivering() || !courier->hindrance().isEmpty();
    });
}

QWidget* WindowDriver::focusWidget() {
    QApplication::processEvents();
    waitForSaves();
    waitFor([&] {
        QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
        if (QApplication::activeWindow() != top) {
            top->activateWindow(); // As a window manager does after a dialog.
        }
        return QApplication::focusWidget() != nullptr && QApplication::focusWidget()->window() == top;
    });
    settle();
    return QApplication::focusWidget();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(focusWidget(), key, modifiers);
    QApplication::processEvents();
    waitForSaves();
}

void WindowDriver::press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers) {
    for (const Qt::Key key : keys) {
        press(key, modifiers);
    }
}

void WindowDriver::type(const char* text) {
    QTest::keyClicks(focusWidget(), QString::fromUtf8(text));
}

void WindowDriver::choose(const char* letters) {
    type(letters);
    press(Qt::Key_Return);
}

void WindowDriver::command(const char* title) {
    press(Qt::Key_P, Qt::ControlModifier);
    find("commandQuery");
    choose(title);
    QApplication::processEvents();
}

void WindowDriver::clickLine(const char* list, const char* text, Qt::KeyboardModifiers modifiers) {
    auto* view = find<QAbstractItemView>(list);
    QModelIndexList lines;
    waitFor([&] {
        lines = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, qt(text), 1,
                                     Qt::MatchExactly | Qt::MatchRecursive);
        return !lines.isEmpty();
    });
    view->scrollTo(lines.front());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(lines.front()).center());
    QApplication::processEvents();
}

void WindowDriver::pick(const char* box, const char* text) {
    auto* combo = find<QComboBox>(box);
    waitFor([&] { return combo->findText(qt(text)) >= 0; });
    while (combo->currentText() != qt(text)) {
        QTest::keyClick(combo, combo->findText(qt(text)) > combo->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

ui::Session& WindowDriver::session() {
    return m_window.findChild<ui::Workspace*>()->session();
}

void WindowDriver::waitForAdviser() {
    waitFor([&] {
        const Adviser* adviser = session().advice().adviser();
        return adviser != nullptr && !adviser->isRough() && adviser->revision() == session().project().revision();
    });
}

void WindowDriver::waitFor(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patience)) {
        qFatal("The window did not get there, in %s", QTest::currentTestFunction());
    }
}

void WindowDriver::drop(const QStringList& files) {
    QList<QUrl> urls;
    for (const QString& file : files) {
        urls << QUrl::fromLocalFile(file);
    }
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &release);
}

void WindowDriver::chooseFile(const QString& path) {
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

} // namespace gleaner::test
