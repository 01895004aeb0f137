#include "core/project/work_merger.h"

#include "core/store/annotation_store.h"
#include "core/store/flag_store.h"
#include "core/store/format.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <unordered_set>

namespace gleaner {
namespace {

/// Twins have the same tokens at other offsets.
Label carriedOver(Label label, std::string_view from, std::string_view to) {
    if (from == to || !label.slots) {
        return label;
    }
    std::vector<SlotSpan> spans = spansOf(Likeness(to).tokens(), Likeness(from).tagsOf(label));
    for (std::size_t span = 0; span < spans.size() && spans.size() == label.slots->size(); ++span) {
        spans[span].details = (*label.slots)[span].details;
    }
    label.slots = std::move(spans);
    return label;
}

/// Whether the person's earlier words on the same question make this one needless: it repeats their last, or the last
/// that came from a file, or is older than what they have said since.
template <class Said>
bool isStale(const std::vector<Said>& earlier, const Said& incoming, bool isRepeat, const auto& isSameQuestion,
             const auto& isSameAnswer) {
    const Said* last = nullptr;
    const Said* lastMerged = nullptr;
    for (const Said& said : earlier) {
        if (said.person == incoming.person && said.batch == incoming.batch && isSameQuestion(said)) {
            last = &said;
            lastMerged = said.wasMerged ? &said : lastMerged;
        }
    }
    if (last == nullptr) {
        return false;
    }
    constexpr std::int64_t second = 1000; // Rows have their times to the second.
    return isRepeat || isSameAnswer(*last) ||
           (incoming.at != 0 ? incoming.at / second < last->at / second
                             : lastMerged != nullptr && isSameAnswer(*lastMerged));
}

struct Entry {
    RowFinder::Place place;
    const IncomingWork* work = nullptr;
    PersonId person = 0;
    Label label;
};

/// Merges all the work on one row at a time.
class Merger {
public:
    Merger(const store::Change& change, bool isRepeat, ImportReport& report)
        : m_change(change), m_projection(change.database()), m_gold(store::goldRows(change.database())),
          m_isRepeat(isRepeat), m_report(report) {}

    /// `entries` are in the order of the files.
    void merge(std::span<const Entry> entries, bool areJudgments) {
        const Dossier dossier = m_projection.dossierOf(entries.front().place.row);
        const RowCase rowCase = caseOf(dossier, m_projection.rules());
        std::set<std::pair<PersonId, AnnotationId>> heard; // Of one person's answers in the files, the last stands.
        const std::size_t before = m_annotations.size();
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            const IncomingWork& work = *entry->work;
            if (!work.isAnswered() || work.isToJudge != areJudgments) {
                continue;
            }
            if (rowCase.standing.verdict == Verdict::deleted) {
                m_report.leftOut.add(work.because(Tr::tr("the row has been deleted")));
            } else {
                areJudgments ? addJudgment(*entry, dossier, rowCase, heard)
                             : addAnnotation(*entry, dossier, rowCase, heard);
            }
        }
        std::reverse(m_annotations.begin() + static_cast<std::ptrdiff_t>(before), m_annotations.end());
        if (m_annotations.size() + m_judgments.size() > 4096) {
            flush();
        }
    }

    void flush() {
        store::addAnnotations(m_change, std::exchange(m_annotations, {}));
        store::addJudgments(m_change, std::exchange(m_judgments, {}));
    }

    /// Returns whether anything was added.
    bool project(Progress& progress) {
        m_projection.update(distinctRows(m_changed), progress);
        m_report.added = std::ssize(m_added);
        return !m_changed.empty();
    }

private:
    using Heard = std::set<std::pair<PersonId, AnnotationId>>;

    struct Target {
        BatchId batch = 0;
        bool isCheck = false;
    };

    /// Outside a batch, an answer overturns neither an imported label nor a lead's decision, and is scored against it.
    /// Judgments are for imported labels too.
    [[nodiscard]] Target targetOf(const Entry& entry, const RowCase& rowCase) const {
        const VotingRules& rules = m_projection.rules();
        const Standing& standing = rowCase.standing;
        const BatchId named = entry.work->batch;
        const BatchId picked = entry.place.batch;
        if (named != 0 && picked == named) {
            return {.batch = named, .isCheck = rules.of(named).isQualifying};
        }
        if (rules.of(named).policy.checksPercent > 0 && standing.asAnswer() &&
            (std::ranges::binary_search(m_gold, entry.place.row) || !standing.isByVote)) {
            return {.batch = named, .isCheck = true};
        }
        if (picked != 0 && (standing.isByVote || rules.of(picked).opened > standing.revision)) {
            return {.batch = picked};
        }
        if (!rowCase.votings.empty() && !rowCase.votings.back().isOverruled) {
            return {.batch = rowCase.votings.back().batch};
        }
        return {.isCheck = standing.asAnswer() && (!entry.work->isToJudge || standing.revision != 0)};
    }

