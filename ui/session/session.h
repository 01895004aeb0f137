#pragma once

#include "core/project/courier.h"
#include "core/project/job.h"
#include "core/project/measuring.h"
#include "core/project/people.h"
#include "core/project/row_edits.h"
#include "core/project/selecting.h"
#include "core/project/status.h"
#include "ui/commands/key_map.h"
#include "ui/session/adviser_keeper.h"
#include "ui/session/housekeeper.h"
#include "ui/session/undo_history.h"
#include "ui/session/vocabulary.h"
#include "ui/widgets/notice_bar.h"

#include <QDeadlineTimer>

namespace gleaner::ui {

/// An open project: the window's connection to it, its latest status, and the jobs that its pages share.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Project project, KeyMap& keys);

    /// For quick operations on the window's thread.
    [[nodiscard]] const Project& project() const { return m_project; }
    /// Whoever is at the window, as of the latest status.
    [[nodiscard]] const Person& user() const { return m_user; }
    /// Empty until the first `statusChanged`.
    [[nodiscard]] const Status& status() const { return m_status; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }
    /// A copy that stays as it is.
    [[nodiscard]] std::shared_ptr<const Vocabulary> sharedVocabulary() const { return m_sharedVocabulary; }
    KeyMap& keys() { return m_keys; }
    UndoHistory& history() { return m_history; }
    Courier& courier() { return m_courier; }
    AdviserKeeper& advice() { return m_advice; }

    /// Runs `operation(project, progress)` on the job's thread, with a connection of its own.
    template <class Operation, class Done>
    void run(Job& job, Operation operation, Done done) {
        job.start(onOwnConnection(m_project, std::move(operation)), std::move(done));
    }

    /// Tells the user if it failed, and returns whether it succeeded.
    template <class Value>
    bool succeeded(const Result<Value>& result) {
        if (!result) {
            report(result.error());
        }
        return result.has_value();
    }

    void refresh();
    /// For polling: it leaves a refresh that is under way to finish and be shown.
    void refreshIfIdle() { m_statusJob.isRunning() ? void() : refresh(); }
    /// For a save that the window shows without a refresh, so that it is not taken for another's work.
    void noteOwn(Revision revision) { m_accountedFor += revision == m_accountedFor + 1 ? 1 : 0; }
    /// What an edit of something that was read at that revision has seen. An edit here has everything read again, and
    /// so has a conflict.
    [[nodiscard]] Revision seenAt(Revision readAt) const { return std::max(readAt, m_rereadAt); }
    /// For `editNow`. It is the same until a save is known to be stored, since a failure may only be a lost reply.
    std::string idFor(UtteranceId row, const std::optional<Annotation>& answer);
    void reloadVocabulary();
    /// Call it before saving by name, which would bring back a name that was changed in another window.
    void dropGoneNames();
    void select(const SelectRequest& request);
    /// Nobody asked for it, so a failure is only a notice.
    void selectAhead(const SelectRequest& request);
    void evaluate();

    using Edit = std::function<Result<Edited>(const Project&, Progress&)>;
    /// In the background, as one step of the history.
    void edit(const QString& title, const Edit& operation, const std::function<void(const Edited&)>& done = {});
    /// The same for an edit that takes no time. Returns whether it is stored.
    bool editNow(const QString& title, const Edit& operation);
    /// For an edit that is stored already. With revision 0 it is no step of the history.
    void adopt(const QString& title, Revision revision);
    /// Says what an edit has done, beside a button that takes it back.
    void offerUndo(const QString& sentence);
    /// For a step of the history that could not be turned. It offers to pass over the step.
    void reportFailedTurn(Turn way, const Error& error);
    void purge(std::vector<UtteranceId> rows);
    /// Ask before writing on the window's thread, which a long edit would hold up. If not, it tells the user.
    bool mayWrite();

    Job& selectionJob() { return m_selectionJob; }
    Job& evaluationJob() { return m_evaluationJob; }
    Job& editJob() { return m_editJob; }

Q_SIGNALS:
    void statusChanged();
    /// In another window or program. It comes seldom enough for a refresh each time.
    void othersWorked();
    void vocabularyChanged(const Vocabulary& earlier);
    /// Rows or names were edited, but not on the desk.
    void edited();
    /// Whoever holds texts must drop them.
    void purged();
    void selected(const std::vector<BatchContents>& batches);
    void selectedAhead(const BatchContents& contents);
    void evaluated(const Measured& model);
    void noticed(const Notice& notice);
    void failed(const QString& message);

private:
    void report(const Error& error);
    void record(const QString& title, Revision revision, int page);
    void forgetTexts();
    void announceEdit();
    void followOthers(Revision revision);

    struct Attempt {
        UtteranceId row = 0;
        std::optional<Annotation> answer{};
        std::string id{};
    };

    Project m_project;
    KeyMap& m_keys;
    Status m_status;
    Person m_user = userOf(m_project);
    Revision m_namesCheckedAt = m_project.revision();
    Vocabulary m_vocabulary;
    std::shared_ptr<const Vocabulary> m_sharedVocabulary = std::make_shared<Vocabulary>(m_vocabulary);
    UndoHistory m_history;
    AdviserKeeper m_advice;
    bool m_isStale = false;
    Revision m_accountedFor = m_namesCheckedAt;
    Revision m_rereadAt = 0;
    Attempt m_attempt;
    QDeadlineTimer m_restAfterStatus;
    Courier m_courier{m_project};
    Housekeeper m_housekeeper{m_project};
    Job m_statusJob;
    Job m_selectionJob;
    Job m_evaluationJob;
    Job m_editJob;
};

} // namespace gleaner::ui
