#include "core/formats/labelled/label_studio_writer.h"

#include "core/formats/input_limits.h"
#include "core/formats/labelled/label_studio_results.h"
#include "core/formats/output_file.h"

#include <unordered_map>
#include <utility>

namespace gleaner::labelStudio {
namespace {

std::string listOf(const std::string& text) {
    return jsonOf(std::span(&text, 1));
}

JsonObject resultOf(std::string_view control, std::string_view type, const JsonObject& value) {
    JsonObject result;
    result.text("from_name", control).text("to_name", "text").text("type", type).raw("value", value.json());
    return result;
}

std::string choiceOf(std::string_view control, const std::string& choice) {
    return resultOf(control, "choices", JsonObject().raw("choices", listOf(choice))).json();
}

std::vector<std::string> resultsOf(const Row& row) {
    std::vector<std::string> results;
    if (!row.meaning.intent.empty()) {
        results.push_back(choiceOf("intent", row.meaning.intent));
    }
    for (const TextPiece& piece : piecesOf(row)) {
        if (const Span* span = piece.span) {
            JsonObject value;
            value.count("start", codePoints(span->start)).count("end", codePoints(span->end));
            JsonObject result =
                resultOf("label", "labels", value.text("text", piece.text).raw("labels", listOf(span->label)));
            addMeta(result.text("id", std::string("span").append(std::to_string(results.size()))), span->details);
            results.push_back(result.json());
        }
    }
    return results;
}

/// A verdict such as junk has no label to show for it.
std::vector<std::string> resultsToJudge(const Row& row) {
    std::vector<std::string> results = resultsOf(row);
    for (const JsonField& field : fieldsOf(row.metadata)) {
        if (field.name == "verdict" && !field.text.empty() && field.text != "labelled") {
            results.push_back(choiceOf(std::string(factPrefix) + field.name, field.text));
        }
    }
    return results;
}

JsonObject annotationOf(const Row& row, std::span<const std::string> results) {
    JsonObject annotation;
    annotation.raw("result", jsonArray(results));
    if (row.meaning.spans().empty()) {
        annotation.truth(taggedKey, row.meaning.slots.has_value());
    }
    return annotation;
}

/// Label Studio takes only its own accounts as "completed_by", so the name goes into a control.
std::string annotationOfWork(const Row& row) {
    std::vector<std::string> results = resultsOf(row);
    for (const JsonField& field : fieldsOf(row.metadata)) {
        const std::string control = std::string(factPrefix) + field.name;
        if (field.name == "annotator") {
            results.push_back(resultOf(control, "textarea", JsonObject().raw("text", listOf(field.display()))).json());
        } else if ((field.name == "verdict" || field.name == "vote") && !field.text.empty() &&
                   field.text != "labelled") {
            results.push_back(choiceOf(control, field.text));
        }
    }
    JsonObject annotation = annotationOf(row, results);
    addMeta(annotation, metaOf(row));
    return annotation.json();
}

std::string taskOf(const Row& row, std::string_view kind, std::span<const std::string> answers) {
    JsonObject data;
    addMeta(data.text("text", row.text), metaOf(row));
    return JsonObject().raw("data", data.json()).raw(kind, jsonArray(answers)).json();
}

/// People's answers come in the order in which they were given, so they wait for the others on their text.
class SharedTasks {
public:
    void add(const Row& row, const Work& work) {
        std::string key = work.row.metadata + '\n' + row.text;
        const int repeat = m_repeats[work.person + '\n' + key]++;
        const auto [place, isNew] =
            m_places.try_emplace(key.append("\n").append(std::to_string(repeat)), m_tasks.size());
        if (isNew || std::ssize(m_tasks[place->second].annotations) == limits::answersOfText) {
            place->second = m_tasks.size();
            m_tasks.push_back({.row = {.text = row.text, .metadata = work.row.metadata}});
        }
        m_tasks[place->second].annotations.push_back(annotationOfWork(row));
    }

    void visit(const std::function<void(const std::string&)>& write) const {
        for (const Task& task : m_tasks) {
            write(taskOf(task.row, "annotations", task.annotations));
        }
    }

private:
    struct Task {
        Row row;
        std::vector<std::string> annotations{};
    };

    std::vector<Task> m_tasks;
    std::unordered_map<std::string, std::size_t> m_places;
    std::unordered_map<std::string, int> m_repeats;
};

} // namespace

void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    OutputFile file(path);
    file.write("[");
    bool isFirst = true;
    const auto writeTask = [&](const std::string& task) {
        file.write(std::exchange(isFirst, false) ? "\n" : ",\n");
        file.write(task);
    };
    SharedTasks shared;
    outgoing.rows([&](const Row& row) {
        const std::optional<Work> work = workOf(row);
        if (work && work->isAnswered()) {
            shared.add(row, *work);
            return;
        }
        const bool isToJudge = work && work->isToJudge;
        const std::vector<std::string> results = isToJudge ? resultsToJudge(row) : resultsOf(row);
        std::vector<std::string> answers;
        if (!results.empty() || row.meaning.slots) {
            answers.push_back(annotationOf(row, results).json());
        }
        // A label that is to be judged is offered, and the task stays open.
        writeTask(taskOf(row, isToJudge ? "predictions" : "annotations", answers));
    });
    shared.visit(writeTask);
    file.write("\n]\n");
    file.commit();
}

} // namespace gleaner::labelStudio
