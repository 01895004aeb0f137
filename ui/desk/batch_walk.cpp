#include "ui/desk/batch_walk.h"

#include "core/project/pacing.h"
#include "core/project/tagging.h"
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
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(500);
    connect(&m_lingering, &QTimer::timeout, this, &BatchWalk::saveBookmark);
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
        if (m_place < 0) {
            goOn(-1);
        }
    });
}

BatchWalk::~BatchWalk() {
    if (m_lingering.isActive()) {
        saveBookmark();
    }
}

void BatchWalk::open(BatchId batch, UtteranceId utterance) {
    m_opening = batch;
    m_session.advice().refresh();
    m_session.run(
        m_loader, [batch](const Project& project, Progress&) { return openBatch(project, batch); },
        [this, batch, utterance](Result<BatchContents> contents) {
            if (std::exchange(m_opening, 0) != batch) {
                return;
            }
            if (contents) {
                show(std::move(*contents), utterance);
            } else {
                Q_EMIT m_session.noticed({.text = contents.error().message});
            }
        });
}

void BatchWalk::goTo(int place) {
    if (isReachable(place)) {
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

void BatchWalk::saveBookmark() {
    if (m_place >= 0 && !m_session.editJob().isRunning()) {
        // Looking needs no write access, so a failure is no error.
        (void)setBookmark(m_session.project(), bookmarkAt(m_place));
    }
}

void BatchWalk::noteEdit(const Sheet& before, const Sheet& after) {
    keep(spot(), after);
    const auto turn = [this, where = spot(), before, after,
                       names = m_session.sharedVocabulary()](Turn way, const UndoStep::Finished& finished) {
        restore(where, way == Turn::undo ? before : after, *names);
        returnTo(where);
        finished(true);
    };
    m_session.history().push({.title = tr("the edit of “%1”").arg(quoted(item())), .turn = turn});
}

void BatchWalk::answer(const Annotation& annotation, const Sheet& sheet) {
    const bool wasDone = item().isDone();
    const int next = placeAfterAnswer();
    if (item().annotation != annotation) {
        if (!m_session.mayWrite()) {
            return;
        }
        Sheet given = sheet;
        given.draft = annotation;
        BatchItem answered = item();
        answered.milliseconds = timeOnItem();
        const Result<Revision> saved =
            annotate(m_session.project(), {.id = newAnnotationId(),
                                           .utterance = answered.utterance,
                                           .annotation = annotation,
                                           .next = bookmarkAt(next),
                                           .suggestionUse = given.suggestionUse(),
                                           .milliseconds = answered.milliseconds,
                                           .isDecision = answered.kind == AnswerKind::decision});
        if (!m_session.succeeded(saved)) {
            m_session.refresh(); // The row may have gone.
            return;
        }
        if (!batch().isShared() && (annotation.verdict != Verdict::skipped || answered.annotation)) {
            answered.accepted = annotation.meaning;
        }
        answered.annotation = annotation;
        answered.settled = false;
        record(tr("the answer to “%1”").arg(quoted(answered)), *saved, answered, sheet);
        if (!m_session.vocabulary().knows(annotation.meaning)) {
            m_session.reloadVocabulary();
        }
        m_session.advice().refresh();
    }
    m_sheets.erase(spot());
    m_items.setUnsaved(m_place, false);
    if (!wasDone) {
        m_next.selectIfDue(contents());
    }
    goOn(next);
}

void BatchWalk::judge(Judgment judgment) {
    const int next = placeAfterAnswer();
    BatchItem judged = item();
    if (judged.candidate && std::exchange(judged.candidate->judgment, judgment) != judgment) {
        judged.milliseconds = timeOnItem();
        if (!m_session.mayWrite()) {
            return;
        }
        const Result<Revision> saved = gleaner::judge(m_session.project(), {.id = newAnnotationId(),
                                                                            .utterance = judged.utterance,
                                                                            .candidate = judged.candidate->id,
                                                                            .judgment = judgment,
                                                                            .next = bookmarkAt(next),
                                                                            .milliseconds = judged.milliseconds});
        if (!m_session.succeeded(saved)) {
            m_session.refresh();
            return;
        }
        record(tr("the judgment of “%1”").arg(quoted(judged)), *saved, judged, {});
    }
    m_sheets.erase(spot());
    m_items.setUnsaved(m_place, false);
    goOn(next);
}

void BatchWalk::flag(const std::optional<std::string>& comment) {
    if (m_place < 0 || !m_session.mayWrite()) {
        return;
    }
    BatchItem flagged = item();
    flagged.flag = comment;
    const Result<Edited> saved = flagRows(m_session.project(), {&flagged.utterance, 1}, comment);
    if (m_session.succeeded(saved) && saved->revision != 0) {
        record(tr("the flag on “%1”").arg(quoted(flagged)), saved->revision, flagged, {});
        Q_EMIT progressed();
    }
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
    int place = m_items.rowOf(utterance);
    if (!isReachable(place) && bookmark.batch == batch().id) {
        const int marked = m_items.rowOf(bookmark.utterance);
        place = marked >= 0 ? marked : static_cast<int>(bookmark.place);
        place =
            isReachable(place) && this->contents().items[place].settled ? -1 : place; // Others have gone on meanwhile.
    }
    place = isReachable(place) ? place : nextOpenPlace(-1);
    place = place < 0 && !batch().isShared() ? 0 : place;
    isReachable(place) && batch().access == Access::open ? goTo(place) : show(-1);
}

void BatchWalk::show(int place) {
    m_lingering.stop();
    m_place = place;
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
            if (changes != m_session.history().changes()) {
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
    }
    takeOver(std::move(newer));
    m_place = m_items.rowOf(shown.utterance);
    if (m_place < 0 || batch().access != Access::open || (item().isSetAside && !shown.isSetAside) ||
        (shown.candidate && !item().candidate && item().settled)) {
        show(nextOpenPlace(-1));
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
        Progress unwatched;
        const bool isUndo = way == Turn::undo;
        const Project& project = m_session.project();
        const bool hasTurned = m_session.mayWrite() && m_session.succeeded(isUndo ? undo(project, revision, unwatched)
                                                                                  : redo(project, revision, unwatched));
        finished(hasTurned);
        if (!hasTurned) {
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
    };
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

int BatchWalk::placeAfterAnswer() {
    // A failure here only means that a row may get a vote too many.
    (void)catchUp(
        m_session.project(), contents(), [this] { return nextOpenPlace(m_place); },
        [this](int place, BatchItem item) {
            if (!isEdited(item)) {
                m_items.setItem(place, std::move(item));
            }
        });
    const int next = nextOpenPlace(m_place);
    // Someone who reviews a finished batch reads on.
    return next < 0 && item().isDone() && isReachable(m_place + 1) ? m_place + 1 : next;
}

Bookmark BatchWalk::bookmarkAt(int place) const {
    return {.batch = batch().id, .place = place, .utterance = place >= 0 ? contents().items.at(place).utterance : 0};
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

/// The next after `from`, going round, that is open or has unsaved edits; −1 if there is no other. One that someone
/// else is on comes last, or two people at one pace would do the same rows.
int BatchWalk::nextOpenPlace(int from) const {
    const std::vector<UtteranceId> taken = rowsInOthersHands(m_session.project());
    int lastResort = -1;
    for (int ahead = 1; ahead <= m_items.rowCount(); ++ahead) {
        const int place = (from + ahead) % m_items.rowCount();
        const BatchItem& one = contents().items[place];
        if (place != from && (!one.isDone() || isEdited(one))) {
            if (std::ranges::count(taken, one.utterance) == 0) {
                return place;
            }
            lastResort = lastResort < 0 ? place : lastResort;
        }
    }
    return lastResort;
}

} // namespace gleaner::ui
