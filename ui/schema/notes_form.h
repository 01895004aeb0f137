#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTextEdit;

namespace gleaner::ui {

class KeyField;

/// One name's colour, hotkey and guideline, each saved as it is changed, and a few of its rows.
class NotesForm : public QFrame {
    Q_OBJECT

public:
    explicit NotesForm(Session& session);

    void showName(NameId name);
    /// Stores a guideline that is still being typed.
    void saveGuideline();
    [[nodiscard]] bool hasUnsavedWork() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void keepOthersGuidelines();
    void showNotes();
    void showExamples();
    void chooseColour(int index);
    void setHotkey(const QKeySequence& keys);
    bool save(NameId name, const QString& title, std::string NameNotes::* part, const QString& value);

    Session& m_session;
    NameId m_name;
    QLabel* m_title;
    QLabel* m_hint;
    QWidget* m_form;
    QWidget* m_labelParts; ///< Those that a domain has no use for.
    QComboBox* m_colour;
    KeyField* m_hotkey;
    QLabel* m_objection;
    QPlainTextEdit* m_guideline;
    QTextEdit* m_examples;
    std::map<NameId, QString> m_typed;         ///< Guidelines that are not saved yet.
    std::map<NameId, std::string> m_typedOver; ///< The stored guideline from which each began.
    QTimer m_pause;
};

} // namespace gleaner::ui
