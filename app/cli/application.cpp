#include "app/cli/application.h"

#include "core/task/translations.h"

#include <QGuiApplication>

#include <array>
#include <memory>

namespace gleaner::cli {
namespace {

struct Running {
    int count = 1; // Qt is to take none of the arguments.
    std::array<char*, 2> arguments{};
    std::unique_ptr<QCoreApplication> object;

    template <class Kind>
    void start() {
        object.reset();
        object = std::make_unique<Kind>(count, arguments.data());
        installTranslations();
    }
};

Running& running() {
    static Running state;
    return state;
}

} // namespace

Application::Application(char* programName) {
    running().arguments.front() = programName;
    running().start<QCoreApplication>();
}

Application::~Application() {
    running().object.reset();
}

void Application::prepareToDraw() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    running().start<QGuiApplication>();
}

} // namespace gleaner::cli
