#pragma once

#include "core/project/reviewing.h"

#include <QWidget>

class QVBoxLayout;

namespace gleaner::ui {

class LabelView;
class Vocabulary;

/// A row's rival labels one below the other, with their words in line and their differences marked.
class RivalsView : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t mostRivals = 9;

    /// The vocabulary must outlive it.
    explicit RivalsView(const Vocabulary& vocabulary);

    void showRivals(const Review& review);
    /// False for keys that were pressed before the rivals were on the screen.
    [[nodiscard]] bool hasBeenSeen() const;

Q_SIGNALS:
    void taken(int rival);

private:
    void addCard();

    const Vocabulary& m_vocabulary;
    QVBoxLayout* m_column;
    std::vector<LabelView*> m_cards;
    std::vector<QWidget*> m_buttons;
};

} // namespace gleaner::ui
