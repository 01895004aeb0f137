#include "ui/widgets/parts.h"

#include "core/task/tr.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QTreeView>

namespace gleaner::ui {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", QStringLiteral("quiet"));
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QPushButton* button(const char* name, const QString& text, Emphasis emphasis) {
    auto* made = new QPushButton(text);
    made->setObjectName(QLatin1String(name));
    made->setAutoDefault(true); // Enter presses it while it has the focus.
    if (emphasis == Emphasis::primary) {
        made->setProperty("role", QStringLiteral("primary"));
    }
    return made;
}

QPushButton* buttonFor(QAction* action, Emphasis emphasis) {
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString text = keys.isEmpty() ? action->iconText() : QStringLiteral("%1  (%2)").arg(action->iconText(), keys);
    QPushButton* made = button(action->objectName().toLatin1().constData(), text, emphasis);
    made->setFocusPolicy(Qt::NoFocus);
    made->setToolTip(action->statusTip());
    made->setEnabled(action->isEnabled());
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, made, &QPushButton::setEnabled);
    return made;
}

QVBoxLayout* addCard(QBoxLayout* parent, int stretch) {
    auto* frame = new QFrame;
    parent->addWidget(frame, stretch);
    return makeCard(frame);
}

QVBoxLayout* makeCard(QFrame* frame) {
    frame->setProperty("role", QStringLiteral("card"));
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(gap + 4, gap, gap + 4, gap);
    column->setSpacing(2 * gap / 3);
    return column;
}

void makeFlat(QTreeView* view, const char* name, int wideColumn) {
    view->setObjectName(QLatin1String(name));
    view->setProperty("role", QStringLiteral("flat"));
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->header()->setStretchLastSection(false);
    view->header()->setSectionsMovable(false);
    view->header()->setResizeContentsPrecision(100);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
}

QString oneLine(std::string_view text) {
    const QString line = qt(text).left(300).simplified();
    // A table lays all its cells out left to right, unless a text is isolated from that.
    return line.isRightToLeft() ? QChar(0x2067) + line + QChar(0x2069) : line;
}

} // namespace gleaner::ui
