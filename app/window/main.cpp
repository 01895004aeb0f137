#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/recent_projects.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Gleaner"));
    QApplication::setApplicationName(QStringLiteral("Gleaner"));
    QApplication::setApplicationDisplayName(QStringLiteral("Gleaner"));
    QApplication::setApplicationVersion(QStringLiteral(GLEANER_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.gleaner.Gleaner"));
    gleaner::ui::applyLanguage();
    gleaner::ui::Appearance::remembered().apply();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("project"),
                                 QApplication::translate("main", "The .gleaner file or postgresql:// address to open."),
                                 QStringLiteral("[project]"));
    parser.process(application);

    gleaner::ui::MainWindow window;
    window.show();
    if (const QString project = parser.positionalArguments().value(0, gleaner::ui::projectLeftOpen());
        !project.isEmpty()) {
        window.openProject(project);
    }
    return QApplication::exec();
}
