#pragma once

#include <QTreeWidget>

namespace gleaner::ui {

/// Names to tick with Space and to rename with F2, each with a remark.
class TickList : public QTreeWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        QString remark{};
        bool isTicked = true;
        bool mayRename = false;
        QColor swatch{};
    };

    /// The other column takes the room that it needs.
    TickList(const char* name, const QString& accessibleName, int wideColumn = 0);

    /// In place, so that it stays scrolled where it is. Of a locked list, one can only choose a line.
    void setLines(const std::vector<Line>& lines, int current, bool isLocked = false);
    [[nodiscard]] int currentLine() const { return indexOfTopLevelItem(currentItem()); }
    /// Hides the lines that lack any of these words.
    void narrow(const QString& words);
    /// A field that narrows it.
    QLineEdit* makeFilter(const char* name);

Q_SIGNALS:
    void chosen(int line);
    void ticked(int line, bool isTicked);
    void renamed(int line, const QString& name);
    void removalRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void report(QTreeWidgetItem* item);

    std::vector<Line> m_lines;
    QString m_words;
};

/// Space ticks, and Enter edits, the first cell of the current line, wherever in the line it was clicked. Returns
/// whether the key is used up.
bool takeKeyForFirstCell(QTreeView& view, const QKeyEvent& key);

} // namespace gleaner::ui
