#include "tests/support/fuzzing.h"

#include "core/formats/formats.h"
#include "core/formats/json_writer.h"
#include "core/formats/logs/masker.h"
#include "core/formats/output_bundle.h"
#include "core/formats/prediction_file.h"
#include "core/formats/row_check.h"
#include "core/formats/vote_table.h"
#include "core/formats/work_rows.h"
#include "core/task/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gleaner::test {
namespace {

/// Not a `std::exception`, so that nothing on the way takes it for a refusal.
struct Broken {
    std::string promise;
};

void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw Broken{promise}; // NOLINT(bugprone-std-exception-baseclass)
    }
}

/// Whether it ran to its end. A slip of the code must not pass for a refusal.
template <class Work>
bool runs(const Work& work) {
    try {
        work();
        return true;
    } catch (const std::exception& exception) {
        const std::string_view kind = typeid(exception).name();
        require(kind.find("gleaner") != std::string_view::npos, "only refusals are thrown, not " + std::string(kind));
        return false;
    }
}

QString nameIn(std::string_view& input) {
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9_./ -]|\\.\\.|^/"));
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return QString::fromLatin1(line.substr(0, 100)).replace(unsafe, QStringLiteral("_"));
}

QString laidOut(std::string_view input, const QTemporaryDir& scratch) {
    const QString name = nameIn(input).replace(u'/', u'_');
    const QString path = scratch.filePath(name.isEmpty() || name == u"." ? QStringLiteral("input") : name);
    if (!input.starts_with("@@ ")) {
        OutputFile file(path);
        file.write(input);
        file.commit();
        return path;
    }
    const QString written = name.contains(u'.') ? scratch.filePath(QStringLiteral("packed.zip")) : path;
    OutputBundle bundle(written);
    while (input.starts_with("@@ ")) {
        input.remove_prefix(3);
        OutputFile file = bundle.add(nameIn(input));
        const std::size_t end = std::min(input.size(), input.find("\n@@ "));
        file.write(input.substr(0, end));
        file.commit();
        input.remove_prefix(std::min(input.size(), end + 1));
    }
    bundle.commit();
    QFile::rename(written, path);
    return path;
}

void requireSound(Row row) {
    const std::string json = JsonObject().text("text", row.text).meaning(row.meaning).merge(row.metadata).json();
    require(faultInBytes(json).isEmpty() && parseJson(json, JsonField::Type::object), "a row is valid text and JSON");
    require(tidyAndCheck(row.text, row.meaning).isEmpty(), "a row's spans lie apart and inside its text");
}

std::vector<Record> recordsIn(const QString& path, const ReadOptions& options, Findings& findings) {
    std::vector<Record> records;
    Progress progress;
    readRows(
        path, options, findings, [&](const Record& record, const Whence&) { records.push_back(record); }, progress);
    return records;
}

void writeAndReadAgain(const Format& format, const std::vector<Record>& records, const Findings& findings,
                       const QString& path) {
    Losses losses;
    const auto rows = [&](const auto& visit) { std::ranges::for_each(records, visit); };
    if (format.write != nullptr && runs([&] { format.write({.rows = rows, .lists = findings.lists}, path, losses); })) {
        Findings again;
        const bool isRead = runs([&] { recordsIn(path, {.format = std::string(format.name)}, again); });
        require((isRead && again.badRows.count == 0) || losses.droppedRows() == std::ssize(records),
                "what is written can be read, as " + std::string(format.name));
    }
}

void rewrite(const Format& format, const std::vector<Record>& records, const QString& path) {
    std::vector<BotEdit> edits{{.row = Row{.text = "a new one", .meaning = {.intent = "new_intent"}}}};
    for (std::size_t index = 0; index < records.size(); index += 2) {
        Row moved = static_cast<const Row&>(records[index]);
        moved.meaning.intent = records.back().meaning.intent;
        edits.push_back({.place = records[index].place, .row = index % 4 == 0 ? std::optional(moved) : std::nullopt});
    }
    Input input(path, {});
    Losses losses;
    if (format.rewrite != nullptr && formatOf(input) == &format) {
        format.rewrite(input, edits, losses);
    }
}

void readAsVotes(const QString& path, const QTemporaryDir& scratch) {
    Progress progress;
    VoteTable table;
    if (!runs([&] { table = readVoteTable(path, progress); })) {
        return;
    }
    for (const Asking asking : {Asking::everyVote, Asking::stopEarly}) {
        for (const auto& outcomes : {aggregateByThreshold(table.votes, {}, asking),
                                     aggregateByWeight(table.votes, std::nullopt, asking, progress)}) {
            require(outcomes.size() == table.items.size(), "each item has an outcome");
            for (const ItemOutcome& outcome : outcomes) {
                require(outcome.confidence >= 0 && outcome.confidence <= 1, "an outcome's confidence is a share");
            }
            OutputFile file(scratch.filePath(QStringLiteral("outcomes")));
            require(runs([&] { writeOutcomes(table, outcomes, asking, file); }), "outcomes can be written");
        }
    }
}

void readAsPredictions(const QString& path) {
    Progress progress;
    const auto take = [](const PredictedRow& row) {
        require(row.confidence >= 0 && row.confidence <= 1, "a prediction's confidence is a share");
        for (const Meaning& meaning : {row.guess, row.truth.value_or(Meaning())}) {
            const std::string json = JsonObject().text("text", row.text).meaning(meaning).json();
            require(faultInBytes(json).isEmpty() && parseJson(json, JsonField::Type::object),
                    "a prediction is valid text and JSON");
        }
    };
    runs([&] { readPredictions({path}, take, progress); });
}

void readAsWork(const Row& row) {
    for (const bool isToJudge : {false, true}) {
        if (const Parsed<Work> work = workIn(row, isToJudge)) {
            requireSound(work->row);
            requireSound(rowOf(*work));
        }
    }
}

void exercise(std::string_view input) {
    const QTemporaryDir scratch;
    QString path;
    if (!runs([&] { path = laidOut(input, scratch); })) {
        return;
    }
    readAsVotes(path, scratch);
    readAsPredictions(path);
    Findings findings;
    std::vector<Record> records;
    if (!runs([&] { records = recordsIn(path, {}, findings); }) || records.empty()) {
        return;
    }
    static Masker masker({.patterns = {"x[0-9]+"}}, "secret");
    for (const Record& record : records) {
        require(runs([&] { requireSound(static_cast<const Row&>(record)); }), "metadata is a JSON object");
        require(runs([&] { readAsWork(record); }), "a row is people's work, or has a fault that is named");
        Row masked = static_cast<const Row&>(record);
        masker.mask(masked);
        require(runs([&] { std::ignore = fieldsOf(masked.metadata); }), "masked metadata is a JSON object");
        require(std::ssize(masked.text) > 9000 || runs([&] { requireSound(masked); }),
                "masked details are a JSON object");
    }
    const Format& format = *findings.formats.front();
    writeAndReadAgain(format, records, findings, scratch.filePath(QStringLiteral("written again")));
    writeAndReadAgain(*formats()[input.size() % formats().size()], records, findings,
                      scratch.filePath(QStringLiteral("converted")));
    runs([&] { rewrite(format, records, path); });
}

} // namespace

std::string faultWith(std::string_view input) {
    try {
        exercise(input);
        return {};
    } catch (const Broken& broken) {
        return broken.promise;
    }
}

} // namespace gleaner::test
