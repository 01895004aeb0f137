#pragma once

#include "core/text/schema_names.h"
#include "ui/desk/draft.h"
#include "ui/desk/label_choices.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QLineEdit;
class QScrollArea;
class QTreeWidget;

namespace gleaner::ui {

class UtteranceView;

/// Edits one utterance's intent and spans. The keyboard always stays in the picker: letters find a slot while words
/// are selected and an intent otherwise, so they never collide with a command.
class AnnotationEditor : public QWidget {
    Q_OBJECT

public:
    AnnotationEditor();

    void setSchema(Schema schema);
    /// The domain's labels are offered first.
    void edit(Draft draft, std::string likelyDomain);
    [[nodiscard]] const Draft& draft() const { return m_draft; }

    /// Emits `submitted`, or says what the draft still lacks.
    void submit();

Q_SIGNALS:
    void changed();
    void submitted(const Meaning& meaning);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    bool handleSelectionKey(const QKeyEvent& key);
    void moveHighlight(int rows);
    void choose(int row);
    void showDraft();
    void fitUtterance();
    void showChoices();
    [[nodiscard]] QString titleOf(const LabelChoice& choice) const;
    [[nodiscard]] int highlightedRow() const;
    [[nodiscard]] std::string domain() const;
    [[nodiscard]] QColor colourOf(const std::string& slot) const;

    Schema m_schema;
    SchemaNames m_names{m_schema};
    Draft m_draft;
    std::string m_likelyDomain;
    std::vector<LabelChoice> m_choices;
    UtteranceView* m_utterance;
    QScrollArea* m_scroll;
    QLabel* m_intent;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_keys;
};

} // namespace gleaner::ui
