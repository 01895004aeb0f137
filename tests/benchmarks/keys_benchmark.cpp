// Counts the keys that a scripted annotator needs in the real window:  keys_benchmark CORPUS DOMAIN [SIZE [SEED]]
// The domain starts with 500 labels and the others with a fifth of theirs. The rest of the corpus's training split,
// with 1% fragments, is the pool. The same selected batch is tagged with suggestions, and then blind.

#include "core/project/tagging.h"
#include "tests/support/samples.h"
#include "tests/support/scripted_annotator.h"

#include <QApplication>

#include <iostream>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr std::size_t firstLabels = 500;

/// Cut-off openings, one for every hundred rows.
std::vector<Row> fragmentsOf(std::span<const Row> rows, Random& random) {
    std::vector<Row> fragments(rows.size() / 100);
    for (Row& fragment : fragments) {
        const QString whole = qt(rows[random.below(rows.size())].text);
        fragment.text =
            whole.section(u' ', 0, static_cast<int>(random.below(3)), QString::SectionSkipEmpty).toStdString();
    }
    return fragments;
}

KeyCount run(const std::vector<Row>& corpus, const std::string& domain, std::int64_t size, std::uint64_t seed,
             bool isBlind) {
    std::vector<Row> rows = corpus;
    Random random(seed);
    random.shuffle(rows);
    std::vector<Row> labels;
    std::vector<Row> pool;
    std::size_t inside = 0;
    std::size_t outside = 0;
    for (const Row& row : rows) {
        const bool isLabelled = row.meaning.domain == domain ? inside++ < firstLabels : outside++ % 5 == 0;
        (isLabelled ? labels : pool).push_back(row);
    }
    std::ranges::copy(fragmentsOf(pool, random), std::back_inserter(pool));
    Sandbox sandbox;
    sandbox.add(Role::train, labels);
    sandbox.add(Role::negatives, fragmentsOf(labels, random));
    sandbox.add(Role::pool, unlabelled(pool));
    must(setSelectsAhead(sandbox.project(), false));
    must(sandbox.select({.targets = {{domain}}, .size = size, .mode = {.isBlind = isBlind}}));
    WindowDriver user(sandbox.project().path());
    user.click("tag");
    return tagBatch(user, size,
                    [&](const std::string& text) { return std::ranges::find(pool, text, &Row::text)->meaning; });
}

void report(const char* name, const KeyCount& count) {
    std::cout << qt("%1: %2 keys an utterance, or %3 with Shift and Ctrl counted apart. Of %4, the first reading was "
                    "right for %5 and another for %6.\n")
                     .arg(qt(name))
                     .arg(count.mean(), 0, 'f', 2)
                     .arg(static_cast<double>(count.keys + count.modifiers) / count.utterances, 0, 'f', 2)
                     .arg(count.utterances)
                     .arg(count.firstWasRight)
                     .arg(count.anotherWasRight)
                     .toStdString();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::cerr << "Usage: keys_benchmark CORPUS DOMAIN [SIZE [SEED]]\n";
        return 2;
    }
    WindowDriver::prepareApplication();
    std::vector<Row> corpus = rowsIn(arguments[1]);
    std::erase_if(corpus, [](const Row& row) { return row.metadata.find("train") == std::string::npos; });
    for (const bool isBlind : {false, true}) {
        report(isBlind ? "Blind" : "With suggestions",
               run(corpus, arguments[2].toStdString(), arguments.value(3, qt("100")).toInt(),
                   arguments.value(4).toULongLong(), isBlind));
    }
    return 0;
}
