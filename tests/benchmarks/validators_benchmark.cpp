#include "core/crowd/job_plan.h"
#include "core/crowd/validators.h"
#include "core/model/random.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

IntentDesign largeEndpoint() {
    IntentDesign intent{.name = "search", .mostSequences = JobDesign::mostSequences};
    for (int number = 0; number < 50; ++number) {
        Parameter& parameter = intent.parameters.emplace_back(Parameter{.name = qt("p%1").arg(number).toStdString()});
        for (int value = 0; value < 20; ++value) {
            parameter.values.push_back(qt("value %1 of %2").arg(value).arg(number).toStdString());
        }
    }
    return intent;
}

} // namespace

/// Takes 100,000 rows of a corpus for one intent's earlier phrasings, and validates 2,000 others.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    constexpr std::size_t earlierRows = 100'000;
    constexpr std::size_t newRows = 2000;
    std::vector<Row> rows = argc == 3 ? rowsIn(QCoreApplication::arguments()[1]) : std::vector<Row>();
    if (rows.size() < earlierRows + newRows) {
        print(qt("Usage: validators_benchmark CORPUS LANGUAGE, with at least 102,000 rows"));
        return 2;
    }
    Random(0).shuffle(rows);
    EarlierPhrasings earlier;
    for (const Row& row : std::span(rows).first(earlierRows)) {
        earlier.add(maskedForm(row));
    }
    const IntentDesign intent = largeEndpoint();
    for (const int edits : {2, 5, 10, JobDesign::mostEdits}) {
        const JobDesign job{.fromEarlier = edits};
        std::vector<double> times;
        for (const Row& row : std::span(rows).last(newRows)) {
            Sequence sequence(row.meaning.spans().size());
            std::iota(sequence.begin(), sequence.end(), 0);
            const std::string typed = withBraces(row);
            times.push_back(millisecondsOf([&] { checkPhrasing(typed, job, intent, &sequence, {argv[2], &earlier}); }));
        }
        report(qPrintable(qt("Validating, at a distance of %1").arg(edits)), times);
    }
    IntentPlan plan;
    const double planning = millisecondsOf([&] { plan = planOf({}, intent, {}); });
    print(qt("Planning 50 parameters: %1 ms. %2").arg(planning, 0, 'f', 1).arg(plan.sentence()));
    return 0;
}
