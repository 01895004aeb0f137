#pragma once

#include "core/model/batch.h"
#include "core/store/database.h"

#include <map>

/// Where each person is in a batch. That place is also their lease on its row, for as long as they renew it.
namespace gleaner::store {

constexpr auto leaseLength = std::chrono::minutes(2);

enum class Hold : std::uint8_t { none, leased };
void setBookmark(const Database& database, PersonId person, Bookmark bookmark, Hold hold = Hold::none);
/// With batch 0 if there is none, or its batch was discarded.
Bookmark loadBookmark(const Database& database, PersonId person);

/// How many other people hold each row of the batch.
std::map<UtteranceId, int> leasesOfOthers(const Database& database, BatchId batch, PersonId person);
bool isAnyoneAtADesk(const Database& database);

} // namespace gleaner::store
