#include "core/crowd/questions.h"

#include "core/crowd/task_text.h"
#include "core/crowd/validators.h"
#include "core/model/random.h"
#include "core/task/tr.h"
#include "core/text/boundaries.h"
#include "core/text/name_words.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

constexpr std::size_t pairsOfQuestions = 12;

/// One or two parameters with real values, the required ones first, of which no two exclude each other.
Sequence sequenceFor(const IntentDesign& intent, Random& random) {
    Sequence sequence;
    for (int place = 0; const Parameter& parameter : intent.parameters) {
        if (parameter.isUsed && !parameter.values.empty()) {
            sequence.push_back(place);
        }
        ++place;
    }
    random.shuffle(sequence);
    std::ranges::stable_partition(sequence, [&](int place) { return intent.parameters[place].isRequired; });
    const bool isGrouped = !sequence.empty() && !intent.parameters[sequence.front()].group.empty();
    sequence.resize(std::min<std::size_t>(sequence.size(), isGrouped ? 1 : 1 + random.below(2)));
    return sequence;
}

/// The first span goes to the first word, which says what to do and is no value.
bool misplaceBraces(Row& row) {
    const std::vector<TextRange> words = dictionaryWordsOf(row.text);
    if (!row.meaning.slots || row.meaning.slots->empty() || words.front().end > row.meaning.slots->front().start) {
        return false;
    }
    row.meaning.slots->front().start = words.front().start;
    row.meaning.slots->front().end = words.front().end;
    return true;
}

/// The request of an intent that shares no long word with this one, and so can hardly mean the same. Or nothing.
std::string otherRequest(const IntentDesign& intent, std::span<const IntentDesign* const> intents, Random& random) {
    const auto stemsOf = [](const IntentDesign& one) {
        std::set<QString> stems;
        for (const QString& word : qt(inWords(one.name + ' ' + one.phrase)).split(u' ')) {
            if (constexpr qsizetype length = 3; word.size() >= length && word != u"the" && word != u"for") {
                stems.insert(word.first(length));
            }
        }
        return stems;
    };
    const IntentDesign& other = *intents[random.below(intents.size())];
    const std::set<QString> own = stemsOf(intent);
    const auto isShared = [&](const QString& stem) { return own.contains(stem); };
    return &other == &intent || std::ranges::any_of(stemsOf(other), isShared) ? std::string()
                                                                              : madeExampleOf(other, {}).text;
}

/// No requests at all, so that they fit no job's intents.
std::string remark(std::size_t number) {
    const QStringList remarks{ToWorker::tr("my uncle has always been afraid of geese"),
                              ToWorker::tr("that was a rather long winter"),
                              ToWorker::tr("good task thank you very much"),
                              ToWorker::tr("the green of seven because under"),
                              ToWorker::tr("i do not know what to write here"),
                              ToWorker::tr("we painted the fence twice last year")};
    return remarks.at(static_cast<qsizetype>(number) % remarks.size()).toStdString();
}

} // namespace

std::vector<Question> madeQuestionsOf(const JobDesign& job) {
    std::vector<const IntentDesign*> intents;
    for (const IntentDesign& intent : job.intents) {
        if (intent.isUsed) {
            intents.push_back(&intent);
        }
    }
    // An example without a value that is required would hardly fit.
    const auto lacksValues = [](const IntentDesign* intent) {
        return std::ranges::any_of(intent->parameters, [](const Parameter& parameter) {
            return parameter.isUsed && parameter.isRequired && parameter.values.empty();
        });
    };
    if (!std::ranges::all_of(intents, lacksValues)) {
        std::erase_if(intents, lacksValues);
    }
    std::vector<Question> fitting;
    std::vector<Question> others;
    const auto add = [](std::vector<Question>& questions, Question question, const IntentDesign& intent) {
        if (std::ranges::count(questions, question) == 0 &&
            readPhrasing(question.phrasing, intent, nullptr).findings.empty()) {
            questions.push_back(std::move(question));
        }
    };
    // With them, even an intent without values has enough examples that differ.
    const QStringList frames{QStringLiteral("%1"),      ToWorker::tr("please %1"),    ToWorker::tr("can you %1"),
                             ToWorker::tr("%1 please"), ToWorker::tr("i want to %1"), ToWorker::tr("could you %1")};
    Random random(0);
    for (std::size_t turn = 0; !intents.empty() && turn < pairsOfQuestions; ++turn) {
        const IntentDesign& intent = *intents[turn % intents.size()];
        const QString& frame = frames.at(static_cast<qsizetype>(turn) % frames.size());
        const auto framed = [&](const Row& row) { return frame.arg(qt(withBraces(row, Naming::named))).toStdString(); };
        add(fitting, {intent.name, framed(madeExampleOf(intent, sequenceFor(intent, random), turn)), true}, intent);
        Row spoilt = madeExampleOf(intent, sequenceFor(intent, random), turn + pairsOfQuestions);
        const std::string other = turn % 2 == 0 ? otherRequest(intent, intents, random) : std::string();
        spoilt = other.empty() ? spoilt : Row{.text = other};
        const bool isSpoilt = !other.empty() || (turn % 3 != 0 && misplaceBraces(spoilt));
        add(others, {intent.name, isSpoilt ? framed(spoilt) : remark(others.size()), false}, intent);
    }
    std::vector<Question> questions;
    for (std::size_t index = 0; index < std::min(fitting.size(), others.size()); ++index) {
        questions.insert(questions.end(), {fitting[index], others[index]});
    }
    return questions;
}

std::vector<Question> questionsOf(const JobDesign& job) {
    return job.questions.empty() ? madeQuestionsOf(job) : job.questions;
}

const IntentDesign* intentCalled(const JobDesign& job, std::string_view name) {
    const TwinKey key = twinKeyOf(name);
    const IntentDesign* found = nullptr;
    for (const IntentDesign& intent : job.intents) {
        if ((found == nullptr || (intent.isUsed && !found->isUsed)) && twinKeyOf(intent.name) == key) {
            found = &intent;
        }
    }
    return found;
}

} // namespace gleaner
