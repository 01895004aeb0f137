#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace gleaner {

/// The one translation context of the core's messages.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gleaner::Tr)
};

/// The core keeps text as UTF-8; Qt wants UTF-16.
inline QString qt(std::string_view utf8) {
    // Qt drops a leading U+FEFF, which would shift every offset.
    const bool marked = utf8.starts_with("\xEF\xBB\xBF");
    QString text = QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
    return marked ? text.prepend(QChar(QChar::ByteOrderMark)) : text;
}

} // namespace gleaner
