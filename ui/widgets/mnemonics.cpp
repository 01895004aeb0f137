#include "ui/widgets/mnemonics.h"

#include <QRegularExpression>

namespace gleaner::ui {

QString withoutMnemonic(QString title) {
    static const QRegularExpression mark(QStringLiteral(R"(\(&\w\)|&(.))"));
    return title.replace(mark, QStringLiteral("\\1"));
}

QString withPlainAmpersands(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace gleaner::ui
