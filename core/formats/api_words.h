#pragma once

#include <QStringList>

#include <map>
#include <string>
#include <string_view>

/// From a programmer's names and prose to plain words. It knows only English, as the names in APIs mostly are.
namespace gleaner::api {

/// In lower case, and without any punctuation.
QStringList wordsOf(std::string_view name);
/// Whether the text is among those of the list, which has a space between each two.
bool isOneOf(const QString& text, std::string_view list);
QString singular(const QString& noun);

/// The first sentence of Markdown or HTML as plain text, shortened if it is long.
QString plainSentence(std::string_view markup);

/// Gives out snake_case names, each once.
class UniqueNames {
public:
    [[nodiscard]] bool has(const QStringList& words) const;
    std::string take(const QStringList& words);

private:
    std::map<std::string, int> m_counts; ///< By their folded forms.
};

} // namespace gleaner::api
