#include "tests/support/mistakes.h"

#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

namespace gleaner::test {

std::vector<Row> withMistakes() {
    std::vector<Row> rows = synthetic("alarm", 400);
    std::ranges::copy(synthetic("weather", 400), std::back_inserter(rows));
    std::erase_if(rows, [](const Row& row) { return row.text == wrongIntentText || row.text == missingSpanText; });
    rows.push_back(labelled(wrongIntentText, "alarm", "cancel_alarm", {span(24, 28, "time"), span(29, 35, "date")}));
    rows.push_back(labelled(missingSpanText, "weather", "get_forecast", {span(23, 28, "city")}));
    return rows;
}

} // namespace gleaner::test
