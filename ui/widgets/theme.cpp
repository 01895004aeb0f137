#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QIcon>
#include <QSettings>

namespace gleaner::ui {

namespace {

constexpr QLatin1String themeSetting("theme");
constexpr QLatin1String textSizeSetting("textSize");

QString styleSheetOf(const QPalette& palette, double points) {
    const QColor accent = palette.color(QPalette::Highlight);
    const QColor base = palette.color(QPalette::Base);
    const QColor line = mixed(base, palette.color(QPalette::Text), 0.16);
    return QStringLiteral(R"(
        QFrame[role=card] { background: palette(base); border: 1px solid %2; border-radius: 8px; }
        QFrame[role=notice] { background: %4; border: 1px solid %1; border-radius: 8px; }
        QFrame[role=trouble] { background: %9; border: 1px solid %8; border-radius: 8px; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QLabel[role=quiet] { color: %3; }
        QLabel[role=warning] { color: %8; }
        QLabel[role=success] { color: %1; }
        QLabel[role=heading] { font-size: %6pt; font-weight: bold; }
        QLabel[role=heading][differs=true] { color: %8; }
        QLabel[role=title] { font-size: %7pt; font-weight: bold; }
        QLabel[role=badge] { color: %1; border: 1px dashed %1; border-radius: 5px; padding: 1px 6px; }
        QPushButton { padding: 6px 14px; background: palette(base); border: 1px solid %2; border-radius: 5px; }
        QPushButton:hover, QPushButton:focus { border-color: %1; }
        QPushButton::menu-indicator { subcontrol-position: right center; right: 3px; }
        QPushButton:pressed { background: %4; }
        QPushButton[role=primary] { background: %1; border-color: %1; color: palette(highlighted-text); font-weight: bold; }
        QPushButton[role=primary]:hover, QPushButton[role=primary]:focus { background: %5; }
        QPushButton:disabled, QPushButton[role=primary]:disabled { background: transparent; border-color: %2; color: %3; }
        QPushButton[role=link] { padding: 1px 6px; border-color: transparent; color: %1; }
        QPushButton[role=link]:hover, QPushButton[role=link]:focus { border-color: %1; }
        QTabBar::tab { padding: 8px 18px; border: none; border-bottom: 3px solid transparent; color: %3; }
        QTabBar::tab:selected { border-bottom-color: %1; color: palette(text); }
        QAbstractScrollArea[role=flat] { border: none; }
        QCheckBox::indicator:unchecked, QTreeView::indicator:unchecked, QListView::indicator:unchecked { border: 1px solid %3; border-radius: 2px; width: 12px; height: 12px; }
        QTextEdit[role=flat], QTreeView#queue, QTreeView[showsFocus=true] { border: 1px solid transparent; }
        QTextEdit[role=flat]:focus, QTreeView#queue:focus, QTreeView[showsFocus=true]:focus { border-color: %1; }
        QSlider::groove:horizontal { height: 4px; background: %2; border-radius: 2px; }
        QSlider::handle:horizontal { width: 16px; margin: -6px 0; background: %1; border-radius: 8px; }
        QSlider::handle:horizontal:focus { background: %5; border: 1px solid palette(text); }
        QSplitter::handle { image: none; }
        QAbstractItemView[role=flat]::item { padding: 3px 2px; }
        QTreeView#table::item, QTreeView#listing::item, QTreeView#workers::item { padding: 3px 6px; }
        gleaner--ui--TickList[role=flat]::item, QTreeView#sequences::item { padding: 3px 0; }
        QAbstractItemView[role=flat]::item:selected { background: %4; color: palette(text); }
        QHeaderView { background: palette(base); }
        QHeaderView::section { background: palette(base); color: %3; border: none; border-bottom: 1px solid %2; padding: 4px; }
        QProgressBar { background: %2; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: %1; border-radius: 3px; }
    )")
        .arg(accent.name(), line.name(), quietText(palette).name(), mixed(base, accent, 0.16).name(),
             accent.lighter(120).name(), QString::number(1.15 * points), QString::number(1.7 * points),
             differenceColour(palette).name(), mixed(base, differenceColour(palette), 0.12).name());
}

} // namespace

Appearance Appearance::remembered() {
    const QSettings settings;
    return {.theme = static_cast<Theme>(std::clamp<int>(settings.value(themeSetting).toInt(), system, dark)),
            .textSize = std::clamp(settings.value(textSizeSetting).toInt(), smallestText, largestText)};
}

void Appearance::apply() const {
    static const auto [systemPalette, systemFont] = [] {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/gleaner.svg")));
        return std::pair(QApplication::palette(), QApplication::font());
    }();
    QSettings settings;
    settings.setValue(themeSetting, static_cast<int>(theme));
    settings.setValue(textSizeSetting, textSize);

    const QPalette palette =
        theme == system ? withAccent(systemPalette) : paletteFor(theme == light ? Shade::light : Shade::dark);
    QFont font = systemFont;
    // Qt's own fallback may take an emoji from one font and its skin tone from another.
    font.setFamilies({QFontInfo(systemFont).family(), QStringLiteral("Noto Color Emoji")});
    font.setPointSizeF(QFontInfo(systemFont).pointSizeF() * (1 + (0.125 * textSize)));
    QApplication::setPalette(palette);
    QApplication::setFont(font);
    auto* application = qobject_cast<QApplication*>(QApplication::instance());
    application->setStyleSheet({}); // Replacing a sheet polishes each widget once for every one of its ancestors.
    // On a dark base, Fusion draws a tick without its box.
    const QString ticks =
        QStringLiteral("QCheckBox::indicator:checked, QListView::indicator:checked, QTreeView::indicator:checked { "
                       "width: 14px; height: 14px; "
                       "border-radius: 2px; background: palette(highlight); image: url(:/icons/tick.svg); }");
    application->setStyleSheet(styleSheetOf(palette, font.pointSizeF()) + (isDark(palette) ? ticks : QString()));
}

} // namespace gleaner::ui
