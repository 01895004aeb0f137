#include "tests/support/window_driver.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QWindow>

namespace gleaner::test {
namespace {

constexpr int patience = 60'000;

} // namespace

WindowDriver::WindowDriver(const QString& project) {
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        qFatal("The window did not appear");
    }
    if (!project.isEmpty()) {
        m_window.openProject(project);
    }
}

void WindowDriver::prepareApplication() {
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    QApplication::setOrganizationName(QStringLiteral("Gleaner tests"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    useEnglish();
    ui::applyTheme(*qobject_cast<QApplication*>(QApplication::instance()));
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

void WindowDriver::click(const char* button) {
    auto* widget = find<QAbstractButton>(button);
    clickAt(widget, QPoint(8, widget->height() / 2));
}

void WindowDriver::clickAt(QWidget* widget, QPoint point) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    QApplication::processEvents();
}

QWidget* WindowDriver::focusWidget() {
    if (QApplication::activeModalWidget() == nullptr && !m_window.isActiveWindow()) {
        m_window.activateWindow(); // As a window manager does after a dialog.
    }
    if (!QTest::qWaitFor([] { return QApplication::focusWidget() != nullptr; }, patience)) {
        qFatal("Nothing has the focus");
    }
    return QApplication::focusWidget();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(focusWidget(), key, modifiers);
}

void WindowDriver::type(const char* text) {
    QTest::keyClicks(focusWidget(), QString::fromUtf8(text));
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
