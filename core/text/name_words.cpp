#include "core/text/name_words.h"

#include "core/task/tr.h"

#include <QRegularExpression>

namespace gleaner {

std::string inWords(std::string_view name) {
    static const QRegularExpression gaps(
        QStringLiteral(R"([\s_./-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}))"));
    return qt(name).split(gaps, Qt::SkipEmptyParts).join(u' ').toLower().toStdString();
}

} // namespace gleaner
