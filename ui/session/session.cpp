#include "ui/session/session.h"

#include "core/project/crowd_jobs.h"
#include "core/project/purging.h"
#include "core/project/tagging.h"
#include "core/project/undoing.h"

#include <utility>

namespace gleaner::ui {

Session::Session(Project project, KeyMap& keys)
    : m_project(std::move(project)), m_keys(keys), m_vocabulary(schemaOf(m_project).value_or(Schema())),
      m_advice(m_project) {
    m_project.setPatience(Patience::least);
    addressWorkersOf(m_project);
    m_advice.setTrains(hasPool(m_project));
    connect(&m_courier, &Courier::revisionSeen, this, &Session::followOthers);
    connect(&m_housekeeper, &Housekeeper::failed, this,
            [this](const QString& message) { Q_EMIT noticed({.text = message}); });
    if (hasUnfinishedPurge(m_project)) {
        run(m_editJob, finishPurge, [this](const Result<void>& result) { succeeded(result); });
    }
}

void Session::refresh() {
    if (m_statusJob.isRunning()) { // It may be rebuilding the cache, which must not start over.
        m_isStale = true;
        return;
    }
    if (!m_courier.hindrance().isEmpty() || (m_status.revision >= 0 && m_status.revision == m_project.revision())) {
        return;
    }
    QElapsedTimer timer;
    timer.start();
    m_statusJob.setPriority(m_status.revision < 0 ? Priority::normal : Priority::low);
    run(m_statusJob, statusOf, [this, timer](Result<Status> status) {
        m_restAfterStatus.setRemainingTime(std::max<qint64>(1500, 10 * timer.elapsed()));
        if (std::exchange(m_isStale, false) && status) {
            refresh();
        } else if (status) {
            const bool wasPurged = m_status.revision >= 0 && status->purged > m_status.purged;
            m_status = std::move(*status);
            m_user = m_status.user;
            m_accountedFor = std::max(m_accountedFor, m_status.revision);
            m_advice.setTrains(m_status.pool >= 0);
            if (wasPurged) { // Perhaps by another program.
                forgetTexts();
            }
            reloadVocabulary();
            Q_EMIT statusChanged();
        } else if (status.error().kind != Error::Kind::unavailable) { // The courier says that, until it is over.
            Q_EMIT noticed({.text = status.error().message});         // Nobody asked, so no dialog.
        }
    });
}

void Session::followOthers(Revision revision) {
    if ((revision > m_accountedFor || m_status.revision < 0) && m_restAfterStatus.hasExpired()) {
        Q_EMIT othersWorked();
    }
}

std::string Session::idFor(UtteranceId row, const std::optional<Annotation>& answer) {
    if (m_attempt.row != row || m_attempt.answer != answer) {
        m_attempt = {.row = row, .answer = answer, .id = newAnnotationId()};
    }
    return m_attempt.id;
}

void Session::dropGoneNames() {
    if (const Revision latest = m_project.revision();
        latest >= 0 && latest != m_namesCheckedAt &&
        namesMayHaveGone(m_project, std::exchange(m_namesCheckedAt, latest))) {
        reloadVocabulary();
    }
}

void Session::reloadVocabulary() {
    if (Result<Schema> schema = schemaOf(m_project); schema && *schema != m_vocabulary.schema()) {
        const Vocabulary earlier = std::exchange(m_vocabulary, Vocabulary(std::move(*schema)));
        m_sharedVocabulary = std::make_shared<Vocabulary>(m_vocabulary);
        Q_EMIT vocabularyChanged(earlier);
    }
}

void Session::select(const SelectRequest& request) {
    run(
        m_selectionJob,
        [request](const Project& project, Progress& progress) { return selectBatches(project, request, progress); },
        [this](const Result<std::vector<BatchContents>>& batches) {
            if (succeeded(batches)) {
                refresh();
                m_advice.refresh();
                Q_EMIT selected(*batches);
            }
        });
}

void Session::selectAhead(const SelectRequest& request) {
    run(
        m_selectionJob,
        [request](const Project& project, Progress& progress) { return selectBatches(project, request, progress); },
        [this](const Result<std::vector<BatchContents>>& batches) {
            if (batches) {
                refresh();
                Q_EMIT selectedAhead(batches->front());
            } else {
                Q_EMIT noticed({.text = tr("No next batch was selected. %1").arg(batches.error().message)});
            }
        });
}

void Session::evaluate() {
    run(
        m_evaluationJob, [](const Project& project, Progress& progress) { return compare(project, {}, progress); },
        [this](Result<Comparison> models) {
            if (succeeded(models)) {
                Q_EMIT evaluated(*models->front());
                discardLater(std::move(models->front()));
            }
        });
}

void Session::edit(const QString& title, const Edit& operation, const std::function<void(const Edited&)>& done) {
    if (!mayWrite()) {
        return;
    }
    run(m_editJob, operation, [this, title, done, page = m_history.page()](const Result<Edited>& result) {
        if (succeeded(result)) {
            record(title, result->revision, page);
            if (result->revision != 0 && result->batch == 0) {
                m_advice.forget();
            }
            announceEdit();
            if (done) {
                done(*result);
            }
        }
    });
}

bool Session::editNow(const QString& title, const Edit& operation) {
    if (!mayWrite()) {
        return false;
    }
    Progress unwatched;
    const Result<Edited> result = operation(m_project, unwatched);
    if (succeeded(result)) {
        m_attempt = {};
        record(title, result->revision, m_history.page());
        result->rows > 0 ? announceEdit() : reloadVocabulary();
    }
    return result.has_value();
}

void Session::adopt(const QString& title, Revision revision) {
    record(title, revision, m_history.page());
    announceEdit();
}

void Session::offerUndo(const QString& sentence) {
    Q_EMIT noticed({.text = sentence, .action = tr("Undo"), .act = [this] { m_history.turn(Turn::undo); }});
}

void Session::purge(std::vector<UtteranceId> rows) {
    if (!mayWrite()) {
        return;
    }
    run(
        m_editJob,
        [rows = std::move(rows)](const Project& project, Progress& progress) {
            return purgeRows(project, rows, progress);
        },
        [this](const Result<Purged>& result) {
            if (result || hasUnfinishedPurge(m_project)) {
                forgetTexts();
            }
            if (succeeded(result)) {
                Q_EMIT noticed({.text = result->sentence()});
            }
        });
}

bool Session::mayWrite() {
    if (m_editJob.isRunning()) {
        Q_EMIT noticed(
            {.text = tr("Nothing was saved, because an edit is still running. Try again when it has finished.")});
    }
    return !m_editJob.isRunning();
}

void Session::record(const QString& title, Revision revision, int page) {
    if (revision == 0) {
        return;
    }
    const auto turn = [this, title, revision](Turn way, const UndoStep::Finished& finished) {
        if (!mayWrite()) {
            finished(false);
            return;
        }
        run(
            m_editJob,
            [way, revision](const Project& project, Progress& progress) {
                return (way == Turn::undo ? undo : redo)(project, revision, progress);
            },
            [this, title, way, finished](const Result<void>& result) {
                finished(result.has_value());
                if (result) {
                    m_advice.forget();
                    announceEdit();
                    Q_EMIT noticed({.text = (way == Turn::undo ? tr("Undone: %1") : tr("Redone: %1")).arg(title)});
                } else {
                    reportFailedTurn(way, result.error());
                }
            });
    };
    m_history.push({.title = title, .turn = turn, .page = page});
}

void Session::reportFailedTurn(Turn way, const Error& error) {
    const QString title = m_history.titleOf(way);
    Q_EMIT noticed(
        {.text = (way == Turn::undo ? tr("Cannot undo %1. %2") : tr("Cannot redo %1. %2")).arg(title, error.message),
         .action = tr("Pass over this step"),
         .act = [this, way, title] {
             if (m_history.titleOf(way) == title) {
                 m_history.drop(way);
             }
             Q_EMIT noticed({});
         }});
}

void Session::forgetTexts() {
    m_history.clear(); // Its steps quote utterances.
    m_advice.forget();
    Q_EMIT purged();
    announceEdit();
}

void Session::announceEdit() {
    m_rereadAt = m_project.revision();
    reloadVocabulary();
    refresh();
    Q_EMIT edited();
}

void Session::report(const Error& error) {
    if (error.kind == Error::Kind::conflict) {
        announceEdit();
    }
    if (error.kind == Error::Kind::cancelled) {
        Q_EMIT noticed({.text = error.message});
    } else {
        Q_EMIT failed(error.message);
    }
}

} // namespace gleaner::ui
