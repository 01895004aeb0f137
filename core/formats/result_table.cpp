#include "core/formats/result_table.h"

#include "core/formats/json_lines.h"
#include "core/formats/row_check.h"
#include "core/formats/table_cells.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gleaner {
namespace {

using Names = std::vector<std::string_view>;

constexpr auto workerNames = std::to_array<std::string_view>(
    {"workerid", "worker_id", "worker", "_worker_id", "assignment:worker_id", "prolific_pid", "participant_id",
     "participant", "annotator", "person", "user_id", "username", "user"});
constexpr auto answerNames =
    std::to_array<std::string_view>({"answer", "phrasing", "paraphrase", "judgment", "vote", "response"});
constexpr auto taskNames = std::to_array<std::string_view>({"task", "input.task", "input:task"});
constexpr auto intentNames = std::to_array<std::string_view>({"intent", "input.intent", "input:intent"});
constexpr auto secondsNames = std::to_array<std::string_view>({"worktimeinseconds", "seconds", "time_taken"});
constexpr auto rejectNames = std::to_array<std::string_view>({"reject"});
constexpr auto statusNames = std::to_array<std::string_view>({"assignmentstatus", "assignment:status", "status"});

constexpr std::size_t mostAnswers = 200'000;

/// A header is a row with a worker's column or, failing that, with anything else that is known, or else the first
/// with several cells.
TableHeader findResultHeader(LineReader& lines, const std::string& worker) {
    const std::string own = plainKey(worker);
    const std::array<std::string_view, 1> ownName{own};
    if (auto header =
            findHeaderOfAny(lines, {own.empty() ? ColumnNames(workerNames) : ownName, answerNames, taskNames})) {
        return std::move(*header);
    }
    if (auto header = findTableHeader(lines, std::span<const ColumnNames>())) {
        return std::move(*header);
    }
    refuseWithoutHeader(lines, Tr::tr("found no header with a column for the worker and one for the answer"));
}

/// "answer.text2_1" is "answer.text" and "2".
std::pair<QString, QString> stemAndNumber(const std::string& name) {
    static const QRegularExpression numbered(QStringLiteral(R"(\A(.*?)_?(\d+)(?:\D\d+)*\z)"));
    const QString key = qt(plainKey(name));
    const QRegularExpressionMatch match = numbered.match(key);
    return match.hasMatch() ? std::pair(match.captured(1), match.captured(2)) : std::pair(key, QString());
}

/// The task column with the answer's number, or the only one.
std::string taskColumnFor(const std::string& answer, const TableHeader& header) {
    std::string found;
    for (const std::string& name : header.names) {
        const auto [stem, number] = stemAndNumber(name);
        if (std::ranges::count(taskNames, stem.toStdString()) > 0 &&
            (number.isEmpty() ? found.empty() : number == stemAndNumber(answer).second)) {
            found = name;
        }
    }
    return found;
}

/// Only where they are all of one kind. Our own column "phrasing" holds what was to be judged.
std::vector<ResultColumns::Answer> guessAnswers(const TableHeader& header) {
    static const QRegularExpression ofPlatform(QStringLiteral(R"(\A(answer\.|output:)(?!.*(comment|feedback)))"));
    std::map<QString, std::vector<ResultColumns::Answer>> kinds;
    for (const std::string& name : header.names) {
        const QString stem = stemAndNumber(name).first;
        if (ofPlatform.match(stem).hasMatch() || std::ranges::count(answerNames, stem.toStdString()) > 0) {
            kinds[stem].push_back({name, taskColumnFor(name, header)});
        }
    }
    if (kinds.size() > 1) {
        kinds.erase(QStringLiteral("phrasing"));
    }
    return kinds.size() == 1 ? kinds.begin()->second : std::vector<ResultColumns::Answer>();
}

std::vector<ResultColumns::Answer> answersMatching(const ResultColumns::Answer& pattern, const TableHeader& header) {
    const QString literal = QRegularExpression::escape(qt(plainKey(pattern.answer)));
    const QRegularExpression shape(
        QRegularExpression::anchoredPattern(QString(literal).replace(QStringLiteral("\\*"), QStringLiteral(".*"))));
    std::vector<ResultColumns::Answer> found;
    for (const std::string& name : header.names) {
        if (shape.match(qt(plainKey(name))).hasMatch()) {
            found.push_back({name, pattern.task.empty() ? taskColumnFor(name, header) : pattern.task});
        }
    }
    return found.empty() ? std::vector{pattern} : found;
}

ResultColumns completed(ResultColumns columns, const TableHeader& header, const LineReader& lines) {
    const auto guess = [&](std::string& name, ColumnNames names) {
        if (const auto column = name.empty() ? firstColumnOf(header, names, lines) : std::nullopt) {
            name = header.names[*column];
        }
    };
    guess(columns.worker, workerNames);
    guess(columns.intent, intentNames);
    guess(columns.seconds, secondsNames);
    const std::vector<ResultColumns::Answer> patterns = std::exchange(columns.answers, {});
    for (const ResultColumns::Answer& pattern : patterns) {
        std::ranges::copy(answersMatching(pattern, header), std::back_inserter(columns.answers));
    }
    columns.answers = patterns.empty() ? guessAnswers(header) : columns.answers;
    return columns;
}

class ResultReader {
public:
    ResultReader(const ResultColumns& columns, const TableHeader& header, const LineReader& lines)
        : m_header(header), m_lines(lines), m_worker(find(columns.worker)), m_intent(find(columns.intent)),
          m_seconds(find(columns.seconds)), m_reject(firstColumnOf(header, rejectNames, lines)),
          m_status(firstColumnOf(header, statusNames, lines)) {
        for (const auto& [answer, task] : columns.answers) {
            m_answers.emplace_back(find(answer), find(task));
        }
        if (!m_worker || m_answers.empty()) {
            refuse(m_worker ? Tr::tr("it is not clear which columns hold the answers")
                            : Tr::tr("it is not clear which column holds the worker"));
        }
    }

