#include "core/formats/input_limits.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/labelled/listed_spans.h"
#include "core/formats/output_file.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace gleaner {
namespace {

/// doccano keeps it as metadata, so that nothing has to be inferred when the row comes back.
constexpr std::string_view unitKey = "offset_unit";
constexpr std::string_view unitName = "utf-16";

/// Some versions call it "data".
TreeValue textIn(TreeValue example) {
    return example.firstOf({"text", "data"});
}

Fit fitOfRecord(TreeValue example) {
    const TreeValue labels = example.firstOf({"label", "labels"});
    const bool hasTagForEachWord = labels.at(0).isString() && (labels.at(0).text() == "O" || listsSpans(labels.json()));
    if (!textIn(example).isString() || (hasTagForEachWord && labels.size() > 1)) {
        return Fit::no;
    }
    const TreeValue entities = example["entities"];
    const TreeValue annotation = example["annotations"].at(0);
    const bool hasLists = labels.isList() || entities.isList() || example["cats"].isList();
    if ((annotation["user"] && annotation["label"]) || (hasLists && example["Comments"].key() == "Comments") ||
        (!hasRowKeys(example) && (example["cats"].isList() || entities.at(0)["start_offset"]))) {
        return Fit::certain;
    }
    const bool isExport = example["id"] && (example["relations"].isList() || example["annotation_approver"].line() > 0);
    const TreeValue first = labels.at(0);
    const bool hasLabels = labels.isList() && (first.isString() || first.at(0).integer() || first["start_offset"] ||
                                               (!first && example["id"]));
    return isExport || hasLabels || (labels.isString() && !example["text"]) ? Fit::likely : Fit::no;
}

bool isJson(const QString& name) {
    return extensionOf(name) == u"jsonl" || extensionOf(name) == u"json";
}

QString stemOf(const QString& name) {
    return QFileInfo(name).completeBaseName();
}

/// An export has the same examples in each member's file, which the parts of a corpus have not.
bool hasFileForEachPerson(Input& whole) {
    std::set<std::string, std::less<>> earlier;
    std::set<QString> people;
    bool overlaps = false;
    for (const QString& name : whole.files()) {
        if (!isJson(name)) {
            continue;
        }
        Input file(whole, name);
        if (isSplitName(stemOf(name)) || !people.insert(stemOf(name)).second ||
            (!isBlank(file.head()) && bestFitOf(file, fitOfRecord) == Fit::no)) {
            return false;
        }
        std::set<std::string, std::less<>> texts;
        for (const TreeValue example : overlaps ? TreeValue() : file.firstRecords()) {
            texts.insert(example["id"].string() + '\n' + textIn(example).string());
        }
        earlier.merge(texts);
        overlaps = overlaps || !texts.empty();
    }
    return overlaps;
}

Fit fit(Input& input) {
    if (input.isBundle()) {
        return hasFileForEachPerson(input) ? Fit::certain : Fit::no;
    }
    return bestFitOf(input, fitOfRecord);
}

/// One person's labels on an example.
struct Answer {
    Record record;
    QString file{};
    std::int64_t line = 0;
};

/// Every member's file has every example, so one without labels is no answer.
void acceptExample(std::vector<Answer>& answers, RowSink& sink) {
    std::ranges::stable_partition(answers, [](const Answer& answer) { return answer.record.meaning.isLabelled(); });
    for (bool isFurther = false; Answer & answer : answers) {
        if (isFurther && !answer.record.meaning.isLabelled()) {
            break;
        }
        if (!answer.file.isEmpty()) {
            sink.enter(answer.file);
        }
        answer.record.isFurtherAnswer = std::exchange(isFurther, true);
        sink.accept(answer.record, answer.line);
    }
}

class Reader {
public:
    explicit Reader(RowSink& sink) : m_sink(sink), m_placer(sink) {}

    std::vector<Answer> answersIn(TreeValue example) {
        const std::int64_t line = example.line();
        if (!requireText(textIn(example), m_sink, line)) {
            return {};
        }
        const auto labelsByPerson = labelsIn(example);
        if (std::ssize(labelsByPerson) > limits::answersOfText) {
            m_sink.reject(Tr::tr("one text can have %L1 answers").arg(limits::answersOfText), line);
            return {};
        }
        m_sink.note(loss::relation, line, static_cast<std::int64_t>(example["relations"].size()));
        OtherKeys keys;
        keys.addWithMeta(example, {textIn(example).key(), "label", "labels", "cats", "entities", "annotations",
                                   "relations", unitKey, isEmptyList(example["Comments"]) ? "comments" : "",
                                   example["annotation_approver"] ? "" : "annotation_approver"});
        std::vector<Answer> answers;
        for (const auto& [person, labels] : labelsByPerson) {
            Record record{{.text = textIn(example).string()}};
            record.person = person;
            if (const QString fault = label(record, labels, example); !fault.isEmpty()) {
                m_sink.reject(fault, line);
                continue;
            }
            keys.giveTo(record);
            answers.push_back({.record = std::move(record), .line = line});
        }
        return answers;
    }

private:
    static bool isEmptyList(TreeValue value) { return value.isList() && value.size() == 0; }

