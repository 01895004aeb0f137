#pragma once

#include <string>
#include <string_view>

namespace gleaner {

/// "findPetsByStatus" and "find_pets_by_status" are "find pets by status".
std::string inWords(std::string_view name);

} // namespace gleaner