    [[nodiscard]] static Answer answerIn(const Entry& entry, const Dossier& dossier) {
        return {.verdict = entry.work->verdict, .label = carriedOver(entry.label, entry.work->row.text, dossier.text)};
    }

    void addAnnotation(const Entry& entry, const Dossier& dossier, const RowCase& rowCase, Heard& heard) {
        const Target target = targetOf(entry, rowCase);
        Answer answer = answerIn(entry, dossier);
        answer.person = entry.person;
        answer.batch = target.batch;
        answer.kind = target.isCheck ? AnswerKind::check : AnswerKind::vote;
        answer.role = m_projection.labelRoleOf(dossier.utterance, rowCase.standing);
        answer.suggestionUse = entry.work->suggestionUse;
        answer.wasMerged = true;
        answer.milliseconds = entry.work->milliseconds;
        answer.at = entry.work->at;
        const auto isSame = [&](const Answer& said) {
            return said.verdict == answer.verdict && said.label == answer.label;
        };
        const auto isAnswer = [](const Answer& said) { return said.verdict <= Verdict::skipped; };
        if (!heard.emplace(entry.person, 0).second || isStale(dossier.answers, answer, m_isRepeat, isAnswer, isSame)) {
            return;
        }
        const std::optional<Answer> known = rowCase.standing.asAnswer();
        if (target.isCheck && target.batch == 0 && known && answer.givesMeaning() &&
            !Likeness(dossier.text).agreesWith(answer, *known)) {
            m_report.conflicts.add(entry.work->because(Tr::tr("“%1” has another label").arg(qt(dossier.text))));
        }
        m_annotations.push_back({.uuid = nextUuid(entry),
                                 .utterance = dossier.utterance,
                                 .answer = std::move(answer),
                                 .reason = entry.work->reason});
    }

    /// The label that the judge saw, if it is still in the running. Work that shows none is about the leading one.
    [[nodiscard]] std::optional<AnnotationId> candidateOf(const Entry& entry, const Dossier& dossier,
                                                          BatchId batch) const {
        Dossier withVote = dossier; // A judgment of nothing opens the voting that this one would be in.
        withVote.judgments.push_back({.batch = batch, .revision = m_change.revision(), .candidate = -1});
        const RowCase rowCase = caseOf(withVote, m_projection.rules());
        const Voting& voting = *rowCase.votingIn(batch);
        Likeness likeness(dossier.text);
        const Answer seen = answerIn(entry, dossier);
        const bool showsNone = seen.verdict == Verdict::labelled && seen.label.domain == noId;
        const auto isSeen = [&](const Answer& answer) {
            return seen.verdict != Verdict::labelled ? answer.verdict != Verdict::labelled
                                                     : likeness.agreesWith(seen, answer);
        };
        if (const Answer* leading = voting.toJudge(likeness); leading != nullptr && (showsNone || isSeen(*leading))) {
            return leading->id;
        }
        const auto found = std::ranges::find_if(voting.ballot.answers, isSeen);
        return found != voting.ballot.answers.end() ? std::optional(found->id) : std::nullopt;
    }

