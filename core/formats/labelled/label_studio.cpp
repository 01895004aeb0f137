#include "core/formats/input_limits.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/labelled/label_studio_results.h"
#include "core/formats/labelled/label_studio_writer.h"
#include "core/task/tr.h"

#include <algorithm>
#include <utility>

namespace gleaner {
namespace {

using labelStudio::Results;

constexpr Loss unfinished{
    "unfinished_annotations",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln annotation(s) were skipped, rejected or only drafted, and are no labels.")};
constexpr Loss unclearAnswer{
    "unclear_answers",
    QT_TRANSLATE_N_NOOP("Tr", "JSON-MIN does not show whether %Ln answer(s) were chosen or typed, so they are "
                              "metadata. The full JSON export does.")};

TreeValue annotationsIn(TreeValue task) {
    return task.firstOf({"annotations", "completions"});
}

/// A value of JSON-MIN with regions or paths.
bool isControlList(TreeValue member) {
    const TreeValue first = member.isList() ? member.at(0) : TreeValue();
    return (first["labels"].isList() && first["start"]) || first["taxonomy"].isList();
}

bool isMinimal(TreeValue record) {
    return !record["data"].isObject() && !annotationsIn(record).isList() &&
           (record["annotation_id"].line() > 0 || std::ranges::any_of(record, isControlList));
}

Fit fitOfRecord(TreeValue record) {
    const bool hasData = record["data"].isObject();
    const TreeValue answers = record.firstOf({"annotations", "completions", "predictions"});
    const bool hasResults = answers.at(0)["result"].isList() || record["predictions"].at(0)["result"].isList();
    if ((hasResults && (hasData || !hasRowKeys(record))) || (hasData && answers.isList() && !record["text"]) ||
        (record["task"]["data"].isObject() && record["result"].isList()) ||
        (record["annotation_id"] && record["annotator"] && record["lead_time"].line() > 0) ||
        std::ranges::any_of(record, isControlList)) {
        return Fit::certain;
    }
    const auto isOfTask = [](TreeValue member) { return isAmong(member.key(), {"data", "id", "meta"}); };
    return hasData && std::ranges::all_of(record, isOfTask) ? Fit::likely : Fit::no;
}

Fit fit(Input& input) {
    return bestFitOf(input, fitOfRecord);
}

bool showsSpans(TreeValue record) {
    const auto hasSpan = [](TreeValue annotation) {
        return std::ranges::any_of(annotation["result"],
                                   [](TreeValue result) { return result["value"]["labels"].isList(); });
    };
    return std::ranges::any_of(annotationsIn(record), hasSpan) ||
           std::ranges::any_of(record, [](TreeValue member) { return member.at(0)["labels"].isList(); });
}

bool isFinished(TreeValue annotation) {
    return annotation.isObject() && !annotation["was_cancelled"].isTrue() && !annotation["skipped"].isTrue() &&
           annotation["last_action"].text() != "rejected";
}

bool isAddress(std::string_view text) {
    return text.find(' ') == std::string_view::npos &&
           (text.starts_with('/') || text.find("://") != std::string_view::npos);
}

bool namesChoices(std::string_view key) {
    const std::string plain = plainKey(key);
    const KeyNames parts{"intent", "label", "choice", "class", "categor", "topic", "sentiment", "emotion", "domain"};
    return key.starts_with(labelStudio::factPrefix) ||
           std::ranges::any_of(parts, [&](std::string_view part) { return plain.find(part) != std::string::npos; });
}

class Reader {
public:
    Reader(Input& input, RowSink& sink)
        : m_sink(sink), m_placer(sink), m_columns(input.options().columns),
          m_asksForSpans(std::ranges::any_of(input.firstRecords(), showsSpans)) {}

    void take(TreeValue record) {
        m_line = record.line();
        if (isMinimal(record)) {
            takeMinimal(record);
            return;
        }
        // Cloud storage has a file for each annotation, with the task inside it.
        const bool isAnnotation = record["task"].isObject() && record["result"].isList();
        const TreeValue task = isAnnotation ? record["task"] : record;
        std::vector<TreeValue> annotations(isAnnotation ? 1 : 0, record);
        std::ranges::copy(isAnnotation ? TreeValue() : annotationsIn(task), std::back_inserter(annotations));
        const auto left = std::erase_if(annotations, std::not_fn(isFinished)) + task["drafts"].size();
        m_sink.note(unfinished, m_line, static_cast<std::int64_t>(left));
        m_sink.note(loss::prediction, m_line, std::ranges::count_if(task["predictions"], &TreeValue::isObject));
        if (std::ssize(annotations) > limits::answersOfText) {
            m_sink.reject(Tr::tr("one text can have %L1 answers").arg(limits::answersOfText), m_line);
        } else {
            takeTask(task, annotations);
        }
    }

private:
    /// The config, which says which field is the text, is not in the file. Results name its tag, which is often alike.
    TreeValue textIn(TreeValue data, TreeValue answer) {
        if (const std::string& named = m_columns["text"]; !named.empty()) {
            return data[named];
        }
        if (const TreeValue text = data[answer["result"].at(0)["to_name"].text()]; text.isString()) {
            m_textKey = text.key();
        }
        const TreeValue usual =
            data.firstOf({m_textKey, "text", "utterance", "sentence", "query", "question", "message"});
        if (usual) {
            return usual;
        }
        TreeValue longest;
        for (const TreeValue member : data) {
            const std::string_view text = member.isString() ? member.text() : std::string_view();
            const bool isToolKey = isAmong(member.key(), {"annotator", "created_at", "updated_at"});
            longest = !isAddress(text) && !isToolKey && text.size() > longest.text().size() ? member : longest;
        }
        return longest;
    }

    void takeTask(TreeValue task, std::span<const TreeValue> annotations) {
        const TreeValue data = task["data"].isObject() ? task["data"] : task;
        const TreeValue prediction = task["predictions"].at(0);
        const TreeValue text = textIn(data, annotations.empty() ? prediction : annotations.front());
        if (data.size() > limits::columns) { // Each result looks among them.
            m_sink.reject(Tr::tr("the task has more than %L1 fields").arg(limits::columns), m_line);
            return;
        }
        if (!requireText(text, m_sink, m_line)) {
            return;
        }
        std::vector<Record> records;
        const auto add = [&](TreeValue answer, bool isGuess, std::string person) {
            Results results(data, text);
            results.keys.addMembers(answer["meta"]);
            for (const TreeValue result : answer["result"]) {
                results.add(result);
            }
            Record record{{.text = text.string()}};
            record.isGuess = isGuess;
            results.keys.giveTo(record); // A name in the annotation itself is older than the account that loaded it.
            record.person = record.person.empty() ? std::move(person) : record.person;
            results.keys.addWithMeta(data, {text.key(), "annotations", "completions", "predictions", "drafts"});
            results.keys.addMembers(task["meta"]);
            if (task["id"]) {
                results.keys.add(rowKey::id, task["id"]);
            }
            if (label(record, results, answer)) {
                records.push_back(std::move(record));
            }
        };
        for (int number = 1; const TreeValue annotation : annotations) {
            const std::string person = personOf(annotation.firstOf({"completed_by", "created_username"}));
            const std::string standIn = std::string("annotator ").append(std::to_string(number++));
            add(annotation, false, person.empty() && annotations.size() > 1 ? standIn : person);
        }
        if (annotations.empty()) {
            add(prediction, prediction.isObject(), {});
        }
        std::ranges::stable_partition(records, [](const Record& record) { return record.meaning.isLabelled(); });
        for (bool isFurther = false; Record & record : records) {
            record.isFurtherAnswer = std::exchange(isFurther, true);
            m_sink.accept(record, m_line);
        }
    }

    /// It has the task's data, then "id", the controls' values, and "annotator". A lone choice is a bare string.
    void takeMinimal(TreeValue row) {
        const TreeValue text = textIn(row, {});
        if (!requireText(text, m_sink, m_line)) {
            return;
        }
        const TreeValue id = row["id"];
        const bool showsControls = id && id.firstByte() > text.firstByte();
        Results results(row, text);
        results.keys.addMembers(row["meta"]);
        for (const TreeValue member : row) {
            const bool isNoise = isAmong(member.key(), {text.key(), "annotator", "annotation_id", "created_at",
                                                        "updated_at", "lead_time", member.isObject() ? "meta" : ""});
            if (!isNoise) {
                addMinimal(results, member, !showsControls || member.firstByte() > id.firstByte(), showsControls);
            }
        }
        Record record{{.text = text.string()}};
        record.person = personOf(row["annotator"]);
        if (label(record, results, row)) {
            std::string task = id.string() + '\n' + record.text;
            record.isFurtherAnswer = id && task == m_labelledTask;
            m_labelledTask = record.meaning.isLabelled() || record.isFurtherAnswer ? std::move(task) : std::string();
            m_sink.accept(record, m_line);
        }
    }

    void addMinimal(Results& results, TreeValue member, bool mayBeControl, bool showsControls) {
        const std::string_view key = member.key();
        if (isControlList(member)) {
            for (const TreeValue value : member) {
                results.addValue(key, value);
            }
        } else if (member.isString() && (key == m_columns["intent"] || (mayBeControl && namesChoices(key)))) {
            results.addChoice(key, member.string());
        } else if (!member["choices"] || !results.addValue(key, member)) {
            results.keys.add(key, member);
            m_sink.note(unclearAnswer, m_line, showsControls && mayBeControl && member.isString() ? 1 : 0);
        }
    }

    /// Returns whether the record is usable. A broken prediction costs only itself.
    bool label(Record& record, const Results& results, TreeValue answer) {
        if (isAddress(record.text) && record.text.starts_with("/data/")) {
            m_sink.reject(Tr::tr("the task has only the address of an uploaded file, and not its text"), m_line);
            return false;
        }
        results.giveIntents(record, m_columns["intent"]);
        results.keys.giveTo(record);
        if (!record.isGuess) {
            results.noteLosses(m_sink, m_line);
            m_asksForSpans = m_asksForSpans || results.hasSpans();
        }
        const TreeValue tagged = answer[labelStudio::taggedKey];
        const bool hasLooked = tagged ? tagged.isTrue() : m_asksForSpans && record.meaning.isLabelled();
        const QString fault = hasLooked || results.hasSpans()
                                  ? m_placer.place(record, results.marks(), {.varies = true}, m_line)
                                  : QString();
        if (!fault.isEmpty() && !record.isGuess) {
            m_sink.reject(fault, m_line);
            return false;
        }
        return true;
    }

    RowSink& m_sink;
    SpanPlacer m_placer;
    std::map<std::string, std::string> m_columns;
    bool m_asksForSpans; ///< The project has a control for them, so an annotation without any says that there are none.
    std::string m_textKey = "text";
    std::string m_labelledTask; ///< Of the record before, in JSON-MIN.
    std::int64_t m_line = 0;
};

void read(Input& input, RowSink& sink) {
    Reader reader(input, sink);
    forEachJsonRecord(input.lines(), sink, std::bind_front(&Reader::take, &reader));
}

} // namespace

const Format labelStudioFormat{.name = "label-studio",
                               .title = "Label Studio",
                               .extensions = "json",
                               .kind = Format::Kind::labelled,
                               .fit = fit,
                               .read = read,
                               .write = labelStudio::write};

} // namespace gleaner
