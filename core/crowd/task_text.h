#pragma once

#include "core/model/job_design.h"

/// All the words that a worker reads in a task. The preview, the server and the exported tasks show these.
namespace gleaner {

struct TaskView {
    struct Slot {
        std::string name; ///< As the spans have it.
        std::string about;
        int colour = 0; ///< The parameter's place in its intent.
    };

    std::string about{};
    std::string instructions{};
    std::vector<Slot> slots{}; ///< In their order.
    Row row{};                 ///< The example, or the phrasing to judge. It has spans, and no intent.
};

/// A designer's example that does not fit the sequence gives way to a made one.
TaskView writingTaskOf(const JobDesign& job, const IntentDesign& intent, const Sequence& sequence);
/// The phrasing's spans name parameters.
TaskView judgingTaskOf(const JobDesign& job, const IntentDesign& intent, Row phrasing);

/// The intent's phrase, and each parameter's lead-in with one of its values. Another variant has other values.
Row madeExampleOf(const IntentDesign& intent, const Sequence& sequence, std::uint64_t variant = 0);

// What stands where the design has an empty text.
std::string defaultConsent();
std::string defaultWritingInstructions(bool isUpdate);
std::string defaultJudgingInstructions();
std::string defaultPhrase(const IntentDesign& intent);
std::string defaultLeadIn(const Parameter& parameter);

} // namespace gleaner
