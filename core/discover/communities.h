#pragma once

#include "core/discover/text_vectors.h"

namespace gleaner::discover {

/// Parts the rows into groups that have more links among themselves than chance would give them, by the Louvain
/// method (Blondel et al. 2008). The links must stay within these rows. A higher resolution gives smaller groups.
std::vector<Group> communitiesOf(std::span<const std::vector<Neighbour>> links, double resolution,
                                 const Progress& progress);

} // namespace gleaner::discover
