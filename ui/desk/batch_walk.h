#pragma once

#include "core/project/tagging.h"
#include "ui/desk/next_batch.h"
#include "ui/editor/sheet.h"
#include "ui/session/session.h"
#include "ui/widgets/batch_items_model.h"

#include <QElapsedTimer>

#include <map>

namespace gleaner::ui {

/// An annotator's way through batches: where they are, what they have left unsaved, and the steps that undo retraces.
/// Each answer is on the disk before the next utterance appears, however long the project is out of reach.
class BatchWalk : public QObject {
    Q_OBJECT

public:
    explicit BatchWalk(Session& session);
    ~BatchWalk() override;

    /// At the utterance if one is given, or else at the user's bookmark or the first open item.
    void open(BatchId batch, UtteranceId utterance = 0);
    /// In a shared batch, only to an item that is or was for this person.
    void goTo(int place);
    /// To the next such item that way: 1 or −1.
    void step(int direction);

    void noteEdit(const Sheet& before, const Sheet& after);
    void answer(const Annotation& annotation, const Sheet& sheet);
    void judge(Judgment judgment);
    /// Without a comment, not even an empty one, the flag is taken down.
    void flag(const std::optional<std::string>& comment);

    BatchItemsModel& items() { return m_items; }
    [[nodiscard]] const BatchContents& contents() const { return m_items.contents(); }
    [[nodiscard]] const Batch& batch() const { return contents().batch; }
    /// Negative before a batch is open, and when it is done.
    [[nodiscard]] int place() const { return m_place; }
    [[nodiscard]] const BatchItem& item() const { return contents().items.at(m_place); }
    /// As the annotator left it, or else with the newest suggestions.
    [[nodiscard]] Sheet sheet() const;
    [[nodiscard]] bool hasUnsavedWork() const;
    /// For the project, to save or to get the next item. Nothing else can be done meanwhile.
    [[nodiscard]] bool isWaiting() const { return m_isWaiting; }
    /// The item that they have gone to is being done by someone else.
    [[nodiscard]] bool isInOthersHands() const { return m_isInOthersHands; }
    [[nodiscard]] bool hasOpenItems() const { return !wishesFrom(0).items.empty(); }

Q_SIGNALS:
    void batchLoaded();
    /// To another item, or to none.
    void moved();
    void progressed();
    void waitingChanged();

private:
    using Spot = std::pair<BatchId, UtteranceId>;

    [[nodiscard]] Spot spot() const { return {batch().id, item().utterance}; }
    void show(BatchContents contents, UtteranceId utterance);
    void show(int place);
    void holdPlace();
    void takeFrom(int first);
    void follow(const Deal& deal, int otherwise);
    /// Has the courier deliver it, and waits.
    template <class Operation, class Done>
    void await(Operation operation, Done done);
    void reload();
    void takeOver(BatchContents newer);
    void catchUpWith(BatchContents newer);
    void followStatus();
    void keep(Spot where, const Sheet& sheet);
    void restore(Spot where, Sheet sheet, const Vocabulary& then);
    void returnTo(Spot where);
    /// Puts the item in place of the current one, as a step that undo can take back.
    void record(const QString& title, Revision revision, const BatchItem& after, const std::optional<Sheet>& sheet);

    void goOn(int next);
    /// Where the answer to the current item may lead.
    [[nodiscard]] Wishes wishesAfterAnswer() const;
    /// Those that are open or have unsaved edits, going round from a place.
    [[nodiscard]] Wishes wishesFrom(int first, int except = -1) const;
    void takeAnswer(const AnnotationRequest& request, const Sheet& sheet, Revision revision);
    void leave(const std::optional<Deal>& deal, int otherwise);

    [[nodiscard]] std::int64_t timeOnItem() const;
    [[nodiscard]] bool isReachable(int place) const;
    [[nodiscard]] bool isEdited(const BatchItem& item) const;

    Session& m_session;
    BatchItemsModel m_items;
    int m_place = -1;
    std::map<Spot, Sheet> m_sheets; ///< Those with unsaved edits, and perhaps the current one.
    QElapsedTimer m_onItem;
    QTimer m_lingering; ///< Paging through a batch does not write to the disk at each step.
    QTimer m_leasing;
    bool m_isWaiting = false;
    bool m_mustReload = false; ///< Once the waiting is over.
    bool m_isInOthersHands = false;
    bool m_mustRenew = false; ///< An edit on another page has outdated the suggestions.
    BatchId m_opening = 0;
    NextBatch m_next;
    Job m_loader;
};

} // namespace gleaner::ui
