#include "core/crowd/job_figures.h"

namespace gleaner {

JobFigures::Effort& JobFigures::Effort::operator+=(const Effort& other) {
    answers += other.answers;
    pay += other.pay;
    timed += other.timed;
    timedPay += other.timedPay;
    milliseconds += other.milliseconds;
    return *this;
}

std::optional<double> JobFigures::Effort::hourlyPay() const {
    return milliseconds > 0 ? std::optional(timedPay * 3'600'000 / static_cast<double>(milliseconds)) : std::nullopt;
}

std::optional<double> JobFigures::Effort::secondsEach() const {
    return timed > 0 ? std::optional(static_cast<double>(milliseconds) / 1000 / static_cast<double>(timed))
                     : std::nullopt;
}

JobFigures::Effort JobFigures::OfWorker::all() const {
    return (Effort(writing) += judging) += questions;
}

JobFigures::OfSequence JobFigures::total() const {
    OfSequence sum;
    for (const OfSequence& sequence : sequences) {
        sum.wanted += sequence.wanted;
        sum.accepted += sequence.accepted;
        sum.pending += sequence.pending;
        sum.rejected += sequence.rejected;
    }
    return sum;
}

JobFigures::OfWorker JobFigures::everyone() const {
    OfWorker sum;
    for (const OfWorker& worker : workers) {
        sum.writing += worker.writing;
        sum.judging += worker.judging;
        sum.questions += worker.questions;
    }
    return sum;
}

std::int64_t JobFigures::missing() const {
    std::int64_t sum = 0;
    for (const OfSequence& sequence : sequences) {
        sum += std::max<std::int64_t>(0, sequence.wanted - sequence.accepted);
    }
    return sum;
}

} // namespace gleaner
