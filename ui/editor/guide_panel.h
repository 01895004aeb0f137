#pragma once

#include "core/project/conversations.h"
#include "ui/session/session.h"

#include <QTextEdit>

namespace gleaner::ui {

/// What helps with one utterance: the turns before it, a label's guideline and examples, similar rows, and metadata.
class GuidePanel : public QTextEdit {
    Q_OBJECT

public:
    struct Subject {
        UtteranceId utterance = 0;
        std::string text{};
        std::string metadata{};
        bool isBlind = false; ///< Similar rows would hint at the answer.
    };

    explicit GuidePanel(Session& session);

    /// The rows that are to be answered. Their conversations are found in the background, and none is an example.
    /// With `areOthersAnswering`, they stay out even once they have a label.
    void prepareFor(std::span<const BatchItem> items, bool areOthersAnswering = false);
    void showSubject(Subject subject, NameId label);
    void showLabel(NameId label);

protected:
    void changeEvent(QEvent* event) override;

private:
    void findSimilar();
    void write();

    Session& m_session;
    Subject m_subject;
    NameId m_label;
    std::set<TwinKey> m_hidden;
    std::optional<std::vector<Example>> m_similar; ///< None while there is no adviser.
    std::map<UtteranceId, std::vector<EarlierTurn>> m_turns;
    Job m_turnsJob;
};

} // namespace gleaner::ui
