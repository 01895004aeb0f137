#pragma once

#include "ui/desk/batch_walk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace gleaner::ui {

class AnnotationEditor;
class GuidePanel;
class JudgingView;

/// Where a batch is tagged or judged.
class DeskPage : public QWidget {
    Q_OBJECT

public:
    explicit DeskPage(Session& session);
    ~DeskPage() override;

    BatchWalk& walk() { return m_walk; }
    /// Whether there is an utterance on the desk, rather than advice on what to do next.
    [[nodiscard]] bool isTagging() const { return m_walk.place() >= 0; }
    /// The desk's own, the editor's and the judge's.
    [[nodiscard]] QList<QAction*> commands() const;

Q_SIGNALS:
    void nextBatchRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWorkPage();
    QWidget* makeRestPage();
    QList<QWidget*> taggingButtons();
    void askForFlag();
    void prepareGuide();
    void showItem();
    void showWaiting();
    void showRemark();
    void showRest();
    void turnPage();
    void updateActions();
    [[nodiscard]] bool isJudging() const { return isTagging() && m_walk.item().candidate; }
    [[nodiscard]] QString restHint() const;
    [[nodiscard]] BatchId unfinishedBatch() const;

    Session& m_session;
    BatchWalk m_walk;
    int m_guidedFrom = -1;
    QList<QAction*> m_skips;
    QStackedWidget* m_pages;
    QStackedWidget* m_tasks;
    AnnotationEditor* m_editor;
    JudgingView* m_judging;
    GuidePanel* m_guide;
    QLabel* m_restTitle;
    QLabel* m_restHint;
    QPushButton* m_goOn;
    QPushButton* m_review;
};

} // namespace gleaner::ui
