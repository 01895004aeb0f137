#pragma once

#include "core/model/label.h"
#include "core/store/database.h"

/// The model that a lead has put on a server for the annotators, in parts. A file has none.
namespace gleaner::store {

struct PublishedModel {
    std::string edition; ///< Differs for each that is published. Empty if there is none.
    Revision revision = 0;
};
PublishedModel publishedModel(const Database& database);

/// Takes the place of the earlier one, unless that is newer, or texts were purged after the revision.
void publishModel(const Database& database, Revision revision, std::span<const std::string> parts);
std::vector<std::string> partsOf(const Database& database, const PublishedModel& model);
void withdrawPublishedModel(const Database& database);

} // namespace gleaner::store
