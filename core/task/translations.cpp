#include "core/task/translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <map>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1String filePrefix("gleaner_");

QDir folder() {
    return {u":/translations"_s};
}

/// All languages at once, since the user and the workers may read different ones.
class Catalogues : public QTranslator {
public:
    Catalogues() : QTranslator(QCoreApplication::instance()) {
        for (const QString& code : translatedLanguages()) {
            std::ignore = m_all[code].load(folder().filePath(filePrefix + code));
        }
    }

    static Catalogues& installed() {
        static QPointer<Catalogues> catalogues; // It goes with the application object.
        if (catalogues.isNull()) {
            catalogues = new Catalogues;
            QCoreApplication::installTranslator(catalogues);
        }
        return *catalogues;
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        const QString code =
            translatedLanguages().value(qstrcmp(context, "ToWorker") == 0 ? ofWorkers : ofUser, u"en"_s);
        return m_all.at(code).translate(context, source, comment, count);
    }

    /// Places among the translated languages.
    static inline std::atomic<qsizetype> ofUser = -1;
    static inline std::atomic<qsizetype> ofWorkers = -1;

private:
    std::map<QString, QTranslator> m_all;
};

} // namespace

QStringList translatedLanguages() {
    static const QStringList codes = [] {
        QStringList found;
        for (const QFileInfo& file : folder().entryInfoList()) {
            found << file.baseName().mid(filePrefix.size());
        }
        return found;
    }();
    return codes;
}

QString translationFor(const QLocale& locale) {
    for (const QString& code : translatedLanguages()) {
        if (const QLocale other(code); other.language() == locale.language() && other.script() == locale.script()) {
            return code;
        }
    }
    return u"en"_s;
}

void installTranslations(const QLocale& locale) {
    Catalogues::ofUser = translatedLanguages().indexOf(translationFor(locale));
    Catalogues::installed();
}

void setWorkersLanguage(const QLocale& locale) {
    Catalogues::ofWorkers = translatedLanguages().indexOf(translationFor(locale));
}

} // namespace gleaner
