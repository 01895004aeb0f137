#pragma once

#include <string>
#include <string_view>

namespace gleaner::test {

/// Reads the input as votes, predictions and rows, and masks, writes and rewrites the rows. Returns the promise that
/// was broken, if any. A clear refusal breaks none.
///
/// The first line is a file's name, and the rest its content. If that starts with "@@ NAME" lines, each begins a file
/// in a folder, which is zipped if its name has an extension.
std::string faultWith(std::string_view input);

} // namespace gleaner::test
