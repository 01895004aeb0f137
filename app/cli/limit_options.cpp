#include "app/cli/limit_options.h"

#include "core/task/tr.h"

namespace gleaner::cli {

void LimitOptions::declare(const Command& command) {
    command.text("--since", m_since,
                 "Only turns from then on: a date, a month such as 2026-03 or “last month”, or an age such as 30d");
    command.text("--until", m_until, "Only turns up to then, with the whole of that day or month");
    command.list("--channel", m_filter.channels, "Only turns on these channels");
    command.list("--conversation", m_filter.conversations, "Only turns of these conversations");
    command.flag("--fallbacks", m_filter.onlyFallbacks, "Only turns on which the bot fell back");
    command.list("--guess", m_filter.guesses, "Only turns in which the bot saw one of these intents");
    command.amount("--min-confidence", m_filter.leastConfidence, 1, "Only turns of which the bot was at least so sure");
    command.amount("--max-confidence", m_filter.mostConfidence, 1, "Only turns of which the bot was at most so sure");
}

TurnFilter LimitOptions::filter() const {
    TurnFilter filter = m_filter;
    required(setPeriod(filter, qt(m_since), qt(m_until)));
    return filter;
}

} // namespace gleaner::cli
