#pragma once

#include "ui/desk/batch_walk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace gleaner::ui {

class AnnotationEditor;
class GuidePanel;

/// Where a batch is tagged.
class DeskPage : public QWidget {
    Q_OBJECT

public:
    explicit DeskPage(Session& session);
    ~DeskPage() override;

    BatchWalk& walk() { return m_walk; }
    /// Whether there is an utterance on the desk, rather than advice on what to do next.
    [[nodiscard]] bool isTagging() const { return m_walk.place() >= 0; }
    /// The desk's own and the editor's.
    [[nodiscard]] QList<QAction*> commands() const;

Q_SIGNALS:
    void nextBatchRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWorkPage();
    QWidget* makeRestPage();
    QLayout* makeCommands();
    void askForFlag();
    void prepareGuide();
    void showItem();
    void showRemark();
    void showRest();
    void turnPage();
    void updateActions();
    [[nodiscard]] BatchId unfinishedBatch() const;

    Session& m_session;
    BatchWalk m_walk;
    int m_guidedFrom = -1;
    QStackedWidget* m_pages;
    AnnotationEditor* m_editor;
    GuidePanel* m_guide;
    QLabel* m_restTitle;
    QLabel* m_restHint;
    QPushButton* m_goOn;
    QPushButton* m_review;
};

} // namespace gleaner::ui
