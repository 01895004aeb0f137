#include "ui/shell/language.h"

#include "core/task/translations.h"
#include "ui/widgets/dialogs.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace gleaner::ui {
namespace {

constexpr QLatin1String languageSetting("language");

struct Words {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::Language)
};

/// In that language, so that it can be found from any other.
QString nameOf(const QString& code) {
    if (code == u"en") {
        return QStringLiteral("English");
    }
    const QString name = QLocale(code).nativeLanguageName().section(u' ', 0, 0); // Without "de España".
    return Words::tr("%1 (model-translated)").arg(name.left(1).toUpper() + name.mid(1));
}

} // namespace

void applyLanguage() {
    const QString chosen = QSettings().value(languageSetting).toString();
    const QLocale ofSystem(QLocale::system().uiLanguages().value(0));
    const QLocale language = chosen.isEmpty() ? ofSystem : QLocale(chosen);
    QLocale::setDefault(language.language() == ofSystem.language() ? QLocale::system() : language);
    installTranslations(language);
    auto* ofQt = new QTranslator(QCoreApplication::instance());
    if (ofQt->load(QStringLiteral("qtbase_") + translationFor(language),
                   QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
}

void addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(Words::tr("Lan&guage"));
    auto* choices = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + translatedLanguages()) {
        QAction* choice = menu->addAction(code.isEmpty() ? Words::tr("That of the system") : nameOf(code), menu, [=] {
            QSettings().setValue(languageSetting, code);
            inform(parent->parentWidget()->window(), Words::tr("The language changes when you next start Gleaner."));
        });
        choice->setObjectName(QStringLiteral("language_") + code);
        choice->setCheckable(true);
        choice->setChecked(code == QSettings().value(languageSetting).toString());
        choices->addAction(choice);
    }
}

} // namespace gleaner::ui
