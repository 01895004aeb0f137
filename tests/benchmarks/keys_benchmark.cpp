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
             bool isBlind, Skill skill) {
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
    must(sandbox.select(
        {.targets = {{domain}}, .size = size, .strategy = "majority-crf", .mode = {.isBlind = isBlind}}));
    WindowDriver user(sandbox.project().path());
    user.click("tag");
    return tagBatch(
        user, size, [&](const std::string& text) { return std::ranges::find(pool, text, &Row::text)->meaning; }, skill);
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
    const std::int64_t size = arguments.value(3, qt("100")).toInt();
    const std::uint64_t seed = arguments.value(4).toULongLong();
    const std::string domain = arguments[2].toStdString();
    report("Mending the nearest reading", run(corpus, domain, size, seed, false, Skill::expert));
    report("Mending the first unless another is right", run(corpus, domain, size, seed, false, Skill::plain));
    report("Blind", run(corpus, domain, size, seed, true, Skill::expert));
    return 0;
}
