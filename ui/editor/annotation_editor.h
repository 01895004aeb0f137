#pragma once

#include "ui/editor/draft.h"
#include "ui/editor/label_picker.h"
#include "ui/editor/sheet.h"
#include "ui/session/session.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QScrollArea;

namespace gleaner::ui {

class OffersView;
class UtteranceView;

/// Edits one utterance's intent and spans. The keyboard always stays in the picker: letters find a slot while words
/// are selected and an intent otherwise, a digit takes a reading while nothing is typed, and its `actions()` have the
/// keys that type nothing.
class AnnotationEditor : public QWidget {
    Q_OBJECT

public:
    explicit AnnotationEditor(Session& session);

    /// The domain's labels are offered first. A sheet that comes before there is a model gets its suggestions later,
    /// if it is still untouched.
    void edit(Sheet sheet, std::string likelyDomain);
    /// Without room for readings, the picker takes the whole width.
    void setOffersShown(bool isShown);
    /// What stands beside the intent, such as "Saved".
    void setRemark(const QString& remark);

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] const std::string& likelyDomain() const { return m_likelyDomain; }
    /// False for keys that were pressed before the utterance was on the screen.
    [[nodiscard]] bool hasBeenSeen() const;
    /// The label that the annotator is thinking about: the highlighted one, the selected span's, or the intent.
    [[nodiscard]] NameId labelInView() const;
    [[nodiscard]] QAction* action(const char* id) const { return findChild<QAction*>(QLatin1String(id)); }

Q_SIGNALS:
    void edited(const Sheet& before);
    void labelInViewChanged();
    void submitted(const Annotation& annotation);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void makeActions();
    void followVocabulary(const Vocabulary& earlier);
    void addLateSuggestions();
    bool handleKey(const QKeyEvent& key);
    void handleEnter();
    void takeOffer(int digit);
    void choose(const LabelChoice& choice);
    void submit();
    /// Shows the draft, and reports it if it differs from the sheet's.
    void commit(const std::optional<Offer>& taken = {});
    void showDraft();
    [[nodiscard]] QString hintAtOffers() const;
    void showHeading();
    void fitUtterance();
    [[nodiscard]] Meaning meaning() const;

    Session& m_session;
    Sheet m_sheet;
    Draft m_draft;
    std::string m_likelyDomain;
    bool m_isTouched = false;
    bool m_isComposing = false;
    UtteranceView* m_utterance;
    QScrollArea* m_scroll;
    QLabel* m_intent;
    QLabel* m_origin;
    QLabel* m_remark;
    OffersView* m_offers;
    QFrame* m_offersCard;
    QLabel* m_offersHint;
    LabelPicker* m_picker;
    QLabel* m_keys;
};

} // namespace gleaner::ui
