#include "ui/widgets/theme.h"

#include <QApplication>
#include <QIcon>

#include <array>

namespace gleaner::ui {

void applyTheme(QApplication& application) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/gleaner.svg")));
    const QColor accent(0x0B, 0x6E, 0x6E);
    QPalette palette = QApplication::palette();
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);

    const QColor base = palette.color(QPalette::Base);
    const QColor line = mixed(base, palette.color(QPalette::Text), 0.16);
    application.setStyleSheet(QStringLiteral(R"(
        QFrame[role=card] { background: palette(base); border: 1px solid %2; border-radius: 8px; }
        QFrame[role=notice] { background: %4; border: 1px solid %1; border-radius: 8px; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QLabel[role=quiet] { color: %3; }
        QPushButton { padding: 6px 14px; background: palette(base); border: 1px solid %2; border-radius: 5px; }
        QPushButton:hover, QPushButton:focus { border-color: %1; }
        QPushButton:pressed { background: %4; }
        QPushButton[role=primary] { background: %1; border-color: %1; color: white; font-weight: bold; }
        QPushButton[role=primary]:hover, QPushButton[role=primary]:focus { background: %5; }
        QPushButton:disabled, QPushButton[role=primary]:disabled { background: transparent; border-color: %2; color: %3; }
        QTabBar::tab { padding: 8px 18px; border: none; border-bottom: 3px solid transparent; color: %3; }
        QTabBar::tab:selected { border-bottom-color: %1; color: palette(text); }
        QAbstractItemView[role=flat] { border: none; }
        QAbstractItemView[role=flat]::item { padding: 3px 2px; }
        QAbstractItemView[role=flat]::item:selected { background: %4; color: palette(text); }
        QHeaderView::section { background: palette(base); color: %3; border: none; border-bottom: 1px solid %2; padding: 4px; }
        QProgressBar { background: %2; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: %1; border-radius: 3px; }
    )")
                                  .arg(accent.name(), line.name(), quietText(palette).name(),
                                       mixed(base, accent, 0.16).name(), accent.lighter(120).name()));
}

QColor mixed(const QColor& base, const QColor& tint, double share) {
    const auto blend = [&](int from, int to) { return qRound(from + (share * (to - from))); };
    return {blend(base.red(), tint.red()), blend(base.green(), tint.green()), blend(base.blue(), tint.blue())};
}

QColor quietText(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.62);
}

QColor slotColour(int index) {
    static constexpr std::array<QRgb, 11> colours{0xE69F00, 0x56B4E9, 0x009E73, 0xCC79A7, 0xF0E442, 0x0072B2,
                                                  0xD55E00, 0x999933, 0x332288, 0x882255, 0x888888};
    return {colours.at(static_cast<std::size_t>(index) % colours.size())};
}

} // namespace gleaner::ui
