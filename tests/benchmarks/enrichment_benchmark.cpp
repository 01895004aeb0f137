// Measures what enrichment does for a model with few labels:
//   enrichment_benchmark CORPUS [LANGUAGE] [DOMAIN] [SEEDS] [LABELS] [PART OF A TRIAL'S NAME]
// Each seed draws LABELS (10) training rows of each intent. The other training rows only give their values, and the
// corpus's test rows measure. With a DOMAIN other than "all", the project has that domain alone.

#include "core/formats/formats.h"
#include "core/formats/json_reader.h"
#include "core/project/enrichment_effect.h"
#include "core/project/importing.h"
#include "core/task/tr.h"

#include <QTemporaryDir>

#include <ctime>
#include <iostream>

using namespace gleaner;

namespace {

struct Trial {
    QString name;
    Variations variations;
    bool hasLists = true;
    std::vector<ErrorChange> changes{};
    double seconds = 0;
};

std::vector<Trial> trialsWith(const QString& part) {
    const Variations usual = allVariations;
    std::vector<Trial> trials{{.name = QStringLiteral("defaults, with lists"), .variations = usual},
                              {.name = QStringLiteral("defaults, no lists"), .variations = usual, .hasLists = false}};
    for (const VariationEntry& entry : variations()) {
        const Variations alone = Variations().set(entry.number());
        trials.push_back({.name = QStringLiteral("only ") + qt(entry.name), .variations = alone});
        trials.push_back(
            {.name = qt("without ") + qt(entry.name), .variations = usual ^ alone});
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
    const ValueFile lists{.path = written("others.jsonl", others)};
    for (Trial& trial : trials) {
        const std::clock_t start = std::clock();
        EnrichRequest request{.settings = {.seed = seed, .variations = trial.variations}};
        request.values.assign(trial.hasLists ? 1 : 0, lists);
        if (const Result<Enrichment> enrichment = previewEnrichment(project, request, progress)) {
            trial.changes.push_back(required(measureEffect(project, *enrichment, progress)).overall);
            trial.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        }
    }
}

QString lineOf(const Trial& trial) {
    if (trial.changes.empty()) {
        return trial.name + QStringLiteral(": makes no rows");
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
