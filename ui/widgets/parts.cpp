#include "ui/widgets/parts.h"

#include "core/task/tr.h"
#include "ui/widgets/mnemonics.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QSpinBox>
#include <QSplitter>
#include <QStyle>
#include <QTextEdit>
#include <QTreeView>

namespace gleaner::ui {

namespace {

/// The second click of a double click would act on whatever the first has brought up.
class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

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

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", QStringLiteral("heading"));
    return label;
}

QLabel* titleLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", QStringLiteral("title"));
    return label;
}

QLabel* warningLabel(const char* name) {
    QLabel* label = hintLabel();
    label->setObjectName(QLatin1String(name));
    label->setProperty("role", QStringLiteral("warning"));
    label->setMinimumWidth(1);
    label->hide();
    return label;
}

void showOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") != qt(role)) {
        widget->setProperty("role", qt(role));
        widget->style()->polish(widget);
    }
}

QLabel* clipped(QLabel* label) {
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QPushButton* button(const char* name, const QString& text, Emphasis emphasis) {
    auto* made = new Button(text);
    made->setObjectName(QLatin1String(name));
    made->setAutoDefault(true); // Enter presses it while it has the focus.
    if (emphasis == Emphasis::primary) {
        made->setProperty("role", QStringLiteral("primary"));
    }
    return made;
}

QPushButton* buttonFor(QAction* action, Emphasis emphasis) {
    QPushButton* made = button(action->objectName().toLatin1().constData(), {}, emphasis);
    made->setFocusPolicy(Qt::NoFocus);
    made->setToolTip(action->statusTip());
    const auto follow = [action, made] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString title = withoutMnemonic(action->text());
        made->setText(keys.isEmpty() ? title : QStringLiteral("%1  (%2)").arg(title, keys));
        made->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, made, follow);
    return made;
}

QPushButton* menuButton(const char* name, const QString& text, const QList<QAction*>& actions) {
    QPushButton* made = button(name, text);
    made->setFocusPolicy(Qt::NoFocus);
    made->setMenu(new QMenu(made));
    made->menu()->addActions(actions);
    return made;
}

QCheckBox* checkBox(const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(QLatin1String(name));
    return box;
}

QSpinBox* spinBox(const char* name, int least, int most, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(least, most);
    box->setSuffix(suffix);
    return box;
}

void addLabelled(QBoxLayout* row, const QString& title, QWidget* field) {
    QLabel* label = plainLabel(title);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
}

QComboBox* addComboBox(QBoxLayout* row, const char* name, const QString& title) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(5 * box->fontMetrics().height());
    box->setMaximumWidth(18 * box->fontMetrics().height());
    addLabelled(row, title, box);
    return box;
}

void offer(QComboBox* box, const QStringList& choices) {
    QStringList present;
    for (int index = 0; index < box->count(); ++index) {
        present << box->itemText(index);
    }
    if (present != choices) {
        const QString chosen = box->currentText();
        box->clear();
        box->addItems(choices);
        box->setCurrentIndex(std::max(0, box->findText(chosen)));
    }
}

void setLabelledVisible(QWidget* field, bool isVisible) {
    field->setVisible(isVisible);
    for (QLabel* label : field->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == field) {
            label->setVisible(isVisible);
        }
    }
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

QVBoxLayout* makeScrollingCard(QFrame* frame) {
    QVBoxLayout* outer = makeCard(frame);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, gap, 0);
    column->setSpacing(outer->spacing());
    outer->setContentsMargins(outer->contentsMargins() - QMargins(0, 0, gap, 0));
    outer->addWidget(scrolling(contents));
    return column;
}

QFrame* emptyCard(const QString& title, const QString& hint) {
    auto* card = new QFrame;
    QVBoxLayout* column = makeCard(card);
    column->addStretch();
    for (QLabel* line : {titleLabel(title), hintLabel(hint)}) {
        line->setAlignment(Qt::AlignCenter);
        column->addWidget(line);
    }
    column->addStretch();
    return card;
}

QLabel* addFigure(QBoxLayout* row, const char* name, const QString& title) {
    QVBoxLayout* card = addCard(row, 1);
    QLabel* figure = titleLabel(QStringLiteral("…"));
    figure->setObjectName(QLatin1String(name));
    card->setSpacing(0);
    card->addWidget(figure);
    card->addWidget(hintLabel(title));
    return figure;
}

QScrollArea* scrolling(QWidget* contents) {
    auto* area = new QScrollArea;
    makeScrolling(area, contents);
    return area;
}

void makeScrolling(QScrollArea* area, QWidget* contents) {
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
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

void makeFlat(QListView* view, const char* name, const QString& accessibleName) {
    view->setObjectName(QLatin1String(name));
    view->setProperty("role", QStringLiteral("flat"));
    view->setAccessibleName(accessibleName);
    view->setUniformItemSizes(true);
    view->setFocusPolicy(Qt::NoFocus);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void makeFlat(QTextEdit* view, const char* name, const QString& accessibleName) {
    view->setObjectName(QLatin1String(name));
    view->setProperty("role", QStringLiteral("flat"));
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setFocusPolicy(Qt::TabFocus);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->document()->setDocumentMargin(0);
}

void leadInto(QLineEdit* field, QAbstractItemView* view) {
    auto* down = new QShortcut(
        QKeySequence(), field, view,
        [view] {
            view->setFocus();
            view->setCurrentIndex(view->selectionModel()->hasSelection() ? view->currentIndex()
                                                                         : view->model()->index(0, 0));
        },
        Qt::WidgetShortcut);
    down->setKey(Qt::Key_Down);
    QObject::connect(field, &QLineEdit::returnPressed, down, &QShortcut::activated);
}

QSplitter* splitter(const char* name, Qt::Orientation orientation, std::pair<QWidget*, int> first,
                    std::pair<QWidget*, int> second) {
    constexpr int plenty = 1000; // Sizes beyond the room count as shares.
    auto* made = new QSplitter(orientation);
    made->setObjectName(QLatin1String(name));
    made->addWidget(first.first);
    made->addWidget(second.first);
    made->setSizes({first.second * plenty, second.second * plenty});
    const QString setting = QStringLiteral("layout/") + made->objectName();
    made->restoreState(QSettings().value(setting).toByteArray());
    made->setHandleWidth(gap);
    made->setChildrenCollapsible(false);
    QObject::connect(made, &QSplitter::splitterMoved, made,
                     [made, setting] { QSettings().setValue(setting, made->saveState()); });
    return made;
}

QString asTip(const QString& text) {
    return QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString drawable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator) {
            character = u' ';
        }
    }
    return text;
}

QString oneLine(std::string_view text) {
    const QString line = qt(text).left(300).simplified();
    // A table lays all its cells out left to right, unless a text is isolated from that.
    return line.isRightToLeft() ? QChar(0x2067) + line + QChar(0x2069) : line;
}

} // namespace gleaner::ui
