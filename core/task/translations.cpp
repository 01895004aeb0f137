#include "core/task/translations.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace gleaner {

void installTranslations() {
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) { // The last installed is asked first.
        auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
        if (translator->load(locale, QStringLiteral("gleaner"), QStringLiteral("_"),
                             QStringLiteral(":/translations"))) {
            QCoreApplication::installTranslator(translator.release());
        }
    }
}

} // namespace gleaner
