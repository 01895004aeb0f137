#include "ui/widgets/typed_keys.h"

#include <QKeyEvent>

#include <array>

namespace gleaner::ui {
namespace {

/// What a US keyboard has in the key's place.
std::optional<QChar> usKeyAt([[maybe_unused]] const QKeyEvent& key) {
#ifdef Q_OS_LINUX
    // X11 and Wayland both report evdev's codes plus 8.
    static constexpr std::array<std::pair<quint32, std::u16string_view>, 4> rows{
        {{10, u"1234567890"}, {24, u"qwertyuiop"}, {38, u"asdfghjkl"}, {52, u"zxcvbnm"}}};
    for (const auto& [first, keys] : rows) {
        if (key.nativeScanCode() >= first && key.nativeScanCode() - first < keys.size()) {
            return QChar(keys[key.nativeScanCode() - first]);
        }
    }
#endif
    return {};
}

} // namespace

std::optional<int> digitOf(const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return {};
    }
    if (key.text().size() == 1 && key.text().front().isDigit()) {
        return key.text().front().digitValue();
    }
    const QChar place = usKeyAt(key).value_or(QChar());
    return place.isDigit() && !key.modifiers().testFlag(Qt::ShiftModifier) ? std::optional(place.digitValue())
                                                                           : std::nullopt;
}

std::optional<QChar> latinLetterOf(const QKeyEvent& key) {
    const QChar place = usKeyAt(key).value_or(QChar());
    const bool isOtherScript = key.text().size() == 1 && key.text().front().script() != QChar::Script_Latin &&
                               key.text().front().unicode() > 0x7F;
    return place.isLetter() && isOtherScript ? std::optional(place) : std::nullopt;
}

std::optional<Qt::Key> usShortcutOf(const QKeyEvent& key) {
    const QChar place = usKeyAt(key).value_or(QChar()).toUpper();
    const bool isOther =
        place.isDigit() ? key.key() != place.unicode() : key.key() > 0x7F && key.key() < Qt::Key_Escape;
    return !place.isNull() && isOther && key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
               ? std::optional(static_cast<Qt::Key>(place.unicode()))
               : std::nullopt;
}

} // namespace gleaner::ui
