#pragma once

#include <cstdint>
#include <string_view>

namespace gleaner {

/// Of the very bytes. Projects store such hashes, so a change to it is a migration.
std::uint64_t hashOf(std::string_view text, std::uint64_t seed = 0);

} // namespace gleaner
