#pragma once

#include "core/report/panel.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gleaner::ui {

class ChartView;
class TextTableView;

/// A card with a panel's question, its sentence and its picture.
class PanelView : public QFrame {
    Q_OBJECT

public:
    PanelView();

    void setPanel(gleaner::Panel panel);
    [[nodiscard]] const gleaner::Panel& panel() const { return m_panel; }

Q_SIGNALS:
    void opened(const Listing& listing);
    void saved(const QString& path);

private:
    void open(int first, int second);
    void save();

    gleaner::Panel m_panel;
    QLabel* m_title;
    QLabel* m_sentence;
    QPushButton* m_save;
    ChartView* m_chart;
    TextTableView* m_table;
};

/// With users' text on one line, and the words to the left.
void showIn(TextTableView& view, TextTable table);

} // namespace gleaner::ui
