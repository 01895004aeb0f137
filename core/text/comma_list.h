#pragma once

#include <QString>

#include <string>
#include <vector>

namespace gleaner {

/// What someone typed between commas, also Chinese or Arabic ones. The items are trimmed, and none is empty.
std::vector<std::string> itemsOfCommaList(const QString& typed);

} // namespace gleaner
