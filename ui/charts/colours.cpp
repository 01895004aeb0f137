#include "ui/charts/colours.h"

#include <array>

namespace gleaner::ui {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text) {
    QPalette palette(window, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(base, text, 0.45));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.55));
    return palette;
}

} // namespace

QPalette paletteFor(Shade shade) {
    return withAccent(shade == Shade::light ? paletteOf(0xEFEFEF, 0xFFFFFF, 0x111111)
                                            : paletteOf(0x1B1E20, 0x272B2E, 0xE8EAEB));
}

QPalette withAccent(QPalette palette) {
    palette.setColor(QPalette::Highlight, QColor(isDark(palette) ? 0x4FC3BD : 0x0B6E6E));
    palette.setColor(QPalette::HighlightedText, QColor(isDark(palette) ? 0x0B1F1F : 0xFFFFFF));
    return palette;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor mixed(const QColor& base, const QColor& tint, double share) {
    const auto blend = [&](int from, int to) { return qRound(from + (share * (to - from))); };
    return {blend(base.red(), tint.red()), blend(base.green(), tint.green()), blend(base.blue(), tint.blue())};
}

QColor quietText(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.62);
}

QColor differenceColour(const QPalette& palette) {
    return mixed(QColor(0xD55E00), palette.color(QPalette::Text), 0.15);
}

QColor slotColour(int index) {
    static constexpr std::array<QRgb, slotColourCount> colours{
        0xE69F00, 0x56B4E9, 0x009E73, 0xCC79A7, 0xF0E442, 0x0072B2, 0xD55E00, 0x999933, 0x332288, 0x882255, 0x888888};
    return {colours.at(static_cast<std::size_t>(index) % colours.size())};
}

QColor colourOf(Tone tone, const QPalette& palette) {
    // Those of the slots' colours that show as a thin line, and are unlike the accent.
    static constexpr std::array others{0, 1, 3, 6, 5, 7, 9, 10, 8};
    const QColor text = palette.color(QPalette::Text);
    switch (tone) {
    case accentTone:
        return palette.color(QPalette::Highlight);
    case faultTone:
        return differenceColour(palette);
    case quietTone:
        return mixed(palette.color(QPalette::Base), text, 0.5);
    case paleTone:
        return mixed(palette.color(QPalette::Base), text, 0.25);
    default:
        return mixed(slotColour(others.at((tone - firstOther) % others.size())), text, isDark(palette) ? 0.2 : 0.05);
    }
}

} // namespace gleaner::ui
