#pragma once

#include "ui/editor/label_choices.h"
#include "ui/session/session.h"

class QShortcut;

namespace gleaner::ui {

/// A picker of either intents or slots. The labels' hotkeys work in its window too.
class LabelPicker : public Picker {
    Q_OBJECT

public:
    explicit LabelPicker(Session& session);

    // Both clear what was typed.

    /// Those of the domain come first, and a new one joins it.
    void offerIntents(const std::string& domain);
    /// Those that fit the meaning come first, and the likely one is highlighted.
    void offerSlots(Meaning meaning, std::string likely);

    [[nodiscard]] std::optional<LabelChoice> highlightedChoice() const;

Q_SIGNALS:
    void labelChosen(const LabelChoice& choice);

private:
    void makeHotkeys();
    void showChoices();

    Session& m_session;
    NameKind m_kind = NameKind::intent;
    Meaning m_meaning;
    std::string m_likely;
    std::vector<LabelChoice> m_choices;
    bool m_listsAllIntents = false;
    QList<QShortcut*> m_hotkeys;
};

} // namespace gleaner::ui
