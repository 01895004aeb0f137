#pragma once

#include <span>

namespace gleaner::store {

/// The n-th script takes a project from format version n to n + 1. A released script never changes.
std::span<const char* const> migrations();

} // namespace gleaner::store
