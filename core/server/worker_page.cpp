#include "core/server/worker_page.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <QCryptographicHash>
#include <QFile>

#include <map>

namespace gleaner {
namespace {

/// For the places that `page.html` marks with double braces. The script has no words of its own.
std::map<std::string, QString> words() {
    return {
        {"language", Tr::tr("en", "the code of the language that the worker's page is translated into")},
        {"direction", Tr::tr("ltr", "rtl if that language is written from right to left")},
        {"title", Tr::tr("Requests to an assistant")},
        {"noScript", Tr::tr("This page needs JavaScript.")},
        {"loading", Tr::tr("Loading…")},
        {"offline",
         Tr::tr("The server is not answering. Keep this page open: it will try again, and nothing is lost.")},
        {"summary", Tr::tr("You will write short requests, as you would say them to an assistant, and check those "
                           "that other people wrote.")},
        {"preview", Tr::tr("This is a preview. Accept the HIT to begin.")},
        {"consent", Tr::tr("Before you begin")},
        {"workerId", Tr::tr("Your worker id")},
        {"workerIdHint", Tr::tr("As it is on the site that pays you.")},
        {"agree", Tr::tr("I agree, begin")},
        {"qualifying", Tr::tr("A short test comes first. Those who pass it go on to the tasks.")},
        {"writing", Tr::tr("Write a request")},
        {"mention", Tr::tr("Mention these, in this order")},
        {"mentionNothing", Tr::tr("Mention no details this time, and use no braces.")},
        {"example", Tr::tr("An example, not to copy")},
        {"yours", Tr::tr("Your request")},
        {"wrap", Tr::tr("Put in braces")},
        {"wrapHint", Tr::tr("Select a value first.")},
        {"noSlot", Tr::tr("not asked for")},
        {"passes", Tr::tr("That looks fine.")},
        {"notTaken", Tr::tr("Please change this, and submit again:")},
        {"submit", Tr::tr("Submit")},
        {"skip", Tr::tr("Skip")},
        {"judging", Tr::tr("Check a request")},
        {"meant", Tr::tr("The writer's task")},
        {"written", Tr::tr("Their request")},
        {"fits", Tr::tr("Does it fit?")},
        {"yes", Tr::tr("Yes")},
        {"noIntent", Tr::tr("No: it asks for something else")},
        {"noSlots", Tr::tr("No: the wrong words are marked")},
        {"noLanguage", Tr::tr("No: wrong language, or nonsense")},
        {"unsure", Tr::tr("I am not sure")},
        {"stop", Tr::tr("Stop early")},
        {"stopHint", Tr::tr("All that you have submitted is saved, and your code will cover it.")},
        {"stopNow", Tr::tr("Stop and get my code")},
        {"parted", Tr::tr("Your completion code")},
        {"code", Tr::tr("Hand it in where you found this job")},
        {"copy", Tr::tr("Copy")},
        {"copied", Tr::tr("Copied.")},
        {"submitHit", Tr::tr("Submit the HIT")},
        {"more", Tr::tr("Look for more work")},
        {"refused", Tr::tr("You cannot work on this now")},
        {"again", Tr::tr("Try again")},
    };
}

QString resource(const char* name) {
    QFile file(QStringLiteral(":/worker/") + qt(name));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) { // A browser hashes its lines without carriage returns.
        fail(file.errorString());
    }
    return QString::fromUtf8(file.readAll());
}

std::string sourceFor(const QString& inlined) {
    const QByteArray hash = QCryptographicHash::hash(inlined.toUtf8(), QCryptographicHash::Sha256);
    return "'sha256-" + hash.toBase64().toStdString() + '\'';
}

} // namespace

HttpResponse workerPage() {
    QString page = resource("page.html");
    const auto fill = [&](std::string_view name, const QString& html) {
        page.replace(QStringLiteral("{{%1}}").arg(qt(name)), html);
    };
    for (const auto& [name, text] : words()) {
        fill(name, text.toHtmlEscaped());
    }
    const QString style = resource("worker.css");
    const QString script = resource("worker.js");
    fill("style", style);
    fill("script", script);
    return {.body = page.toStdString(),
            .type = "text/html",
            .policy = "default-src 'none'; script-src " + sourceFor(script) + "; style-src " + sourceFor(style) +
                      "; connect-src 'self'; img-src data:; base-uri 'none'; require-trusted-types-for 'script'"
                      "; form-action https://*.mturk.com"
                      "; frame-ancestors 'self' https://*.mturk.com https://*.mturkcontent.com"};
}

} // namespace gleaner
