#pragma once

#include "ui/editor/draft.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace gleaner::ui {

class UtteranceView;
class Vocabulary;

/// A card that shows an utterance with one label, to read only. Cards of one width keep their words in line.
class LabelView : public QFrame {
    Q_OBJECT

public:
    enum Size : std::uint8_t { large, compact };

    struct Differences {
        bool inIntent = false;
        std::vector<TextRange> inSlots{};
    };

    /// The vocabulary must outlive it.
    LabelView(const Vocabulary& vocabulary, Size size);

    void showLabel(const std::string& text, const Annotation& annotation, Differences differences);
    /// What stands beside the intent.
    void setRemark(const QString& remark);
    /// At the start of the intent's line.
    void addLeader(QWidget* widget);

    /// False for keys that were pressed before the label was on the screen.
    [[nodiscard]] bool hasBeenSeen() const;

private:
    Draft m_draft;
    QHBoxLayout* m_heading;
    QLabel* m_intent;
    QLabel* m_remark;
    UtteranceView* m_utterance;
};

} // namespace gleaner::ui
