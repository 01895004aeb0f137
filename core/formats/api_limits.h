#pragma once

#include <cstddef>

/// `docs/openapi.md` states them.
namespace gleaner::api::limits {

// A description past these is refused.
constexpr std::size_t bytes = std::size_t{64} << 20U; ///< Of all its files.
constexpr std::size_t files = 10'000;
constexpr std::size_t nodes = 3'000'000;
constexpr std::size_t depth = 200;
constexpr std::size_t yamlBytesAtOnce = std::size_t{2} << 20U;
constexpr std::size_t steps = 10'000'000;

// What is past these is left out.
constexpr std::size_t fields = 200; ///< Of an operation.
constexpr int fieldDepth = 3;
constexpr std::size_t values = 500;
constexpr int valueCharacters = 100;
constexpr int required = 4;
constexpr int notes = 100;

} // namespace gleaner::api::limits
