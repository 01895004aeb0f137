#pragma once

#include "core/model/label.h"
#include "core/model/team.h"

#include <map>
#include <set>

/// What a task designer lays down for a crowd job. Where a text is empty, `core/crowd/task_text.h` has a default.
namespace gleaner {

using JobId = std::int64_t;

/// The parameters that a phrasing must mention, in their order, by their places in the intent. It may be empty.
using Sequence = std::vector<int>;

/// It becomes a slot.
struct Parameter {
    std::string name{};
    std::string about{};               ///< For the workers.
    std::vector<std::string> values{}; ///< Workers see some of them in examples.
    std::string leadIn{};              ///< The words before its value in an example.
    bool isUsed = true;
    bool isRequired = false; ///< In a group, this asks for one of the group.
    std::string group{};     ///< The parameters of one group exclude each other.
    SlotId slot = noId;      ///< Once the job has asked for it.

    bool operator==(const Parameter&) const = default;
};

struct IntentDesign {
    static constexpr int mostParameters = 100; ///< That are used.
    static constexpr int longestSequence = 20;

    std::string name{};
    std::string about{};  ///< What the request is to achieve, for the workers.
    std::string phrase{}; ///< The words that its examples begin with.
    std::string instructions{};
    bool isUsed = true;
    bool isUpdate = false; ///< It changes something, so a request may name an old value beside the new one.
    std::vector<Parameter> parameters{};

    int longest = 4;
    int mostSequences = 64;    ///< Where there are more, a set that covers the parameters and their pairs is taken.
    bool prefersCover = false; ///< Takes that set even where all sequences would fit.
    bool asksBare = false;     ///< Also asks for the empty sequence, as an intent without parameters always does.
    std::set<Sequence> switchedOff{};
    std::map<Sequence, std::string> examples{}; ///< The designer's own, with braces.
    IntentId id = noId;                         ///< Once the job has asked for it.

    bool operator==(const IntentDesign&) const = default;
};

/// A phrasing to judge whose answer is known.
struct Question {
    std::string intent{};
    std::string phrasing{}; ///< Each value is named, as in "to {city: Leiden}".
    bool fits = true;

    bool operator==(const Question&) const = default;
};

struct JobDesign {
    static constexpr int mostSequences = 20'000;
    static constexpr int mostWriters = 1000;
    static constexpr int mostEdits = 20;
    static constexpr int mostToQualify = 100;
    static constexpr int mostTasks = 1'000'000;
    static constexpr int longestLease = 7 * 24 * 60;
    static constexpr int mostInvitations = 10'000; ///< At once.
    static constexpr double highestAmount = 1e9;

    std::string name{};
    std::string domain{};
    std::vector<IntentDesign> intents{};
    bool asksOnlyGaps = false; ///< Leaves out what the training data has as often as the job would ask for it.

    int writers = 7; ///< K, for each sequence.
    int judges = 3;  ///< J, for each phrasing.
    Rule rule{};
    bool stopsEarly = false;
    double writingPrice = 0.1;
    double judgingPrice = 0.02; ///< Also of a question.
    double budget = 0;          ///< Without one, the job asks for up to half as many phrasings again as it plans.

    // The least Levenshtein distances, with the values masked. 0 turns a check off.
    int fromExample = 5;
    int fromEarlier = 2;
    bool checksLanguage = true;

    std::string consent{};
    std::string writingInstructions{}; ///< For the intents that have none of their own.
    std::string judgingInstructions{};
    std::vector<Question> questions{}; ///< Without any, they are made from the examples.
    int questionsToQualify = 8;
    Threshold passMark{4, 5};
    int checksPercent = 10; ///< Questions to hide among each hundred judgments.
    int tasksPerWorker = 40;
    int leaseMinutes = 10;
    bool needsInvitation = false;

    bool operator==(const JobDesign&) const = default;
};

/// These numbers are stored in projects.
enum class JobState : std::uint8_t { draft = 0, running = 1, paused = 2, closed = 3 };

} // namespace gleaner
