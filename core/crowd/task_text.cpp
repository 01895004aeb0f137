#include "core/crowd/task_text.h"

#include "core/crowd/validators.h"
#include "core/model/random.h"
#include "core/task/tr.h"
#include "core/text/name_words.h"
#include "core/text/utf8.h"

#include <QStringList>

namespace gleaner {
namespace {

std::string orElse(const std::string& own, const std::string& usual) {
    return isBlank(own) ? usual : own;
}

TaskView::Slot slotOf(const IntentDesign& intent, int place) {
    const Parameter& parameter = intent.parameters.at(place);
    return {.name = parameter.name, .about = parameter.about, .colour = place};
}

std::string aboutOf(const IntentDesign& intent) {
    return orElse(intent.about, orElse(intent.phrase, defaultPhrase(intent)));
}

/// Braces would not survive the way through a worker's hands.
void appendWords(std::string& text, const std::string& words) {
    const std::string plain = qt(words).remove(u'{').remove(u'}').simplified().toStdString();
    text.append(text.empty() || text.back() == ' ' || plain.empty() ? "" : " ").append(plain);
}

} // namespace

TaskView writingTaskOf(const JobDesign& job, const IntentDesign& intent, const Sequence& sequence) {
    const std::string usual = orElse(job.writingInstructions, defaultWritingInstructions(intent.isUpdate));
    TaskView task{.about = aboutOf(intent), .instructions = orElse(intent.instructions, usual)};
    for (const int place : sequence) {
        task.slots.push_back(slotOf(intent, place));
    }
    if (const auto own = intent.examples.find(sequence); own != intent.examples.end()) {
        if (CheckedPhrasing example = readPhrasing(own->second, intent, &sequence); example.findings.empty()) {
            task.row = std::move(example.row);
            return task;
        }
    }
    task.row = madeExampleOf(intent, sequence);
    return task;
}

TaskView judgingTaskOf(const JobDesign& job, const IntentDesign& intent, Row phrasing) {
    TaskView task{.about = aboutOf(intent),
                  .instructions = orElse(job.judgingInstructions, defaultJudgingInstructions())};
    for (const Span& span : phrasing.meaning.spans()) {
        const auto parameter = std::ranges::find(intent.parameters, span.label, &Parameter::name);
        if (parameter != intent.parameters.end()) {
            task.slots.push_back(slotOf(intent, static_cast<int>(parameter - intent.parameters.begin())));
        }
    }
    task.row = {.text = std::move(phrasing.text), .meaning = {.slots = std::move(phrasing.meaning.slots)}};
    return task;
}

Row madeExampleOf(const IntentDesign& intent, const Sequence& sequence, std::uint64_t variant) {
    Row row;
    std::vector<Span> spans;
    appendWords(row.text, orElse(intent.phrase, defaultPhrase(intent)));
    Random random(std::accumulate(sequence.begin(), sequence.end(), variant, combine));
    bool followsWith = false;
    for (const int place : sequence) {
        const Parameter& parameter = intent.parameters.at(place);
        const std::string name = inWords(parameter.name);
        const std::string leadIn = orElse(parameter.leadIn, defaultLeadIn(parameter));
        const bool isWith = isBlank(parameter.leadIn) && leadIn != name;
        appendWords(row.text, isWith && followsWith ? ToWorker::tr("and %1").arg(qt(name)).toStdString() : leadIn);
        followsWith = isWith;

        std::string value;
        appendWords(value, parameter.values.empty() ? name : parameter.values[random.below(parameter.values.size())]);
        value = orElse(value, "…");
        appendWords(row.text, value);
        const std::int32_t end = countCodePoints(row.text);
        spans.push_back({.start = Offset{end - countCodePoints(value)}, .end = Offset{end}, .label = parameter.name});
    }
    row.meaning.slots = std::move(spans);
    return row;
}

std::string defaultConsent() {
    return ToWorker::tr(
               "You will write short requests for a voice assistant or chatbot, and judge those of others. Your "
               "answers are stored with your worker id and the time that they took, and are used to train the "
               "assistant. Other workers see your requests, but not your id. Do not write anything personal: make "
               "up any names and numbers. You can stop at any time, and then get a code for the work that you did.")
        .toStdString();
}

std::string defaultWritingInstructions(bool isUpdate) {
    const QString usual =
        ToWorker::tr("Write what you would say to an assistant to get this done, in your own words. Mention "
                     "each of the details in the order shown, and put its value in {braces}. Choose your "
                     "own values: long ones are welcome.");
    const QString update =
        ToWorker::tr("This request changes something. Put the new value in braces, and never the old one: "
                     "“move my booking from Monday to {Friday}”.");
    return (isUpdate ? usual + u' ' + update : usual).toStdString();
}

std::string defaultJudgingInstructions() {
    return ToWorker::tr(
               "Would an assistant understand this as the request described? Each marked value must be of the kind "
               "that its label names. Small slips of spelling do not matter.")
        .toStdString();
}

std::string defaultPhrase(const IntentDesign& intent) {
    return inWords(intent.name);
}

std::string defaultLeadIn(const Parameter& parameter) {
    static const QStringList prepositions =
        QStringLiteral("after at before by for from in near on since to until via").split(u' ');
    const QString name = qt(inWords(parameter.name));
    return (prepositions.contains(name) ? name : ToWorker::tr("with %1").arg(name)).toStdString();
}

} // namespace gleaner
