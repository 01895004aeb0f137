#include "ui/desk/batch_walk.h"

#include "core/project/pacing.h"
#include "core/project/undoing.h"
#include "ui/editor/offers.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {
namespace {

QString quoted(const BatchItem& item) {
    constexpr int longest = 30;
    const QString text = oneLine(item.text);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

BatchWalk::BatchWalk(Session& session) : m_session(session), m_next(session) {
    m_loader.setPriority(Priority::normal);
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(500);
    connect(&m_lingering, &QTimer::timeout, this, &BatchWalk::holdPlace);
    m_leasing.setInterval(std::chrono::seconds(10));
    connect(&m_leasing, &QTimer::timeout, this, [this] {
        constexpr std::chrono::milliseconds abandoned = std::chrono::minutes(5);
        if (m_place < 0 && !m_isWaiting && batch().access == Access::open && hasOpenItems()) {
            takeFrom(0); // Another's lease may have ended.
        } else if (m_place >= 0 && !item().isDone() && !m_onItem.hasExpired(abandoned.count())) {
            holdPlace();
        }
    });
    m_leasing.start();
    connect(&session, &Session::statusChanged, this, &BatchWalk::followStatus);
    connect(&session, &Session::edited, this, [this] {
        m_mustRenew = true;
        reload();
    });
    connect(&session, &Session::vocabularyChanged, this, [this](const Vocabulary& earlier) {
        for (auto& [where, sheet] : m_sheets) {
            sheet.carryOver(m_session.vocabulary(), earlier);
        }
        if (!m_session.vocabulary().schema().keepsNamesOf(earlier.schema())) {
            reload();
        }
    });
    connect(&m_next, &NextBatch::ready, this, [this] {
        if (m_place < 0 && !m_isWaiting) {
            goOn(-1);
        }
    });
}

BatchWalk::~BatchWalk() {
    if (m_place >= 0 && (m_lingering.isActive() || !item().isDone())) { // It ends the lease.
        m_session.courier().offer(
            [bookmark = Bookmark{.batch = batch().id, .place = m_place, .utterance = item().utterance}](
                const Project& project) { return setBookmark(project, bookmark); },
            this, [](const Result<void>&) {});
    }
}

template <class Operation, class Done>
void BatchWalk::await(Operation operation, Done done) {
    m_isWaiting = true;
    m_lingering.stop();
    m_session.courier().deliver(std::move(operation), this, [this, done = std::move(done)](const auto& result) {
        m_isWaiting = false;
        Q_EMIT waitingChanged();
        done(result);
        if (std::exchange(m_mustReload, false)) {
            followStatus();
            reload();
        }
    });
    if (m_isWaiting) {
        Q_EMIT waitingChanged();
    }
}

void BatchWalk::open(BatchId batch, UtteranceId utterance) {
    m_opening = batch;
    m_session.advice().refresh();
    m_session.run(
        m_loader, [batch](const Project& project, Progress&) { return openBatch(project, batch); },
        [this, batch, utterance](Result<BatchContents> contents) {
            if (std::exchange(m_opening, 0) != batch || (m_isWaiting && m_place >= 0)) {
                return;
            }
            if (m_isWaiting) {
                QTimer::singleShot(100, this, [=, this] { open(batch, utterance); });
            } else if (contents) {
                show(std::move(*contents), utterance);
            } else {
                Q_EMIT m_session.noticed({.text = contents.error().message});
            }
        });
}

void BatchWalk::goTo(int place) {
    if (isReachable(place) && !m_isWaiting) {
        show(place);
        m_lingering.start();
    }
}

void BatchWalk::step(int direction) {
    int place = m_place + direction;
    while (place >= 0 && place < m_items.rowCount() && !isReachable(place)) {
        place += direction;
    }
    goTo(place);
}

// Looking needs no write access, so a failure is no error.
void BatchWalk::holdPlace() {
    if (m_place < 0 || m_isWaiting || m_session.editJob().isRunning()) {
        return;
    }
    const auto hold = [id = batch().id, seenAt = contents().revision,
                       wish = Wishes::Wish{m_place, item()}](const Project& project) {
        return wish.item.isDone()
                   ? setBookmark(project, {.batch = id, .place = wish.place, .utterance = wish.item.utterance}).map([] {
                         return Deal();
                     })
                   : takeNext(project, {.batch = id, .seenAt = seenAt, .items = {wish}, .otherwise = wish.place});
    };
    m_session.courier().offer(hold, this, [this, where = spot()](const Result<Deal>& deal) {
        if (deal && m_place >= 0 && spot() == where &&
            std::exchange(m_isInOthersHands, deal->othersHoldSome) != deal->othersHoldSome) {
            Q_EMIT progressed();
        }
    });
}

void BatchWalk::takeFrom(int first) {
    const Wishes wishes = wishesFrom(first);
    if (wishes.items.empty()) {
        show(-1);
        return;
    }
    m_place = -1;
    await([wishes](const Project& project) { return takeNext(project, wishes); },
          [this, best = wishes.items.front().place](const Result<Deal>& deal) {
              deal ? follow(*deal, -1) : show(best); // A project that is read-only can still be looked at.
          });
    if (m_isWaiting) {
        show(-1);
    }
}

void BatchWalk::follow(const Deal& deal, int otherwise) {
    bool hasLearnt = false;
    for (const Wishes::Wish& changed : deal.changed) {
        m_items.setItem(changed.place, changed.item);
        hasLearnt |= changed.item.isDone();
    }
    if (deal.place < 0 && hasLearnt && hasOpenItems()) { // There may be more than one wish list holds.
        takeFrom(0);
    } else {
        goOn(deal.place >= 0 ? deal.place : otherwise);
    }
}

void BatchWalk::noteEdit(const Sheet& before, const Sheet& after) {
    keep(spot(), after);
    const auto turn = [this, where = spot(), before, after,
                       names = m_session.sharedVocabulary()](Turn way, const UndoStep::Finished& finished) {
        const bool isFree = !m_isWaiting;
        if (isFree) {
            restore(where, way == Turn::undo ? before : after, *names);
            returnTo(where);
        }
        finished(isFree);
    };
    m_session.history().push({.title = tr("the edit of “%1”").arg(quoted(item())), .turn = turn});
}

void BatchWalk::answer(const Annotation& annotation, const Sheet& sheet) {
    if (m_isWaiting) {
        return;
    }
    const Wishes wishes = wishesAfterAnswer();
    if (item().annotation == annotation) {
        leave(std::nullopt, wishes.otherwise);
        return;
    }
    if (!m_session.mayWrite()) {
        return;
    }
    Sheet given = sheet;
    given.draft = annotation;
    const AnnotationRequest request{.id = newAnnotationId(),
                                    .utterance = item().utterance,
                                    .annotation = annotation,
                                    .next = {.batch = batch().id},
                                    .suggestionUse = given.suggestionUse(),
                                    .milliseconds = timeOnItem(),
                                    .isDecision = item().kind == AnswerKind::decision,
                                    .seenAt = item().seenAt};
    await([request, wishes](const Project& project) { return annotate(project, request, wishes); },
          [this, request, sheet, otherwise = wishes.otherwise](const Result<Answered>& saved) {
              if (!saved && saved.error().kind == Error::Kind::conflict) {
                  BatchItem told = item();
                  told.seenAt = std::max(told.seenAt, m_session.project().revision());
                  m_items.setItem(m_place, told);
              }
              if (m_session.succeeded(saved)) {
                  takeAnswer(request, sheet, saved->revision);
                  leave(saved->deal, otherwise);
              } else {
                  m_session.refresh(); // The row may have gone.
              }
          });
}

void BatchWalk::takeAnswer(const AnnotationRequest& request, const Sheet& sheet, Revision revision) {
    const Annotation& annotation = request.annotation;
    BatchItem answered = item();
    const bool wasDone = answered.isDone();
    if (!batch().isShared() && (annotation.verdict != Verdict::skipped || answered.annotation)) {
        answered.accepted = annotation.meaning;
    }
    answered.annotation = annotation;
    answered.milliseconds = request.milliseconds;
    answered.settled = false;
    answered.seenAt = revision;
    record(tr("the answer to “%1”").arg(quoted(answered)), revision, answered, sheet);
    if (!m_session.vocabulary().knows(annotation.meaning)) {
        m_session.reloadVocabulary();
    }
    m_session.advice().refresh();
    if (!wasDone) {
        m_next.selectIfDue(contents());
    }
}

void BatchWalk::judge(Judgment judgment) {
    if (m_isWaiting) {
        return;
    }
    const Wishes wishes = wishesAfterAnswer();
    BatchItem judged = item();
    if (!judged.candidate || std::exchange(judged.candidate->judgment, judgment) == judgment) {
        leave(std::nullopt, wishes.otherwise);
        return;
    }
    if (!m_session.mayWrite()) {
        return;
    }
    judged.milliseconds = timeOnItem();
    const JudgmentRequest request{.id = newAnnotationId(),
                                  .utterance = judged.utterance,
                                  .candidate = judged.candidate->id,
                                  .judgment = judgment,
                                  .next = {.batch = batch().id},
                                  .milliseconds = judged.milliseconds};
    await([request, wishes](const Project& project) { return gleaner::judge(project, request, wishes); },
          [this, judged, otherwise = wishes.otherwise](const Result<Answered>& saved) {
              if (m_session.succeeded(saved)) {
                  record(tr("the judgment of “%1”").arg(quoted(judged)), saved->revision, judged, {});
                  leave(saved->deal, otherwise);
              } else {
                  m_session.refresh();
              }
          });
}

// Without a save, nothing has been dealt yet.
void BatchWalk::leave(const std::optional<Deal>& deal, int otherwise) {
    m_sheets.erase(spot());
    m_items.setUnsaved(m_place, false);
    if (deal) {
        follow(*deal, otherwise);
    } else if (hasOpenItems()) {
        takeFrom(m_place + 1);
    } else {
        goOn(otherwise);
    }
}

void BatchWalk::flag(const std::optional<std::string>& comment) {
    if (m_place < 0 || m_isWaiting || !m_session.mayWrite()) {
        return;
    }
    BatchItem flagged = item();
    flagged.flag = comment;
    await([flagged](const Project& project) { return flagRows(project, {&flagged.utterance, 1}, flagged.flag); },
          [this, flagged](const Result<Edited>& saved) {
              if (m_session.succeeded(saved)) {
                  saved->revision != 0
                      ? record(tr("the flag on “%1”").arg(quoted(flagged)), saved->revision, flagged, {})
                      : m_items.setItem(m_place, flagged);
                  Q_EMIT progressed();
              }
          });
}

Sheet BatchWalk::sheet() const {
    const auto kept = m_sheets.find(spot());
    return kept != m_sheets.end() ? kept->second
                                  : sheetFor(item(), batch(), m_session.advice().adviser(), m_session.vocabulary());
}

bool BatchWalk::hasUnsavedWork() const {
    return std::ranges::any_of(m_sheets, [](const auto& kept) { return kept.second.isEdited(); });
}

void BatchWalk::show(BatchContents contents, UtteranceId utterance) {
    m_mustRenew = false;
    m_next.dropIfItIs(contents.batch.id);
    takeOver(std::move(contents));
    const Bookmark bookmark = bookmarkOf(m_session.project()).value_or(Bookmark());
    const int asked = m_items.rowOf(utterance);
    int place = asked;
    if (!isReachable(place) && bookmark.batch == batch().id) {
        const int marked = m_items.rowOf(bookmark.utterance);
        place = marked >= 0 ? marked : static_cast<int>(bookmark.place);
        place =
            isReachable(place) && this->contents().items[place].settled ? -1 : place; // Others have gone on meanwhile.
    }
    if (batch().access != Access::open) {
        show(-1);
    } else if (isReachable(place) && (place == asked || this->contents().items[place].isDone())) {
        goTo(place);
    } else if (hasOpenItems()) {
        takeFrom(isReachable(place) ? place : 0);
    } else {
        !batch().isShared() && isReachable(0) ? goTo(0) : show(-1);
    }
}

void BatchWalk::show(int place) {
    m_lingering.stop();
    m_place = place;
    m_isInOthersHands = false;
    std::erase_if(m_sheets,
                  [&](const auto& kept) { return !kept.second.isEdited() && (place < 0 || kept.first != spot()); });
    m_onItem.start();
    Q_EMIT moved();
    Q_EMIT progressed();
}

void BatchWalk::reload() {
    if (batch().id == 0 || m_opening != 0) {
        return;
    }
    m_session.advice().refresh();
    m_session.run(
        m_loader, [id = batch().id](const Project& project, Progress&) { return openBatch(project, id); },
        [this, changes = m_session.history().changes()](Result<BatchContents> newer) {
            if (m_isWaiting) {
                m_mustReload = true;
            } else if (changes != m_session.history().changes()) {
                reload(); // It may lack the latest answer.
            } else if (newer && newer->batch.id == batch().id) {
                catchUpWith(std::move(*newer));
            }
        });
}

void BatchWalk::catchUpWith(BatchContents newer) {
    const BatchItem shown = m_place >= 0 ? item() : BatchItem();
    const bool mustRenew = std::exchange(m_mustRenew, false) || newer.batch.mode.isBlind != batch().mode.isBlind ||
                           newer.batch.domain != batch().domain;
    for (BatchItem& item : newer.items) { // An annotation that has been begun does not turn into a judgment.
        if ((item.utterance == shown.utterance && !shown.candidate && newer.batch.policy == batch().policy) ||
            isEdited(item)) {
            item.candidate = item.isAnswered() ? item.candidate : std::nullopt;
        }
        if (const int row = isEdited(item) ? m_items.rowOf(item.utterance) : -1; row >= 0) {
            item.seenAt = contents().items[row].seenAt; // Their edits began from what it was then.
        }
    }
    takeOver(std::move(newer));
    m_place = m_items.rowOf(shown.utterance);
    if (m_place < 0 || batch().access != Access::open || (item().isSetAside && !shown.isSetAside) ||
        (shown.candidate && !item().candidate && item().settled)) {
        batch().access == Access::open ? takeFrom(0) : show(-1);
    } else if (mustRenew || item().annotation != shown.annotation || item().accepted != shown.accepted ||
               item().candidate != shown.candidate) {
        std::erase_if(m_sheets, [](const auto& kept) { return !kept.second.isEdited(); });
        show(m_place);
    } else {
        Q_EMIT progressed(); // The utterance under the annotator's hands stays as it is.
    }
}

void BatchWalk::takeOver(BatchContents newer) {
    m_place = -1;
    m_items.setContents(std::move(newer));
    std::erase_if(m_sheets, [&](const auto& kept) {
        const int row = m_items.rowOf(kept.first.second);
        return kept.first.first == batch().id && (row < 0 || contents().items[row].isSetAside);
    });
    for (const auto& [where, sheet] : m_sheets) {
        if (where.first == batch().id) {
            m_items.setUnsaved(m_items.rowOf(where.second), sheet.isEdited());
        }
    }
    Q_EMIT batchLoaded();
}

void BatchWalk::followStatus() {
    if (m_isWaiting) {
        m_mustReload = true;
        return;
    }
    const Status& status = m_session.status();
    std::erase_if(m_sheets, [&](const auto& kept) { return status.hasLost(kept.first.first); });
    if (batch().id != 0 && status.hasLost(batch().id)) {
        takeOver({});
    }
    const auto own = std::ranges::find(status.batches, batch().id, &Batch::id);
    if (own != status.batches.end()) {
        const bool hasMoved = own->isShared() ? own->mine != batch().size - batch().done
                                              : own->done > batch().done || own->size != batch().size;
        if (hasMoved || own->mode.isBlind != batch().mode.isBlind || own->policy != batch().policy ||
            own->access != batch().access) {
            reload();
        }
    }
    if (m_place < 0) {
        Q_EMIT moved();
    }
}

void BatchWalk::keep(Spot where, const Sheet& sheet) {
    m_sheets.insert_or_assign(where, sheet);
    if (const int row = where.first == batch().id ? m_items.rowOf(where.second) : -1; row >= 0) {
        m_items.setUnsaved(row, sheet.isEdited());
    }
}

void BatchWalk::restore(Spot where, Sheet sheet, const Vocabulary& then) {
    sheet.carryOver(m_session.vocabulary(), then); // Another window may have changed names since.
    keep(where, sheet);
}

void BatchWalk::returnTo(Spot where) {
    if (where.first == batch().id) {
        m_opening = 0;
        goTo(m_items.rowOf(where.second));
    } else {
        open(where.first, where.second);
    }
}

void BatchWalk::record(const QString& title, Revision revision, const BatchItem& after,
                       const std::optional<Sheet>& sheet) {
    const auto turn = [this, where = spot(), before = item(), after, sheet, revision,
                       names = m_session.sharedVocabulary()](Turn way, const UndoStep::Finished& finished) {
        if (m_isWaiting || !m_session.mayWrite()) {
            finished(false);
            return;
        }
        const bool isUndo = way == Turn::undo;
        const auto store = [isUndo, revision](const Project& project) {
            Progress unwatched;
            return isUndo ? undo(project, revision, unwatched) : redo(project, revision, unwatched);
        };
        await(store, [=, this](const Result<void>& result) {
            finished(m_session.succeeded(result));
            if (!result) {
                return;
            }
            m_session.reloadVocabulary();
            m_session.advice().refresh();
            const int row = where.first == batch().id ? m_items.rowOf(where.second) : -1;
            if (row >= 0) {
                m_items.setItem(row, isUndo ? before : after);
            }
            if (sheet && isUndo) {
                restore(where, *sheet, *names);
            } else if (sheet) {
                m_sheets.erase(where);
                m_items.setUnsaved(row, false);
            }
            returnTo(where);
        });
    };
    m_session.noteOwn(revision);
    m_session.history().push({.title = title, .turn = turn});
    m_items.setItem(m_place, after);
}

void BatchWalk::goOn(int next) {
    if (next >= 0) {
        show(next);
        return;
    }
    if (batch().isQualifying()) {
        m_session.history().clear(); // The answers are final once the right ones can be seen.
    }
    m_session.refresh();
    if (std::optional<BatchContents> following = m_next.take()) {
        show(std::move(*following), 0);
        reload();
    } else {
        show(-1);
    }
}

Wishes BatchWalk::wishesAfterAnswer() const {
    Wishes wishes = wishesFrom(m_place + 1, m_place);
    // Someone who reviews a finished batch reads on.
    wishes.otherwise = wishes.items.empty() && item().isDone() && isReachable(m_place + 1) ? m_place + 1 : -1;
    return wishes;
}

Wishes BatchWalk::wishesFrom(int first, int except) const {
    return wishesAmong(contents(), first, except, std::bind_front(&BatchWalk::isEdited, this));
}

std::int64_t BatchWalk::timeOnItem() const {
    return std::clamp<std::int64_t>(m_onItem.elapsed(), 1, longestAnswer.count());
}

bool BatchWalk::isReachable(int place) const {
    if (place < 0 || place >= m_items.rowCount()) {
        return false;
    }
    const BatchItem& one = contents().items[place];
    return !batch().isShared() || !one.settled || isEdited(one);
}

bool BatchWalk::isEdited(const BatchItem& item) const {
    const auto kept = m_sheets.find({batch().id, item.utterance});
    return kept != m_sheets.end() && kept->second.isEdited();
}

} // namespace gleaner::ui
