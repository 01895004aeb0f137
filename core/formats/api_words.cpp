#include "core/formats/api_words.h"

#include "core/task/tr.h"
#include "core/text/name_words.h"
#include "core/text/tokenizer.h"

#include <QRegularExpression>

namespace gleaner::api {
namespace {

constexpr int longestName = 80;
constexpr int longestSentence = 160;

/// Only so much of a text can matter, and the patterns need not face more.
QString startOf(std::string_view text, std::size_t bytes) {
    return qt(text.substr(0, bytes)).remove(QChar::ReplacementCharacter);
}

QString cutAt(const QString& text, qsizetype size) {
    return text.left(text.size() > size && text[size].isLowSurrogate() ? size - 1 : size);
}

std::string snakeCase(const QStringList& words) {
    return cutAt(words.join(u'_'), longestName).toStdString();
}

QString withoutMarkup(QString text) {
    const auto rule = [](const char* pattern, const char* replacement) {
        return std::pair(QRegularExpression(qt(pattern), QRegularExpression::MultilineOption), qt(replacement));
    };
    static const std::vector<std::pair<QRegularExpression, QString>> rules{
        rule(R"((?is)<!--.*?(-->|\z)|<(script|style)\b.*?(</\2>|\z)|```.*?(```|\z))", " "),
        rule(R"((?i)</?(p|br|div|ul|ol|li|h\d|table)\b[^<>]*>|^ *[-*+] )", "\n\n"),
        rule(R"(</?[A-Za-z][^<>]*>|!\[[^\[\]]*\]\([^()]*\)|^ *(> *)+(\[!\w+\])?)", ""),
        rule(R"(^ *#+ +(.*)$)", "\\1\n"),
        rule(R"(\[([^\[\]]*)\](\([^()]*\)|\[[^\[\]]*\]))", "\\1"),
        rule(R"((?<!\w)(\*{1,3}|_{1,3}|~~)(?=\S)([^*\n]{1,200}?)\1(?!\w))", "\\2"),
        rule(R"(`+|\\(?=[[:punct:]])|[\x00-\x08\x0e-\x1f\x7f])", ""),
        rule("&nbsp;", " "),
        rule("&lt;", "<"),
        rule("&gt;", ">"),
        rule("&quot;", "\""),
        rule("&(apos|#39);", "'"),
        rule("&amp;", "&")};
    for (const auto& [pattern, replacement] : rules) {
        text.replace(pattern, replacement);
    }
    return text;
}

} // namespace

QStringList wordsOf(std::string_view name) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
    const QString spaced = startOf(name, 200).replace(punctuation, QStringLiteral(" "));
    return qt(inWords(spaced.toStdString())).split(u' ', Qt::SkipEmptyParts);
}

bool isOneOf(const QString& text, std::string_view list) {
    return !text.isEmpty() && (' ' + std::string(list) + ' ').find(' ' + text.toStdString() + ' ') != std::string::npos;
}

QString singular(const QString& noun) {
    static const QRegularExpression ending(QStringLiteral("(?<=ss|sh|ch|x|tus|bus)es$|(?<=..[^siu])s$"));
    if (isOneOf(noun, "news series species")) {
        return noun;
    }
    if (noun.endsWith(u"ies") && !isOneOf(noun, "movies cookies pies ties")) {
        return noun.chopped(3) + u'y';
    }
    return QString(noun).remove(ending);
}

QString plainSentence(std::string_view markup) {
    static const QRegularExpression end(
        QStringLiteral(R"((?<=[.!?])(?<!e\.g\.|i\.e\.|etc\.|vs\.|\b\p{Lu}\.)\s|(?<=。)|\n\s*\n)"));
    static const QRegularExpression looseEnd(QStringLiteral("[ ,:;]+$"));
    const QString text = withoutMarkup(startOf(markup, 1000)).trimmed();
    QString sentence = text.left(text.indexOf(end)).simplified();
    if (sentence.size() > longestSentence) {
        const qsizetype space = sentence.lastIndexOf(u' ', longestSentence - 1);
        return cutAt(sentence, space > 0 ? space : longestSentence - 1).remove(looseEnd) + u'…';
    }
    if (sentence.remove(looseEnd).isEmpty()) {
        return {};
    }
    sentence[0] = sentence[0].toUpper();
    return QStringView(u".!?。").contains(sentence.back()) ? sentence : sentence + u'.';
}

bool UniqueNames::has(const QStringList& words) const {
    return m_counts.contains(foldedForm(snakeCase(words)));
}

std::string UniqueNames::take(const QStringList& words) {
    const std::string plain = snakeCase(words);
    int& count = m_counts[foldedForm(plain)];
    std::string name = plain;
    if (count++ > 0) {
        while (!m_counts.emplace(foldedForm(name = plain + '_' + std::to_string(count)), 1).second) {
            ++count;
        }
    }
    return name;
}

} // namespace gleaner::api
