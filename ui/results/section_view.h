#pragma once

#include "core/report/panel.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace gleaner::ui {

class PanelView;

/// A section's note and its panels, in two columns where there is room.
class SectionView : public QScrollArea {
    Q_OBJECT

public:
    SectionView();

    /// A card that stays keeps its place and the keyboard.
    void setSection(Section section);
    /// In place of the one with its id, if there is one.
    void replacePanel(gleaner::Panel panel);

Q_SIGNALS:
    void opened(const Listing& listing);
    void saved(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QLabel* m_note;
    QGridLayout* m_grid;
    std::vector<PanelView*> m_cards;
    bool m_hasTwoColumns = true;
};

} // namespace gleaner::ui
