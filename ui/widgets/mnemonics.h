#pragma once

#include <QString>

namespace gleaner::ui {

/// A title as it reads where Alt does nothing. A Chinese one has its key in brackets, which go too.
QString withoutMnemonic(QString title);
/// For users' text in a menu or on a button.
QString withPlainAmpersands(QString text);

} // namespace gleaner::ui
