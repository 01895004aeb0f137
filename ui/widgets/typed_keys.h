#pragma once

#include <QChar>

#include <optional>

class QKeyEvent;

/// What a key means whatever the keyboard's layout.
namespace gleaner::ui {

/// A digit of any script, or the place of a key in the row of digits. French, Czech and Thai layouts type letters
/// there.
std::optional<int> digitOf(const QKeyEvent& key);

/// The letter that a US keyboard has on this key, if the layout types another script there.
std::optional<QChar> latinLetterOf(const QKeyEvent& key);

/// For a key with Ctrl or Alt, the digit or Latin letter in its place, if the layout has none there.
std::optional<Qt::Key> usShortcutOf(const QKeyEvent& key);

} // namespace gleaner::ui
