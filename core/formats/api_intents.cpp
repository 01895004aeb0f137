#include "core/formats/api_intents.h"

#include "core/task/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gleaner::api {
namespace {

constexpr qsizetype longestPhrase = 8;

constexpr std::string_view readingVerbs = "browse calculate check compare convert count describe download estimate "
                                          "export fetch find get list log login logout look lookup query read retrieve "
                                          "return search show translate validate verify view";
constexpr std::string_view updatingVerbs = "change edit modify patch rename replace reschedule update";
constexpr std::string_view otherVerbs =
    "accept activate add apply approve archive assign attach book buy cancel clear close confirm copy create delete "
    "disable enable generate import insert invite join leave lock make mark merge move open order pause pay place play "
    "publish refund register reject remove renew request reserve reset restart restore resume revoke run save schedule "
    "send set share sign start stop submit subscribe transfer turn unlock unsubscribe upload";

/// "Book details" and "Order status" begin with a verb only if the operation does something.
bool isVerb(const QString& word, const Operation& operation) {
    return isOneOf(word, readingVerbs) ||
           (operation.method != "get" && (isOneOf(word, updatingVerbs) || isOneOf(word, otherVerbs)));
}

QString verbOfMethod(const Operation& operation) {
    static const std::map<std::string_view, std::string_view> verbs{
        {"post", "create"}, {"put", "update"}, {"patch", "update"}, {"head", "check"}};
    const auto found = verbs.find(operation.method);
    return qt(found == verbs.end() ? operation.method : found->second);
}

/// "GET /pets" lists pets, "GET /pets/{id}" gets a pet, and "POST /orders/{id}/cancel" cancels an order.
QStringList wordsOfPath(const Operation& operation) {
    static const QRegularExpression noise(QStringLiteral(R"(\.(json|xml|\{\w+\})$|/(api|rest|v[\d.]+)(?=/))"));
    QStringList words;
    for (const QString& segment : qt(operation.path.substr(0, 400)).remove(noise).split(u'/')) {
        if (!segment.startsWith(u'{')) {
            words += wordsOf(segment.toStdString());
        } else if (!words.isEmpty()) {
            words.back() = singular(words.back());
        }
    }
    if (words.size() > 1 && isVerb(words.back(), operation) && !operation.path.ends_with('}') &&
        singular(words[words.size() - 2]) != words.back() && operation.method != "delete") {
        words.prepend(words.takeLast());
        return words;
    }
    if (words.size() == 1 && isOneOf(words.front(), "login logout search translate convert")) {
        return words;
    }
    const bool isPlural = !words.isEmpty() && singular(words.back()) != words.back();
    if (isPlural && operation.method == "post") {
        words.back() = singular(words.back());
    }
    words.prepend(isPlural && operation.method == "get" ? QStringLiteral("list") : verbOfMethod(operation));
    return words;
}

/// Nothing for an id that a tool made from the method and the path, such as "GET_lists-format".
QStringList wordsOfId(const Operation& operation) {
    static const QRegularExpression made(QStringLiteral("^(GET|POST|PUT|PATCH|DELETE)[^A-Za-z]"));
    static const QRegularExpression noise(
        QStringLiteral(R"(Using(GET|POST|PUT|PATCH|DELETE)(_\d+)?$|Controller(?=[_.]))"));
    QString id = qt((*operation.node)["operationId"].start());
    return id.contains(made) ? QStringList() : wordsOf(id.remove(noise).toStdString());
}

/// "Finds pets" becomes "find pets". Nothing if it does not begin with a verb.
QStringList asCommand(QStringList words, const Operation& operation) {
    if (words.isEmpty() || words.value(1) == u"of") {
        return {};
    }
    const bool hasObject = isOneOf(words.value(1), "a an the all");
    words.front() = singular(words.front());
    if (!hasObject && !isVerb(words.front(), operation)) {
        return {};
    }
    if (isOneOf(words.front(), "fetch retrieve") || (words.front() == u"return" && operation.method == "get")) {
        words.front() = QStringLiteral("get");
    }
    return words;
}

/// "pets_list" becomes "list pets". Nothing if it has no verb.
QStringList withVerbFirst(QStringList words, const Operation& operation) {
    const auto verb = std::ranges::find_if(words, [&](const QString& word) { return isVerb(word, operation); });
    if (verb == words.end()) {
        return {};
    }
    if (verb + 1 != words.end() && !isOneOf(*(verb + 1), "all one by")) {
        return {verb, words.end()};
    }
    words.erase(verb + 1, words.end());
    words.prepend(words.takeLast());
    return words;
}

/// What follows "by" or "with" is what the parameters will say.
QString phraseOf(QStringList words) {
    for (qsizetype place = 2; place < words.size(); ++place) {
        const bool isLong = words.size() > longestPhrase;
        if (isOneOf(words[place], "by with using given based via that which matching") ||
            (isLong && isOneOf(words[place], "and or for from in to on at"))) {
            words.resize(place);
        }
    }
    return words.mid(0, longestPhrase).join(u' ');
}

QStringList spokenWordsOf(QString sentence) {
    static const QRegularExpression aside(QStringLiteral(R"(\([^()]*\)|[,:;].*| - .*)"));
    static const QRegularExpression word(QStringLiteral(R"([^\p{L}\p{M}\p{N}'’-]+)"));
    return sentence.remove(aside).toLower().split(word, Qt::SkipEmptyParts);
}

} // namespace

IntentDesign intentOf(const Operation& operation, UniqueNames& names) {
    const Node& node = *operation.node;
    const QString summary = plainSentence(node["summary"].text);
    QString about = summary.isEmpty() ? plainSentence(node["description"].text) : summary;
    const QStringList id = wordsOfId(operation);

    QStringList command = asCommand(spokenWordsOf(about), operation);
    if (command.isEmpty()) {
        command = withVerbFirst(id, operation);
    }
    if (const QStringList title = spokenWordsOf(summary);
        command.isEmpty() && !title.isEmpty() && title.size() < longestPhrase && operation.method == "get") {
        command = QStringList(verbOfMethod(operation)) + title;
    }
    if (command.isEmpty()) {
        command = wordsOfPath(operation);
    }

    QStringList name = id;
    if (name.isEmpty()) {
        name = command.size() <= longestPhrase ? wordsOf(command.join(u' ').toStdString()) : wordsOfPath(operation);
        name.removeIf([](const QString& word) { return isOneOf(word, "a an the"); });
    }
    if (about.isEmpty()) {
        about = plainSentence(command.join(u' ').toStdString());
    }
    const auto updates = [](const QString& word) { return isOneOf(word, updatingVerbs); };
    const bool isRead = operation.method == "get" || operation.method == "delete";
    return {.name = names.take(name.isEmpty() ? wordsOfPath(operation) : name),
            .about = about.toStdString(),
            .phrase = phraseOf(command).toStdString(),
            .isUsed = !node["deprecated"].isTrue() && !isOneOf(qt(operation.method), "head options trace"),
            .isUpdate = operation.method == "put" || operation.method == "patch" || updates(command.front()) ||
                        updates(isRead ? name.value(0) : withVerbFirst(name, operation).value(0))};
}

} // namespace gleaner::api
