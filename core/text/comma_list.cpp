#include "core/text/comma_list.h"

#include <QRegularExpression>

namespace gleaner {

std::vector<std::string> itemsOfCommaList(const QString& typed) {
    static const QRegularExpression comma(QStringLiteral(R"(\s*[,，、،]\s*)"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::string> items;
    for (const QString& item : typed.trimmed().split(comma, Qt::SkipEmptyParts)) {
        items.push_back(item.toStdString());
    }
    return items;
}

} // namespace gleaner