    /// Returns what is wrong with the row, or an empty string.
    QString add(const std::vector<std::string>& cells, OutsideWork& work) const {
        const auto cell = [&](Column column) { return column ? std::string(trimmed(unguarded(cells[*column]))) : ""; };
        if (!cell(m_reject).empty() || plainKey(cell(m_status)) == "rejected") {
            ++work.rejectedRows;
            return {};
        }
        std::vector<OutsideAnswer> answers;
        std::string worker = cell(m_worker);
        for (const auto& [answer, task] : m_answers) {
            // Mechanical Turk writes "{}" for a field that was left empty.
            if (std::string text = cell(answer); !text.empty() && text != "{}") {
                answers.push_back({worker, cell(task), cell(m_intent), std::move(text), 0, m_lines.number()});
            }
        }
        if (const QString fault = tidyAndCheckName(worker); !answers.empty() && (worker.empty() || !fault.isEmpty())) {
            return worker.empty() ? Tr::tr("the answer has no worker") : fault;
        }
        const double seconds = qt(foldedForm(cell(m_seconds))).replace(u',', u'.').toDouble();
        for (OutsideAnswer& answer : answers) {
            answer.milliseconds =
                seconds > 0 && seconds < 1e6 ? std::llround(1000 * seconds / static_cast<double>(answers.size())) : 0;
            work.answers.push_back(std::move(answer));
        }
        if (work.answers.size() > mostAnswers) {
            m_lines.refuse(Tr::tr("one import can hold %L1 answers").arg(mostAnswers));
        }
        return {};
    }

private:
    using Column = std::optional<std::size_t>;

    [[noreturn]] void refuse(const QString& cause) const {
        QStringList names;
        std::ranges::transform(m_header.names, std::back_inserter(names), qt);
        m_lines.refuse(Tr::tr("%1; name one of: %2").arg(cause, names.join(u", ")), m_header.end - 1);
    }

    [[nodiscard]] Column find(const std::string& name) const {
        const std::string key = plainKey(name);
        const Column column = key.empty() ? Column() : firstColumnOf(m_header, Names{key}, m_lines);
        if (!key.empty() && !column) {
            refuse(Tr::tr("there is no column “%1”").arg(qt(name)));
        }
        return column;
    }

    const TableHeader& m_header;
    const LineReader& m_lines;
    Column m_worker;
    Column m_intent;
    Column m_seconds;
    Column m_reject;
    Column m_status;
    std::vector<std::pair<Column, Column>> m_answers;
};

} // namespace

Result<ResultPreview> previewResults(const QString& path) {
    return guarded([&] {
        constexpr std::size_t mostRows = 8;
        LineReader lines(path);
        const TableHeader header = findResultHeader(lines, {});
        ResultPreview preview{.names = header.names, .guessed = completed({}, header, lines)};
        const auto take = [&](std::vector<std::string>& cells) {
            if (preview.rows.emplace_back(cells); preview.rows.size() == mostRows) {
                Progress::failAsCancelled(); // The rest is not needed.
            }
        };
        (void)guarded([&] { readCells(lines, header, take, [](const QString&) {}); });
        return preview;
    });
}

OutsideWork readResults(const QString& path, ResultColumns columns, Progress& progress) {
    LineReader lines(path);
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(lines.name()).fileName()));
    const TableHeader header = findResultHeader(lines, columns.worker);
    const ResultReader reader(completed(std::move(columns), header, lines), header, lines);
    OutsideWork work{.file = lines.name()};
    const auto reject = [&](const QString& cause) { work.badRows.add({lines.name(), lines.number(), cause}); };
    const auto take = [&](std::vector<std::string>& cells) {
        progress.checkCancelled();
        if (const QString fault = reader.add(cells, work); !fault.isEmpty()) {
            reject(fault);
        }
    };
    readCells(lines, header, take, reject);
    return work;
}

} // namespace gleaner
