#pragma once

#include "core/crowd/task_text.h"
#include "core/crowd/validators.h"

/// All that passes between a worker's browser and a job.
namespace gleaner {

using LeaseId = std::int64_t;

struct WorkerRequest {
    enum class Kind : std::uint8_t {
        look,   ///< For the present step. It leases a task to a worker who has none.
        join,   ///< Gives consent, and binds the worker's id to the browser.
        check,  ///< Validates a phrasing, and stores nothing.
        write,  ///< This and the next two end a lease. Sending one again changes nothing.
        judge,  ///< Also answers a question.
        skip,   ///< A writing task.
        finish, ///< Stops early, for a code.
    };

    Kind kind = Kind::look;
    std::string link{};       ///< The job's secret.
    std::string browser{};    ///< A random key of 32 to 128 characters that the browser makes and keeps.
    std::string worker{};     ///< From the link, or typed. Only `look` and `join` read this and the next.
    std::string invitation{}; ///< With it the worker needs no id.
    LeaseId lease = 0;
    std::string text{}; ///< Valid UTF-8, like all of these.
    Judgment judgment{};
};

/// Why a worker got a code. These numbers are stored in projects.
enum class Parting : std::uint8_t { done = 0, stopped = 1, noWork = 2, unqualified = 3, dismissed = 4 };

/// What the worker is to see next.
struct WorkerStep {
    enum class Kind : std::uint8_t {
        unknownLink, ///< It holds nothing else.
        refused,     ///< The `message` says why.
        consent,     ///< The `message` is the text to agree to.
        writing,
        judging,
        checked, ///< The answer to `check`.
        parted,  ///< With a `code`, and a `message` that says why. `look` tries for more work.
    };

    Kind kind = Kind::unknownLink;
    std::string language{}; ///< Of the phrasings.
    std::string message{};
    std::string notice{}; ///< What went wrong with the request: a bad id at `consent`, or an answer that came too late.
    bool needsId = false; ///< At `consent`.

    LeaseId lease = 0;
    TaskView task{};
    CheckedPhrasing checked{}; ///< After `check`, and after a `write` that did not pass.
    bool isQualifying = false;
    int done = 0; ///< Of this worker's questions while they qualify, and then of their tasks.
    int most = 0;

    std::string code{};
    bool mayGoOn = false; ///< After parting, whether there could be more work for them later.
};

} // namespace gleaner
