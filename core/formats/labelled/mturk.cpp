#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/result_rows.h"
#include "core/formats/table_cells.h"
#include "core/formats/table_columns.h"
#include "core/formats/table_file.h"
#include "core/formats/tables.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss platformColumn{
    "platform_columns",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln column(s) of the platform's own, such as the reward, were left out.")};

constexpr std::string_view inputPrefix = "input.";
constexpr std::string_view answerPrefix = "answer.";

/// The platform's own columns that are kept, with their keys.
constexpr auto ownKeys = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"workerid", "worker_id"}, {"hitid", "hit_id"}, {"assignmentid", "assignment_id"}, {"submittime", "submitted"}});

bool isField(const std::string& name) {
    return plainKey(name).starts_with(inputPrefix) || plainKey(name).starts_with(answerPrefix);
}

/// A table with a column of utterances is one of rows, whatever its metadata.
Fit fit(Input& input) {
    std::vector<std::string> names = headerOf(input);
    std::ranges::transform(names, names.begin(), plainKey);
    const auto has = [&](std::string_view name) { return std::ranges::count(names, name) > 0; };
    const auto isAnswer = [](const std::string& name) { return name.starts_with(answerPrefix); };
    return has("workerid") && (has("hitid") || has("assignmentid")) && !has("text") &&
                   std::ranges::any_of(names, isAnswer)
               ? Fit::certain
               : Fit::no;
}

/// The one field with this prefix and one of these names, or an empty string. A ready-made form adds ".label".
std::string fieldNamed(const TableHeader& header, std::string_view prefix, ColumnNames names) {
    std::vector<std::string> found;
    std::ranges::copy_if(header.names, std::back_inserter(found), [&](const std::string& name) {
        const std::string key = plainKey(name);
        const std::string_view rest = std::string_view(key).substr(std::min(key.size(), prefix.size()));
        return key.starts_with(prefix) && (std::ranges::count(names, rest) > 0 ||
                                           (rest.ends_with(".label") && std::ranges::count(names, "label") > 0));
    });
    return found.size() == 1 ? found.front() : std::string();
}

/// The one input that is an utterance by its name, or an empty string.
std::string shownTextIn(const TableHeader& header) {
    return fieldNamed(header, inputPrefix, rowColumnNames()[0]);
}

/// Workers either wrote the utterances, or labelled those that they were shown.
ResultColumns columnsIn(const TableHeader& header, const LineReader& lines, const ReadOptions& options) {
    const auto given = [&](const std::string& key) {
        const std::string name = options.columns.contains(key) ? options.columns.at(key) : std::string();
        const auto column = columnCalled(header, name);
        return column && *column < header.names.size() ? header.names[*column] : name;
    };
    const std::string label = fieldNamed(header, answerPrefix, rowColumnNames()[2]);
    const std::string written = fieldNamed(header, answerPrefix, rowColumnNames()[0]);
    std::string text = given("text");
    if (text.empty() && !label.empty()) {
        text = written.empty() ? shownTextIn(header) : written;
    }
    ResultColumns columns{.intent = given("intent").empty() ? label : given("intent")};
    if (!text.empty()) {
        columns.answers.push_back({.answer = text});
    }
    columns = completed(std::move(columns), header, lines);
    if (columns.answers.empty() || (text.empty() && !label.empty())) {
        lines.refuse(Tr::tr("it is not clear which columns hold the utterances; say which, as in --column "
                            "\"text=Answer.phrase*\""),
                     header.end - 1);
    }
    const std::string sole = columns.answers.size() == 1 ? columns.answers.front().answer : std::string();
    if (text.empty() && sole.size() > answerPrefix.size() && mayNameIntent(sole.substr(answerPrefix.size())) &&
        !shownTextIn(header).empty()) {
        columns.intent = sole;
        columns.answers = {{.answer = shownTextIn(header)}};
    }
    columns.intent = options.columns.contains("intent") ? given("intent") : columns.intent;
    return columns;
}

/// Of a form whose only field is a label, as a string or as the choice of a ready-made classifier.
std::string labelInForm(std::string_view json) {
    const Parsed<Tree> form = parseJsonTree(json);
    const TreeValue fields = form ? form->root().at(0) : TreeValue();
    const TreeValue field = fields.size() == 1 ? *fields.begin() : TreeValue();
    return (field.isString() && mayNameIntent(field.key()) ? field : field["label"]).string();
}

/// Makes a record of each answer.
class AnswerReader {
public:
    AnswerReader(const TableHeader& header, const ResultColumns& columns, std::optional<std::size_t> domain,
                 RowSink& sink)
        : m_header(header), m_domain(domain), m_shown(columnCalled(header, shownTextIn(header))), m_sink(sink),
          m_isLabelling(plainKey(columns.intent).starts_with(answerPrefix) &&
                        plainKey(columns.answers.front().answer).starts_with(inputPrefix)) {
        std::ranges::transform(header.names, std::back_inserter(m_stems), stemAndNumber);
        m_used = {columnCalled(header, columns.intent), domain};
        for (const ResultColumns::Answer& answer : columns.answers) {
            m_used.insert(columnCalled(header, answer.answer));
        }
    }

