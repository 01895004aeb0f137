#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <cstdint>

class QAbstractItemView;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QListView;
class QScrollArea;
class QSpinBox;
class QSplitter;

class QTextEdit;
class QTreeView;

/// Small widgets in the project's look. Their labels are plain text, since Qt would render a user's markup.
namespace gleaner::ui {

QLabel* plainLabel(const QString& text = {});
/// Wraps, in a quieter colour.
QLabel* hintLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
QLabel* titleLabel(const QString& text = {});
/// For what is wrong. It wraps, and is hidden at first.
QLabel* warningLabel(const char* name);
/// Hides it for an empty text.
void showOrHide(QLabel* label, const QString& text);
/// One of the theme's, such as "quiet", "warning" or "success".
void setRole(QWidget* widget, const char* role);
/// Keeps a label of users' text from widening the window.
QLabel* clipped(QLabel* label);

enum class Emphasis : std::uint8_t { normal, primary };

/// The name is the stable id by which tests and assistive tools find it.
QPushButton* button(const char* name, const QString& text, Emphasis emphasis = Emphasis::normal);
/// Triggers the action, shows its shortcut, and leaves the keyboard's focus where it is.
QPushButton* buttonFor(QAction* action, Emphasis emphasis = Emphasis::normal);

/// Opens a menu of the actions.
QPushButton* menuButton(const char* name, const QString& text, const QList<QAction*>& actions);

QCheckBox* checkBox(const char* name, const QString& text);
QSpinBox* spinBox(const char* name, int least, int most, const QString& suffix = {});

/// Adds a field to a row, after its title.
void addLabelled(QBoxLayout* row, const QString& title, QWidget* field);
/// The same for a new one, which long choices do not widen.
QComboBox* addComboBox(QBoxLayout* row, const char* name, const QString& title);
/// Keeps the choice if it is still among them, and leaves an unchanged box alone, which may be open.
void offer(QComboBox* box, const QStringList& choices);
/// With its title.
void setLabelledVisible(QWidget* field, bool isVisible);

/// Adds a framed panel to a layout, and returns the column inside it.
QVBoxLayout* addCard(QBoxLayout* parent, int stretch = 0);
QVBoxLayout* makeCard(QFrame* frame);
QVBoxLayout* makeScrollingCard(QFrame* frame);

/// For a view with nothing in it: what that means, and why.
QFrame* emptyCard(const QString& title, const QString& hint);
/// A card with a large figure above its title. Returns the figure's label.
QLabel* addFigure(QBoxLayout* row, const char* name, const QString& title);
/// Scrolls up and down, without a frame or a background of its own.
QScrollArea* scrolling(QWidget* contents);
void makeScrolling(QScrollArea* area, QWidget* contents);

/// A table without a frame, whose given column takes the spare width. It must have its columns already.
void makeFlat(QTreeView* view, const char* name, int wideColumn);

/// A list without a frame, which takes clicks but never the keyboard.
void makeFlat(QListView* view, const char* name, const QString& accessibleName);
/// Text to read, without a frame.
void makeFlat(QTextEdit* view, const char* name, const QString& accessibleName);

/// ↓ and Enter in the field take the keyboard to the list that it narrows.
void leadInto(QLineEdit* field, QAbstractItemView* view);

/// Between two widgets. It starts at these shares, and remembers where the user leaves it.
QSplitter* splitter(const char* name, Qt::Orientation orientation, std::pair<QWidget*, int> first,
                    std::pair<QWidget*, int> second);

/// Plain text as a tooltip, which would render markup.
QString asTip(const QString& text);
/// With spaces for its line breaks and other controls, so that offsets still hold.
QString drawable(QString text);
/// Users' text for a table cell: on one line, and of a length that draws quickly.
QString oneLine(std::string_view text);

} // namespace gleaner::ui
