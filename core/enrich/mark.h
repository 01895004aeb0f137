#pragma once

#include <string>
#include <string_view>

/// How a row's metadata says that it was generated, also once it has been exported.
namespace gleaner {

/// `how` names the variations, or the grammar.
std::string markOfGenerated(std::string_view how);
bool isMarkedAsGenerated(std::string_view metadata);

} // namespace gleaner
