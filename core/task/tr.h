#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace gleaner {

// The contexts have no namespace, since lupdate loses track of it in some files.

/// The core's messages to the user.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// What a crowd's workers read. It is in their language, whatever the user's is.
struct ToWorker {
    Q_DECLARE_TR_FUNCTIONS(ToWorker)
};

/// The core keeps text as UTF-8; Qt wants UTF-16.
inline QString qt(std::string_view utf8) {
    // Qt drops a leading U+FEFF, which would shift every offset.
    const bool marked = utf8.starts_with("\xEF\xBB\xBF");
    QString text = QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
    return marked ? text.prepend(QChar(QChar::ByteOrderMark)) : text;
}

} // namespace gleaner
