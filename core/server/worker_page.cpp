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
        {"language", ToWorker::tr("en", "the code of the language that the worker's page is translated into")},
        {"direction", ToWorker::tr("ltr", "rtl if that language is written from right to left")},
        {"title", ToWorker::tr("Requests to an assistant")},
        {"noScript", ToWorker::tr("This page needs JavaScript.")},
        {"loading", ToWorker::tr("Loading…")},
        {"offline",
         ToWorker::tr("The server is not answering. Keep this page open: it will try again, and nothing is lost.")},
        {"summary",
         ToWorker::tr("You will write short requests, as you would say them to an assistant, and check those "
                      "that other people wrote.")},
        {"preview", ToWorker::tr("This is a preview. Accept the HIT to begin.")},
        {"consent", ToWorker::tr("Before you begin")},
        {"workerId", ToWorker::tr("Your worker id")},
        {"workerIdHint", ToWorker::tr("As it is on the site that pays you.")},
        {"agree", ToWorker::tr("I agree, begin")},
        {"qualifying", ToWorker::tr("A short test comes first. Those who pass it go on to the tasks.")},
        {"writing", ToWorker::tr("Write a request")},
        {"mention", ToWorker::tr("Mention these, in this order")},
        {"mentionNothing", ToWorker::tr("Mention no details this time, and use no braces.")},
        {"example", ToWorker::tr("An example, not to copy")},
        {"yours", ToWorker::tr("Your request")},
        {"wrap", ToWorker::tr("Put in braces")},
        {"wrapHint", ToWorker::tr("Select a value first.")},
        {"noSlot", ToWorker::tr("not asked for")},
        {"passes", ToWorker::tr("That looks fine.")},
        {"notTaken", ToWorker::tr("Please change this, and submit again:")},
        {"submit", ToWorker::tr("Submit")},
        {"skip", ToWorker::tr("Skip")},
        {"judging", ToWorker::tr("Check a request")},
        {"meant", ToWorker::tr("The writer's task")},
        {"written", ToWorker::tr("Their request")},
        {"fits", ToWorker::tr("Does it fit?")},
        {"yes", ToWorker::tr("Yes")},
        {"noIntent", ToWorker::tr("No: it asks for something else")},
        {"noSlots", ToWorker::tr("No: the wrong words are marked")},
        {"noLanguage", ToWorker::tr("No: wrong language, or nonsense")},
        {"unsure", ToWorker::tr("I am not sure")},
        {"stop", ToWorker::tr("Stop early")},
        {"stopHint", ToWorker::tr("All that you have submitted is saved, and your code will cover it.")},
        {"stopNow", ToWorker::tr("Stop and get my code")},
        {"parted", ToWorker::tr("Your completion code")},
        {"code", ToWorker::tr("Hand it in where you found this job")},
        {"copy", ToWorker::tr("Copy")},
        {"copied", ToWorker::tr("Copied.")},
        {"submitHit", ToWorker::tr("Submit the HIT")},
        {"more", ToWorker::tr("Look for more work")},
        {"refused", ToWorker::tr("You cannot work on this now")},
        {"again", ToWorker::tr("Try again")},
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
