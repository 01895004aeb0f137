#pragma once

#include "tests/support/window_driver.h"

namespace gleaner::test {

struct KeyCount {
    int keys = 0;      ///< A chord such as Shift+→ is one.
    int modifiers = 0; ///< Presses of Shift and Ctrl, which stay down through a run.
    int utterances = 0;
    int firstWasRight = 0;
    int anotherWasRight = 0;

    [[nodiscard]] double mean() const { return static_cast<double>(keys) / utterances; }
};

enum class Skill : std::uint8_t {
    expert, ///< Takes the reading that is quickest to mend.
    plain,  ///< Takes another reading only if it is wholly right.
};

/// Tags the desk's batch to its end with real key events. With the default keys and no hotkeys, it mends a reading from
/// left to right by the shortest way, and types the first letters or the initials of a label until that heads the list.
/// A row without a label is junk. It ends the program if a draft comes out wrong.
KeyCount tagBatch(WindowDriver& user, std::int64_t size, const std::function<Meaning(const std::string&)>& truthOf,
                  Skill skill = Skill::expert);

} // namespace gleaner::test
