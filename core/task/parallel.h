#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <vector>

namespace gleaner {

/// The threads that one parallel loop may use, its caller included. All cores by default.
void setThreadCount(int count);
std::size_t threadCount();
/// While this is on, loops take one thread fewer. A low priority alone still costs a typist whole scheduler ticks.
void leaveCoreToUser(bool isOn);

/// Calls `body(item, worker)` for every item below `count`, and rethrows the first failure. Calls with the same
/// `worker`, which is below `threadCount()`, never overlap, so it can index scratch space. Loops may nest.
void parallelFor(std::size_t count, const std::function<void(std::size_t item, std::size_t worker)>& body);

void inParallel(std::initializer_list<std::function<void()>> tasks);

/// A value for each worker of a loop, far enough apart that they share no cache line.
template <class Value>
class PerWorker {
public:
    Value& operator[](std::size_t worker) { return m_cells[worker].value; }
    [[nodiscard]] std::size_t size() const { return m_cells.size(); }

private:
    struct alignas(128) Cell {
        Value value{};
    };
    std::vector<Cell> m_cells = std::vector<Cell>(threadCount());
};

/// Cuts `total` items into chunks that do not depend on the thread count, so neither does a result reduced over them.
struct Chunks {
    std::size_t total;
    std::size_t size;

    [[nodiscard]] std::size_t count() const { return (total + size - 1) / size; }
    [[nodiscard]] std::size_t begin(std::size_t chunk) const { return chunk * size; }
    [[nodiscard]] std::size_t end(std::size_t chunk) const { return std::min(total, (chunk + 1) * size); }
};

} // namespace gleaner
