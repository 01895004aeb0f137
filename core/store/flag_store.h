#pragma once

#include "core/model/team.h"
#include "core/store/change.h"

/// Comments for the lead, and the lead's replies. Nothing here is ever overwritten.
namespace gleaner::store {

/// Without a comment, not even an empty one, the person's flags are taken down.
void addFlags(const Change& change, std::span<const UtteranceId> utterances, PersonId person,
              std::optional<std::string_view> comment);
/// Takes everybody's flags down. The reply may be empty.
void answerFlags(const Change& change, std::span<const UtteranceId> utterances, std::string_view reply);

struct RaisedFlag {
    PersonId person = 0;
    std::string comment;
};

/// Oldest first.
std::vector<RaisedFlag> flagsOn(const Database& database, UtteranceId utterance);
bool hasEverFlagged(const Database& database, UtteranceId utterance, PersonId person, std::string_view comment);
/// In the order of import, without the deleted ones.
std::vector<UtteranceId> flaggedRows(const Database& database);

struct FlagAnswer {
    UtteranceId utterance = 0;
    Revision revision = 0;
    std::string lead;
    std::string reply;
    std::optional<std::string> comment; ///< Of the person's flag that it took down.
};

/// Every reply by someone else, and every time that someone else took the person's flag down, oldest first.
std::vector<FlagAnswer> answersFor(const Database& database, PersonId person);

} // namespace gleaner::store