    void read(const ResultReader::Answer& answer, std::span<const std::string> cells) {
        JsonObject metadata;
        for (const auto& [column, key] : keptWith(answer.column)) {
            if (const std::string cell = resultCell(cells, column); !cell.empty()) {
                metadata.text(key, cell);
            }
        }
        std::vector<std::string> texts{answer.answer};
        const bool isForm = plainKey(m_header.names[answer.column]) == "answer.taskanswers";
        const std::string chosen = isForm && m_shown ? labelInForm(answer.answer) : std::string();
        if (isForm) {
            texts = chosen.empty() ? textsInForm(answer, metadata) : std::vector{resultCell(cells, m_shown)};
        }
        for (std::string& text : texts) {
            Record record{
                {.text = std::move(text),
                 .meaning = {.domain = resultCell(cells, m_domain), .intent = chosen.empty() ? answer.intent : chosen},
                 .metadata = metadata.jsonOrEmpty()}};
            if (m_isLabelling || !chosen.empty()) {
                record.person = answer.worker;
                record.isFurtherAnswer = std::exchange(m_lastText, record.text) == record.text;
            }
            m_sink.accept(record, answer.line);
        }
    }

private:
    using Kept = std::vector<std::pair<std::size_t, std::string>>;

    /// A form of crowd elements hands in all its fields as one JSON list. Those that are no text are metadata.
    std::vector<std::string> textsInForm(const ResultReader::Answer& answer, JsonObject& metadata) {
        const Parsed<Tree> form = parseJsonTree(answer.answer);
        const TreeValue fields = form ? form->root().at(0) : TreeValue();
        std::vector<std::string> texts;
        std::set<QString> kinds;
        for (const TreeValue field : fields) {
            const std::string name = std::string(answerPrefix).append(field.key());
            if (!field.isString() || isForRemarks(qt(name))) {
                metadata.raw(name, field.json());
            } else if (!isBlank(field.text())) {
                texts.emplace_back(trimmed(field.text()));
                kinds.insert(stemAndNumber(name).first);
            }
        }
        if (kinds.size() != 1) {
            m_sink.reject(form ? Tr::tr("it is not clear which fields of the form hold utterances") : form.error(),
                          answer.line);
            texts.clear();
        }
        return texts;
    }

    /// Of several prompts in a row, an answer keeps the one with its number.
    const Kept& keptWith(std::size_t answer) {
        const auto [entry, isNew] = m_kept.try_emplace(answer);
        const QString& wanted = m_stems[answer].second;
        std::set<std::string> keys;
        for (std::size_t column = 0; isNew && column < m_stems.size(); ++column) {
            const auto& [stem, number] = m_stems[column];
            std::string key = plainKey(m_header.names[column]);
            if (const auto* own = std::ranges::find(ownKeys, key, [](const auto& pair) { return pair.first; });
                own != ownKeys.end()) {
                key = own->second;
            } else if (!isField(key) || m_used.contains(column)) {
                continue;
            } else if (!wanted.isEmpty() && std::ranges::count(m_stems, std::pair(stem, wanted)) == 1) {
                key = number == wanted ? stem.toStdString() : std::string();
            }
            if (!key.empty() && keys.insert(key).second) {
                entry->second.emplace_back(column, std::move(key));
            }
        }
        return entry->second;
    }

    const TableHeader& m_header;
    std::optional<std::size_t> m_domain;
    std::optional<std::size_t> m_shown;
    RowSink& m_sink;
    bool m_isLabelling;
    std::vector<std::pair<QString, QString>> m_stems;
    std::set<std::optional<std::size_t>> m_used;
    std::map<std::size_t, Kept> m_kept; ///< By the answer's column.
    std::string m_lastText;
};

void read(Input& input, RowSink& sink) {
    const TableFile file(input, hasResults);
    LineReader& lines = file.lines();
    file.enter(sink);
    const ReadOptions& options = input.options();
    const TableHeader header = findResultHeader(file.text(), {});
    const ResultColumns columns = columnsIn(header, lines, options);
    const ResultReader rows(columns, header, lines);
    const bool namesDomain = options.columns.contains("domain") && !options.columns.at("domain").empty();
    const auto domain = columnCalled(header, namesDomain ? options.columns.at("domain") : "input.domain");
    if (namesDomain && domain.value_or(header.names.size()) >= header.names.size()) {
        lines.refuse(Tr::tr("there is no column “%1”").arg(qt(options.columns.at("domain"))), header.end - 1);
    }
    AnswerReader answers(header, columns, domain, sink);
    sink.note(platformColumn, static_cast<std::int64_t>(header.end),
              std::ranges::count_if(header.names, [](const std::string& name) {
                  const auto isIt = [&](const auto& own) { return own.first == plainKey(name); };
                  return !isField(name) && std::ranges::none_of(ownKeys, isIt);
              }));

    const auto reject = [&](const QString& cause) { sink.reject(cause, lines.number()); };
    const auto take = [&](std::vector<std::string>& cells) {
        file.showProgress(sink);
        if (rows.isRejected(cells)) {
            sink.note(loss::rejectedRow, lines.number());
        } else if (const auto found = rows.answersIn(cells); !found) {
            reject(found.error());
        } else if (found->empty()) {
            sink.note(loss::textlessRow, lines.number());
        } else {
            for (const ResultReader::Answer& answer : *found) {
                answers.read(answer, cells);
            }
        }
    };
    readCells(lines, header, take, reject);
}

} // namespace

const Format mturkFormat{.name = "mturk",
                         .title = "Mechanical Turk",
                         .extensions = "csv",
                         .kind = Format::Kind::labelled,
                         .fit = fit,
                         .read = read};

} // namespace gleaner