    void addJudgment(const Entry& entry, const Dossier& dossier, const RowCase& rowCase, Heard& heard) {
        const Target target = targetOf(entry, rowCase);
        CastJudgment cast{.person = entry.person,
                          .batch = target.batch,
                          .judgment = entry.work->judgment.value_or(Judgment()),
                          .wasMerged = true,
                          .milliseconds = entry.work->milliseconds,
                          .at = entry.work->at};
        const std::optional<Answer> known = rowCase.standing.asAnswer();
        if (target.isCheck && known) {
            const Answer seen = answerIn(entry, dossier);
            const bool isRight = seen.label.domain == noId
                                     ? seen.verdict == Verdict::labelled || known->label.domain == noId
                                     : Likeness(dossier.text).agreesWith(seen, *known);
            cast.expected = isRight ? Opinion::yes : Opinion::no;
        } else if (const std::optional<AnnotationId> candidate = candidateOf(entry, dossier, target.batch)) {
            cast.candidate = *candidate;
        } else {
            m_report.leftOut.add(entry.work->because(Tr::tr("the row does not have the label that was judged")));
            return;
        }
        const auto isSame = [&](const CastJudgment& said) { return said.judgment == cast.judgment; };
        const auto isOfIt = [&](const CastJudgment& said) { return said.candidate == cast.candidate; };
        if (!heard.emplace(entry.person, cast.candidate).second ||
            isStale(dossier.judgments, cast, m_isRepeat, isOfIt, isSame)) {
            return;
        }
        if (!cast.expected && !mayJudge(dossier, entry.person)) {
            m_report.leftOut.add(entry.work->because(
                Tr::tr("“%1” has labelled this row, and cannot judge it").arg(qt(entry.work->person))));
            return;
        }
        m_judgments.push_back({.uuid = nextUuid(entry), .utterance = dossier.utterance, .cast = cast});
    }

    std::string nextUuid(const Entry& entry) {
        m_added.insert(entry.work);
        m_changed.push_back(entry.place.row);
        return m_uuid + '/' + std::to_string(m_changed.size());
    }

    const store::Change& m_change;
    store::Projection m_projection;
    std::vector<UtteranceId> m_gold;
    bool m_isRepeat;
    ImportReport& m_report;
    std::string m_uuid = store::newUuid();
    std::vector<store::StoredAnnotation> m_annotations;
    std::vector<store::StoredJudgment> m_judgments;
    std::unordered_set<const IncomingWork*> m_added;
    std::vector<UtteranceId> m_changed;
};

/// By row. Adds the people and the names that are new, but no name that only a judgment has.
std::vector<Entry> entriesOf(const store::Change& change, const std::deque<IncomingWork>& work, const RowFinder& finder,
                             ImportReport& report) {
    std::vector<Entry> entries;
    std::map<std::string_view, PersonId> people;
    store::SchemaWriter annotated(change.database());
    for (const IncomingWork& one : work) {
        const auto [person, isNew] = people.try_emplace(one.person);
        if (isNew) {
            person->second = store::personNamed(change.database(), one.person, store::IfNew::annotator);
        }
        const std::vector<RowFinder::Place> places = finder.placesOf(one);
        for (const RowFinder::Place& place : places) {
            entries.push_back({.place = place,
                               .work = &one,
                               .person = person->second,
                               .label = one.isToJudge ? Label() : annotated.label(one.row.meaning)});
        }
        if (places.empty()) {
            report.leftOut.add(one.because(Tr::tr("the project does not have this text")));
        }
    }
    annotated.publish(change);
    store::SchemaWriter judged(change.database());
    for (Entry& entry : entries) {
        entry.label = entry.work->isToJudge ? judged.label(entry.work->row.meaning) : entry.label;
    }
    store::dropUnpublishedNames(change.database());
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.place.row; });
    return entries;
}

} // namespace

bool storeWork(const store::Change& change, const std::deque<IncomingWork>& work, const RowFinder& finder,
               bool isRepeat, ImportReport& report, Progress& progress) {
    const std::vector<Entry> entries = entriesOf(change, work, finder, report);
    Merger merger(change, isRepeat, report);
    for (const bool areJudgments : {false, true}) { // A judgment may be of an annotation in the same files.
        for (auto first = entries.begin(); first != entries.end();) {
            progress.advance(static_cast<double>(first - entries.begin()) / static_cast<double>(entries.size()));
            const std::span ofRow(first, std::find_if(first, entries.end(), [&](const Entry& entry) {
                                      return entry.place.row != first->place.row;
                                  }));
            if (std::ranges::any_of(ofRow, [&](const Entry& entry) { return entry.work->isToJudge == areJudgments; })) {
                merger.merge(ofRow, areJudgments);
            }
            first += std::ssize(ofRow);
        }
        merger.flush();
    }
    for (const auto& [place, one, person, label] : entries) {
        if (one->flag && !store::hasEverFlagged(change.database(), place.row, person, *one->flag)) {
            store::addFlags(change, {&place.row, 1}, person, one->flag);
            ++report.flags;
        }
    }
    return merger.project(progress) || report.flags > 0;
}

} // namespace gleaner