    /// Only the first versions say whose each label is.
    static std::map<std::string, std::vector<TreeValue>> labelsIn(TreeValue example) {
        std::map<std::string, std::vector<TreeValue>> labels;
        for (const std::string_view key : {"cats", "label", "labels", "entities", "annotations"}) {
            const TreeValue list = example[key];
            if (!list.text().empty()) {
                labels[{}].push_back(list);
            }
            for (const TreeValue item : list.isList() ? list : TreeValue()) {
                labels[personOf(item.firstOf({"user_name", "user"}))].push_back(item);
            }
        }
        if (labels.empty()) {
            labels.try_emplace({});
        }
        return labels;
    }

    QString label(Record& record, std::span<const TreeValue> labels, TreeValue example) {
        std::vector<SpanMark> marks;
        for (const TreeValue item : labels) {
            if (item.isList() || item.firstOf({"start_offset", "start"})) {
                marks.push_back(spanMarkOf(item));
            } else {
                addIntent(record, (item.isObject() ? item.firstOf({"label_name", "label"}) : item).text());
            }
        }
        const Counting counting{.unit = UnitMap::Unit::utf16, .varies = example[unitKey].text() != unitName};
        return !marks.empty() || example["entities"].isList() ? m_placer.place(record, marks, counting, example.line())
                                                              : QString();
    }

    RowSink& m_sink;
    SpanPlacer m_placer;
};

void readPeople(Input& whole, Reader& reader, RowSink& sink) {
    std::vector<std::vector<Answer>> examples;
    std::unordered_map<std::string, std::size_t> places;
    for (const QString& name : whole.files()) {
        Input file(whole, name);
        const QString path = file.name();
        sink.enter(path);
        if (!isJson(name)) {
            sink.note(loss::fileBeside, 0);
            continue;
        }
        const std::string person = stemOf(name).toStdString();
        std::unordered_map<std::string, int> repeats;
        forEachJsonRecord(file.lines(), sink, [&](TreeValue example) {
            std::string key = example["id"].string() + '\n' + textIn(example).string();
            const int repeat = repeats[key]++;
            const auto [place, isNew] =
                places.try_emplace(key.append("\n").append(std::to_string(repeat)), examples.size());
            examples.resize(examples.size() + (isNew ? 1 : 0));
            for (Answer& answer : reader.answersIn(example)) {
                answer.record.person = person;
                answer.file = path;
                examples[place->second].push_back(std::move(answer));
            }
        });
    }
    for (std::vector<Answer>& answers : examples) {
        acceptExample(answers, sink);
    }
}

void read(Input& input, RowSink& sink) {
    Reader reader(sink);
    if (input.isBundle()) {
        readPeople(input, reader, sink);
        return;
    }
    forEachJsonRecord(input.lines(), sink, [&](TreeValue example) {
        std::vector<Answer> answers = reader.answersIn(example);
        acceptExample(answers, sink);
    });
}

std::string entitiesOf(const Row& row) {
    const UnitMap units(row.text, UnitMap::Unit::utf16);
    std::vector<std::string> entities;
    entities.reserve(row.meaning.spans().size());
    for (const Span& span : row.meaning.spans()) {
        const std::int32_t start = units.position(span.start);
        const std::int32_t end = units.position(span.end);
        if (span.details.empty()) {
            entities.push_back(
                jsonArray(std::array{std::to_string(start), std::to_string(end), jsonString(span.label)}));
            continue;
        }
        JsonObject entity;
        addMeta(entity.count("start_offset", start).count("end_offset", end).text("label", span.label), span.details);
        entities.push_back(entity.json());
    }
    return jsonArray(entities);
}

void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    OutputFile file(path);
    outgoing.rows([&](const Row& row) {
        const std::string& intent = row.meaning.intent;
        const std::string meta = metaOf(row);
        // doccano loads a data frame, where a key that a row lacks becomes NaN, which it cannot store.
        JsonObject example;
        example.text("text", row.text)
            .raw("cats", jsonOf(std::span(&intent, intent.empty() ? 0 : 1)))
            .raw("entities", row.meaning.slots ? entitiesOf(row) : "null")
            .text(unitKey, unitName)
            .raw("meta", meta.empty() ? "{}" : meta);
        file.writeLine(example.json());
    });
    file.commit();
}

} // namespace

const Format doccanoFormat{.name = "doccano",
                           .title = "doccano",
                           .extensions = "jsonl",
                           .kind = Format::Kind::labelled,
                           .fit = fit,
                           .read = read,
                           .write = write};

} // namespace gleaner
