#pragma once

#include <cstdint>
#include <functional>

namespace gleaner {

enum class Priority : std::uint8_t {
    normal, ///< The window's own, for short work that the user is waiting for.
    low,
    lowest ///< It may starve on a busy machine, so it is for work that holds no lock.
};

/// For the calling thread, which can never get a higher one again.
void lowerPriorityTo(Priority priority);

/// Waits for `work`, which must not throw, on a new thread. So the caller keeps its own priority.
void runAt(Priority priority, const std::function<void()>& work);

/// Runs `work` on another thread of the caller's priority, unless none can be had at once.
bool tryStartHelper(std::function<void()> work);

} // namespace gleaner
