#pragma once

#include "core/text/figures.h"

#include <QTreeWidget>

namespace gleaner::ui {

/// Shows a table of words and figures. Its first column takes the spare width, and figures stand to the right.
class TextTableView : public QTreeWidget {
    Q_OBJECT

public:
    /// The first `wordColumns` are aligned left.
    TextTableView(const char* name, const QString& accessibleName, int wordColumns = 1);

    /// Keeps the current cell, and stays scrolled where it is. Of a very long table it shows the start.
    void setTable(const TextTable& table);
    /// Among the rows below the headings, or negative.
    [[nodiscard]] int currentLine() const { return indexOfTopLevelItem(currentItem()); }

    void setWordColumns(int count) { m_wordColumns = count; }
    /// Makes it high enough for so many, where nothing else sets its height.
    void setLinesShown(int count);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// By a click, or by Enter.
    void cellOpened(int line, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_linesShown = 0;
    int m_wordColumns;
};

} // namespace gleaner::ui
