// Measures what enrichment does for a model with few labels:
//   enrichment_benchmark CORPUS [LANGUAGE] [DOMAIN] [SEEDS] [LABELS] [PART OF A TRIAL'S NAME]
// Each seed draws LABELS (10) training rows of each intent. The other training rows only give their values, and the
// corpus's test rows measure. With a DOMAIN other than "all", the project has that domain alone.

#include "core/formats/formats.h"
#include "core/formats/json_reader.h"
#include "core/project/enrichment_effect.h"
#include "core/project/importing.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QTemporaryDir>

#include <ctime>
#include <iostream>

using namespace gleaner;

namespace {

enum class Lists : std::uint8_t { none, labelledRows, bare };

struct Trial {
    QString name;
    Variations variations;
    Lists lists = Lists::labelledRows;
    std::vector<ErrorChange> changes{};
    double seconds = 0;
    QString refusal{};
};

std::vector<Trial> trialsWith(const QString& part) {
    const Variations usual = allVariations;
    std::vector<Trial> trials{
        {.name = QStringLiteral("defaults, with lists"), .variations = usual},
        {.name = QStringLiteral("defaults, no lists"), .variations = usual, .lists = Lists::none},
        {.name = QStringLiteral("defaults, bare lists"), .variations = usual, .lists = Lists::bare}};
    for (const VariationEntry& entry : variations()) {
        const Variations alone = Variations().set(entry.number());
        trials.push_back({.name = QStringLiteral("only ") + qt(entry.name), .variations = alone});
        trials.push_back({.name = qt("without ") + qt(entry.name), .variations = usual ^ alone});
    }
    std::erase_if(trials, [&](const Trial& trial) { return !trial.name.contains(part); });
    return trials;
}

struct Splits {
    std::vector<Row> training;
    std::vector<Row> test;
};

Splits readCorpus(const QString& path, const std::string& domain, Progress& progress) {
    Splits corpus;
    const auto take = [&](const Row& row) {
        const bool isTest = std::ranges::count(fieldsOf(row.metadata), "test", &JsonField::text) > 0;
        if (domain == "all" || row.meaning.domain == domain) {
            (isTest ? corpus.test : corpus.training).push_back(row);
        }
    };
    readAllRows(path, {}, take, progress);
    return corpus;
}

/// Each value of each slot once, which says nothing of its intent or of how common it is.
std::vector<Row> bareValuesOf(std::span<const Row> rows) {
    std::set<std::pair<std::string, std::u32string>> values;
    for (const Row& row : rows) {
        const std::u32string text = toCodePoints(row.text);
        for (const Span& span : row.meaning.spans()) {
            values.emplace(span.label,
                           text.substr(codePoints(span.start), codePoints(span.end) - codePoints(span.start)));
        }
    }
    std::vector<Row> bare;
    for (const auto& [slot, value] : values) {
        const Span whole{.end = static_cast<Offset>(value.size()), .label = slot};
        bare.push_back(
            {.text = QString::fromStdU32String(value).toStdString(), .meaning = {.slots = std::vector{whole}}});
    }
    return bare;
}

void runSeed(Splits corpus, const QString& language, int labels, std::uint64_t seed, std::span<Trial> trials) {
    Progress progress;
    const QTemporaryDir folder;
    const auto written = [&](const char* name, std::span<const Row> rows) {
        writeRows(folder.filePath(qt(name)), {}, [&](const auto& write) { std::ranges::for_each(rows, write); });
        return folder.filePath(qt(name));
    };
    Random(seed).shuffle(corpus.training);
    std::map<std::pair<std::string, std::string>, int> taken;
    std::vector<Row> few;
    std::vector<Row> others;
    for (const Row& row : corpus.training) {
        (++taken[{row.meaning.domain, row.meaning.intent}] <= labels ? few : others).push_back(row);
    }
    const Project project = required(Project::create(folder.filePath(QStringLiteral("few.gleaner")), language));
    required(importFiles(project, {.files = {written("few.jsonl", few)}, .role = Role::train}, progress));
    required(importFiles(project, {.files = {written("test.jsonl", corpus.test)}, .role = Role::test}, progress));
    const ValueFile rows{.path = written("others.jsonl", others)};
    const ValueFile bare{.path = written("bare.jsonl", bareValuesOf(others))};
    for (Trial& trial : trials) {
        const std::clock_t start = std::clock();
        EnrichRequest request{.settings = {.seed = seed, .variations = trial.variations}};
        request.values.assign(trial.lists == Lists::none ? 0 : 1, trial.lists == Lists::bare ? bare : rows);
        if (const Result<Enrichment> enrichment = previewEnrichment(project, request, progress)) {
            trial.changes.push_back(required(measureEffect(project, *enrichment, progress)).overall);
            trial.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        } else {
            trial.refusal = enrichment.error().message;
        }
    }
}

QString lineOf(const Trial& trial) {
    if (trial.changes.empty() || !trial.refusal.isEmpty()) {
        return trial.name + QStringLiteral(": ") + trial.refusal;
    }
    const auto runs = static_cast<double>(trial.changes.size());
    ErrorChange mean;
    QStringList each;
    for (const ErrorChange& change : trial.changes) {
        mean.before += change.before / runs;
        mean.after += change.after / runs;
        mean.reduction.value += change.reduction.value / runs;
        each << asPercent(change.reduction.value);
    }
    return QStringLiteral("%1: SER %2 to %3, cut by %4 (%5), %6 s of CPU")
        .arg(trial.name, asPercent(mean.before), asPercent(mean.after), asPercent(mean.reduction.value),
             each.join(u' '), asAmount(trial.seconds / runs));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Result<void> outcome = guarded([&] {
        Progress progress;
        const Splits corpus = readCorpus(arguments.value(1), arguments.value(3, qt("all")).toStdString(), progress);
        std::vector<Trial> trials = trialsWith(arguments.value(6));
        for (int seed = 1; seed <= arguments.value(4, qt("5")).toInt(); ++seed) {
            runSeed(corpus, arguments.value(2, qt("en")), arguments.value(5, qt("10")).toInt(), seed, trials);
        }
        for (const Trial& trial : trials) {
            std::cout << lineOf(trial).toStdString() << '\n';
        }
    });
    if (!outcome) {
        std::cerr << outcome.error().message.toStdString() << '\n';
    }
    return outcome ? 0 : 1;
}
