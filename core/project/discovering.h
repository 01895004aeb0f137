#pragma once

#include "core/project/row_edits.h"
#include "core/project/turn_filter.h"

/// The search of the pool for requests that fit no known intent, and the step from one of them to an intent.
namespace gleaner {

/// A cluster of like utterances, in words.
struct Topic {
    struct Row {
        UtteranceId utterance = 0;
        TwinKey twin = 0;
        bool isUnsupported = false;
    };

    // These two are proposals. No other topic of the search has the name, and no intent of the project.
    std::string name{};
    std::string domain{};
    std::vector<std::string> phrases{};
    std::vector<std::string> examples{};
    // These three are estimates for the whole pool.
    std::int64_t utterances = 0;
    std::int64_t occurrences = 0;
    std::int64_t unsupported = 0; ///< Of the utterances.
    double share = 0;             ///< Of the occurrences of all utterances that were searched.
    double novelty = 1;
    Meaning nearest{}; ///< Empty if no known intent is like it at all.
    double likeness = 0;
    std::vector<Row> rows{}; ///< Those of the sample. Any first few are varied.
};

struct Discovery {
    static constexpr std::int64_t usualTopics = 20;
    static constexpr std::int64_t mostTopics = 200;

    std::vector<Topic> topics{}; ///< Those most worth a look first. A longer list starts with the same ones.
    std::int64_t searched = 0;   ///< The open utterances, and those marked unsupported.
    std::int64_t sampled = 0;
    bool isLimited = false;
};

/// It changes nothing. The rows that wait in the batch of an adopted topic count as labels of its intent.
Result<Discovery> discoverTopics(const Project& project, std::int64_t count, Progress& progress,
                                 const TurnFilter& filter = {});

struct Adoption {
    static constexpr std::int64_t usualSize = 30;

    std::string domain;
    std::string intent; ///< One that the project has already gets the batch.
    std::int64_t size = usualSize;
};

/// Adds the intent, and a batch of the topic's rows that are still free, in one revision that `undo` takes back.
Result<Edited> adoptTopic(const Project& project, const Topic& topic, const Adoption& adoption);

/// What was searched and found, in a sentence or two.
QString summaryOf(const Discovery& discovery);
/// "domain: intent", or a dash.
QString nearestIntentOf(const Topic& topic);
QString phrasesOf(const Topic& topic);

} // namespace gleaner
