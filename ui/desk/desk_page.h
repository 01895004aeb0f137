#pragma once

#include "ui/session/session.h"
#include "ui/widgets/batch_items_model.h"

#include <QWidget>

#include <map>

class QProgressBar;
class QStackedWidget;
class QTreeView;

namespace gleaner::ui {

class AnnotationEditor;

/// Walks through a batch. Each answer is on the disk before the next utterance appears. Its `actions()` are the
/// commands of tagging.
class DeskPage : public QWidget {
    Q_OBJECT

public:
    explicit DeskPage(Session& session);

    /// At the user's bookmark if it is in this batch, or else at the first open item.
    void open(BatchId batch);
    /// Whether there is an utterance on the desk, rather than advice on what to do next.
    [[nodiscard]] bool isTagging() const { return m_place >= 0; }
    [[nodiscard]] bool hasUnsavedWork() const;

Q_SIGNALS:
    void nextBatchRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWorkPage();
    QWidget* makeRestPage();
    QLayout* makeCommands();
    void followStatus();
    void load(BatchId batch, std::function<void(BatchContents)> loaded);
    void showContents(BatchContents contents);
    void save(const Annotation& annotation);
    void goTo(int place);
    void showItem(int place);
    void showProgress();
    void showRest();
    void turnPage();
    void updateActions();
    void keepDraft();
    [[nodiscard]] bool isEdited() const;
    [[nodiscard]] Meaning savedMeaning() const;
    [[nodiscard]] int nextOpenPlace(int from) const;
    [[nodiscard]] const Batch& batch() const { return m_items.contents().batch; }
    [[nodiscard]] BatchId unfinishedBatch() const;

    Session& m_session;
    BatchItemsModel m_items;
    int m_place = -1;
    std::map<std::pair<BatchId, int>, Meaning> m_drafts; ///< Edits that were left without saving.
    QStackedWidget* m_pages;
    QLabel* m_title;
    QLabel* m_count;
    QProgressBar* m_progress;
    AnnotationEditor* m_editor;
    QTreeView* m_queue;
    QLabel* m_details;
    QLabel* m_restTitle;
    QLabel* m_restHint;
    QPushButton* m_goOn;
    QPushButton* m_review;
    Job m_loader;
};

} // namespace gleaner::ui
