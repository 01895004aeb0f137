#include "core/task/translations.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Message {
    QString context;
    QString source;
    QString comment;
    bool isPlural = false;

    bool operator<(const Message& other) const {
        return std::tie(context, source, comment) < std::tie(other.context, other.source, other.comment);
    }
};

/// The forms of each message. One that is unfinished has none.
using Messages = std::map<Message, QStringList>;

Messages catalogueIn(const QString& path) {
    Messages catalogue;
    Message message;
    for (QXmlStreamReader xml(bytesOf(path)); !xml.atEnd();) {
        const QString element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (element == u"name") {
            message.context = xml.readElementText();
        } else if (element == u"message") {
            message.comment.clear();
            message.isPlural = xml.attributes().hasAttribute(qt("numerus"));
        } else if (element == u"source" || element == u"comment") {
            (element == u"source" ? message.source : message.comment) = xml.readElementText();
        } else if (element == u"translation" && xml.attributes().hasAttribute(qt("type"))) {
            catalogue[message] = {};
            xml.skipCurrentElement();
        } else if (element == u"numerusform" || (element == u"translation" && !message.isPlural)) {
            catalogue[message] << xml.readElementText();
        }
    }
    return catalogue;
}

Messages messagesIn(const QStringList& folders) {
    const QTemporaryDir scratch;
    QProcess lupdate;
    lupdate.setWorkingDirectory(testData(".."));
    lupdate.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + qt("/lupdate"),
                  folders + QStringList{qt("-I"), qt("."), qt("-ts"), scratch.filePath(qt("all.ts"))});
    lupdate.waitForFinished(-1);
    return catalogueIn(scratch.filePath(qt("all.ts")));
}

std::set<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(qt(R"(%L?(\d+|n)|\*\.\w+)"));
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

QStringList faultsOf(const QString& language, const Messages& wanted) {
    const Messages have = catalogueIn(testData("../translations") + qt("/gleaner_%1.ts").arg(language));
    QStringList faults;
    for (const auto& entry : wanted) {
        const Message& message = entry.first;
        const QStringList forms = have.contains(message) ? have.at(message) : QStringList();
        const auto fits = [&](const QString& form) {
            const bool spellsOne = forms.size() == 2 && form == forms.front() && !form.contains(u"%Ln");
            return !form.isEmpty() &&
                   placeholdersOf(spellsOne && message.source.contains(u"%Ln") ? form + qt("%Ln") : form) ==
                       placeholdersOf(message.source);
        };
        static const QRegularExpression context(qt(R"(^(Tr|ToWorker|commands|main|notes|gleaner::ui::\w+)$)"));
        if (!message.context.contains(context)) {
            faults << qt("Nothing asks in the context %1, for: %2").arg(message.context, message.source);
        }
        if (forms.size() != (message.isPlural && language != u"zh_CN" ? 2 : 1) || !std::ranges::all_of(forms, fits)) {
            faults << qt("%1 lacks, or has other placeholders for: %2").arg(language, message.source);
        }
    }
    for (const auto& [message, forms] : have) {
        if (!wanted.contains(message)) {
            faults << qt("%1 has a message that is gone: %2").arg(language, message.source);
        }
    }
    return faults;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        useEnglish();
        setWorkersLanguage(QLocale::English);
    }

    void everyMessageIsTranslated() {
        const Messages wanted = messagesIn({qt("app/window"), qt("core"), qt("ui")});
        QCOMPARE_GT(wanted.size(), 3000U);
        QCOMPARE(translatedLanguages(), (QStringList{qt("de"), qt("en"), qt("es"), qt("zh_CN")}));
        for (const QString& language : translatedLanguages()) {
            const QStringList faults = language == u"en" ? QStringList() : faultsOf(language, wanted);
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        }
    }

    void everyPluralHasItsEnglishForms() {
        Messages wanted = messagesIn({qt("app"), qt("core"), qt("ui")});
        std::erase_if(wanted, [](const auto& entry) { return !entry.first.isPlural; });
        const QStringList faults = faultsOf(qt("en"), wanted);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aTranslationServesEveryCountryOfItsLanguageAndScript() {
        for (const auto& [locale, code] : {std::pair("de_AT", "de"),
                                           {"es-MX", "es"},
                                           {"zh", "zh_CN"},
                                           {"zh_SG", "zh_CN"},
                                           {"zh_TW", "en"},
                                           {"fr", "en"},
                                           {"C", "en"}}) {
            QCOMPARE(translationFor(QLocale(qt(locale))), qt(code));
        }
    }

    void theUserAndTheWorkersEachReadTheirOwnLanguage() {
        QLocale::setDefault(QLocale::German);
        installTranslations(QLocale::German);
        setWorkersLanguage(QLocale::Spanish);
        const auto purged = [](int count) { return Tr::tr("Purged %Ln text(s).", nullptr, count); };
        QVERIFY2(purged(1).contains(u"1 Text ") && purged(1200).contains(u"1.200 Texte "), qPrintable(purged(1200)));
        QCOMPARE(ToWorker::tr("Yes"), u"Sí");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
