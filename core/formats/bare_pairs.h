#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gleaner {

/// Which of two columns without names has the utterances, if the other plainly has their intents and the first row is
/// like the others. None for any other rows.
std::optional<std::size_t> textColumnOfPairs(std::span<const std::vector<std::string>> rows);

} // namespace gleaner
