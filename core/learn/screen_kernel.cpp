#include "core/learn/screen_kernel.h"

#include "core/learn/ngram_hash.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/screen_kernel.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace gleaner::screen::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t step = 256;
using Cells = std::array<std::array<std::uint32_t, step>, 3>;

/// Hashes the 1-, 2- and 3-grams that end at each of `step` tokens. Two tokens before them can be read.
HWY_INLINE void findCells(const WordId* ending, int bits, Cells& cells) {
    constexpr std::array factors{NgramHash::last, NgramHash::secondLast, NgramHash::thirdLast};
    const hn::CappedTag<std::uint32_t, 16> tag;
    for (std::size_t at = 0; at < step; at += hn::Lanes(tag)) {
        __builtin_prefetch(ending + at + (2 * step));
        auto hash = hn::Zero(tag);
        auto crosses = hn::FirstN(tag, 0);
        for (std::size_t back = 0; back < factors.size(); ++back) {
            const auto words = hn::LoadU(tag, ending + at - back);
            hash = hn::Add(hash, hn::Mul(words, hn::Set(tag, factors[back])));
            crosses = hn::Or(crosses, hn::Eq(words, hn::Zero(tag)));
            hn::StoreU(hn::IfThenElse(crosses, hn::Set(tag, 1U << bits), hn::ShiftRightSame(hash, 32 - bits)), tag,
                       &cells[back][at]);
        }
    }
}

void runningSumsOnVectors(Words tokens, std::size_t first, std::size_t count, const std::int8_t* table, int bits,
                          std::int32_t* sums) {
    std::array<WordId, step + 2> padded; // NOLINT(*-member-init): both are filled before they are read
    alignas(64) Cells cells;             // NOLINT(*-member-init)

    std::int32_t total = sums[0];
    for (std::size_t done = 0; done < count; done += step) {
        const std::size_t at = first + done;
        const std::size_t wanted = std::min(step, count - done);
        const WordId* ending = tokens.data() + at;
        if (at < 2 || at + step > tokens.size()) {
            const std::size_t before = std::min<std::size_t>(at, 2);
            padded.fill(0);
            std::copy_n(ending - before, before + wanted, padded.data() + 2 - before);
            ending = padded.data() + 2;
        }
        findCells(ending, bits, cells);
        // Plain loads, which measure faster than gathers.
        for (std::size_t token = 0; token < wanted; ++token) {
            total += table[cells[0][token]] + table[cells[1][token]] + table[cells[2][token]];
            sums[done + token + 1] = total;
        }
    }
}

} // namespace
} // namespace gleaner::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gleaner::screen {

HWY_EXPORT(runningSumsOnVectors);

void runningSums(Words tokens, std::size_t first, std::size_t count, const std::int8_t* table, int bits,
                 std::int32_t* sums) {
    HWY_DYNAMIC_DISPATCH(runningSumsOnVectors)(tokens, first, count, table, bits, sums);
}

} // namespace gleaner::screen
#endif
