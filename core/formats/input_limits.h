#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these is refused. `docs/formats.md` states them.
namespace gleaner::limits {

constexpr std::size_t lineBytes = std::size_t{16} << 20U;
constexpr std::size_t linesInCell = 1000;
constexpr std::size_t columns = 1000;
constexpr std::int32_t textCharacters = 10'000;
constexpr std::int32_t nameCharacters = 200;
constexpr std::size_t intentsInImport = 5000;
constexpr std::size_t slotsInImport = 1000;
constexpr int answersOfText = 1000;
constexpr int jsonDepth = 64;
constexpr std::int64_t rowsInImport = 200'000'000;

} // namespace gleaner::limits
