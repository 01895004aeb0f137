#include "core/project/inbox.h"

#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/store/flag_store.h"
#include "core/store/person_store.h"

namespace gleaner {
namespace {

class Teacher {
public:
    Teacher(const Database& database, PersonId person)
        : m_reader(database), m_people(store::loadPeople(database)), m_person(person) {
        for (const BatchId round : m_reader.rules().qualifyingRounds()) {
            const auto results = resultsOf(database, m_reader, round);
            if (results.contains(person) && results.at(person).isFinished()) {
                m_finishedRounds.insert(round);
            }
        }
    }

    /// With a flag's answer, the lesson is given even if they were right.
    std::optional<Lesson> lessonIn(UtteranceId row, const store::FlagAnswer* flag) {
        const Dossier dossier = m_reader.dossierOf(row);
        const Standing standing = caseOf(dossier, m_reader.rules()).standing;
        Lesson lesson{.utterance = row, .revision = standing.revision, .text = dossier.text};
        const bool wasWrong = compare(dossier, standing, lesson) || compareChecks(dossier, standing, lesson);
        if (!wasWrong && (flag == nullptr || !flag->comment)) {
            return std::nullopt;
        }
        const auto decision = std::ranges::find(dossier.answers, standing.revision, &Answer::revision);
        if (!standing.isByVote && decision != dossier.answers.end() && lesson.kind == Lesson::overturned && wasWrong) {
            lesson.lead = nameAmong(m_people, decision->person);
        }
        if (flag != nullptr) {
            lesson.kind = wasWrong ? lesson.kind : Lesson::answeredFlag;
            lesson.revision = std::max(lesson.revision, flag->revision);
            lesson.lead = flag->lead;
            lesson.comment = flag->comment;
            lesson.reply = flag->reply;
            const auto accepted = standing.asAnswer();
            const bool wasCheck = std::ranges::count(checksIn(dossier, standing), m_person, &CheckResult::person) > 0;
            if (accepted && !wasCheck && !standing.isByVote && standing.revision == flag->revision) {
                lesson.accepted = named(*accepted);
            }
        }
        return lesson;
    }

private:
    [[nodiscard]] Annotation named(const Answer& answer) const { return annotationOf(answer, m_reader.schema()); }

    /// Their last answer or judgment, but no check.
    [[nodiscard]] std::pair<const Answer*, const CastJudgment*> lastWordIn(const Dossier& dossier) const {
        const Answer* given = nullptr;
        const CastJudgment* cast = nullptr;
        for (const Answer& answer : dossier.answers) {
            given = answer.person == m_person && answer.kind != AnswerKind::check ? &answer : given;
        }
        for (const CastJudgment& one : dossier.judgments) {
            if (one.person == m_person && !one.expected && (given == nullptr || given->revision < one.revision)) {
                cast = &one;
            }
        }
        return {cast != nullptr ? dossier.judgedIn(*cast) : given, cast};
    }

    /// Fills in their last word and the accepted label, and returns whether those are at odds.
    bool compare(const Dossier& dossier, const Standing& standing, Lesson& lesson) const {
        const auto [given, cast] = lastWordIn(dossier);
        lesson.judgment = cast != nullptr ? std::optional(cast->judgment) : std::nullopt;
        const std::optional<Answer> accepted = standing.asAnswer();
        if (given == nullptr || !given->givesMeaning()) {
            return false;
        }
        lesson.given = named(*given);
        if (!accepted || standing.revision < (cast != nullptr ? cast->revision : given->revision)) {
            return false;
        }
        lesson.accepted = named(*accepted);
        lesson.differences = Likeness(dossier.text).differencesIn(std::array{*given, *accepted});
        const Judgment judgment = lesson.judgment.value_or(Judgment());
        if (judgment.opinion == Opinion::unsure || (judgment.reason == Objection::slots && !accepted->label.slots)) {
            return false;
        }
        return Likeness(dossier.text).agreesWith(*given, *accepted) != (judgment.opinion == Opinion::yes);
    }

    bool compareChecks(const Dossier& dossier, const Standing& standing, Lesson& lesson) const {
        const std::optional<Answer> known = standing.asAnswer();
        for (const CheckResult& check : checksIn(dossier, standing)) {
            if (known && check.person == m_person && m_finishedRounds.contains(check.batch) &&
                !check.isRight.value_or(false)) {
                lesson.kind = Lesson::missedInQualifying;
                lesson.accepted = named(*known);
                lesson.revision = check.answer != nullptr ? check.answer->revision : check.cast->revision;
                const Answer given =
                    check.answer != nullptr
                        ? *check.answer
                        : checkToJudge(*known, m_reader.schema(), dossier.utterance, check.batch).first;
                lesson.given = named(given);
                lesson.differences = Likeness(dossier.text).differencesIn(std::array{given, *known});
                lesson.judgment = check.cast != nullptr ? std::optional(check.cast->judgment) : std::nullopt;
                return true;
            }
        }
        return false;
    }

    store::CaseReader m_reader;
    std::vector<Person> m_people;
    PersonId m_person;
    std::set<BatchId> m_finishedRounds;
};

} // namespace

std::int64_t Inbox::unread() const {
    return std::ranges::count_if(lessons, [&](const Lesson& lesson) { return lesson.revision > readUpTo; });
}

Result<Inbox> inboxOf(const Project& project, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        const PersonId person = userOf(project).id;
        Inbox inbox{.readUpTo = store::inboxRead(database, person)};
        const std::vector<store::FlagAnswer> answers = store::answersFor(database, person);
        std::map<UtteranceId, const store::FlagAnswer*> rows;
        for (const UtteranceId row : store::rowsSharedBy(database, person)) {
            rows[row] = nullptr;
        }
        for (const store::FlagAnswer& answer : answers) {
            const store::FlagAnswer*& kept = rows[answer.utterance];
            kept = answer.comment || kept == nullptr || !kept->comment ? &answer : kept;
        }
        Teacher teacher(database, person);
        for (const auto& [row, flag] : rows) {
            progress.checkCancelled();
            if (std::optional<Lesson> lesson = teacher.lessonIn(row, flag)) {
                inbox.lessons.push_back(std::move(*lesson));
            }
        }
        std::ranges::stable_sort(inbox.lessons, std::greater(), &Lesson::revision);
        inbox.lessons.resize(std::min(inbox.lessons.size(), Inbox::mostLessons));
        return inbox;
    });
}

Result<void> markRead(const Project& project, Revision upTo) {
    return guarded([&] { store::setInboxRead(project.database(), userOf(project).id, upTo); });
}

} // namespace gleaner
