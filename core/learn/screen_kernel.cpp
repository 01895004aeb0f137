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

/// `ending` points at a vector's worth of tokens, and two more before them can be read.
template <class Tag>
HWY_INLINE void sumCells(Tag tag, const WordId* ending, const Table& table, std::uint32_t* out) {
    const hn::RebindToSigned<Tag> indexTag;
    const auto nothing = hn::Set(tag, table.nothing);
    auto hash = hn::Zero(tag);
    auto sum = hn::Zero(tag);
    auto crosses = hn::FirstN(tag, 0);
    for (const std::uint32_t factor : {NgramHash::last, NgramHash::secondLast, NgramHash::thirdLast}) {
        const auto words = hn::LoadU(tag, ending--);
        hash = hn::Add(hash, hn::Mul(words, hn::Set(tag, factor)));
        crosses = hn::Or(crosses, hn::Eq(words, hn::Zero(tag)));
        // Crossing n-grams all read cell 0, which saves their cache misses.
        const auto cell = hn::IfThenZeroElse(crosses, hn::ShiftRightSame(hash, 32 - table.bits));
        sum = hn::Add(sum,
                      hn::IfThenElse(crosses, nothing, hn::GatherIndex(tag, table.cells, hn::BitCast(indexTag, cell))));
    }
    hn::StoreU(sum, tag, out);
}

void runningSumsOnVectors(Words tokens, std::size_t first, std::size_t count, const Table& table, std::uint64_t* sums) {
    constexpr std::size_t step = 256;
    constexpr std::uint64_t codeMask = (1U << codeBits) - 1;
    const hn::CappedTag<std::uint32_t, 16> tag;
    const hn::CappedTag<std::uint64_t, 8> wideTag;
    const hn::Rebind<std::uint32_t, decltype(wideTag)> halfTag;
    std::array<WordId, step + 2> padded;    // NOLINT(*-member-init): filled where it is needed
    std::array<std::uint32_t, step> packed; // NOLINT(*-member-init)
    std::array<std::uint64_t, step> wide;   // NOLINT(*-member-init)

    std::uint64_t total = sums[0];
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
        for (std::size_t lane = 0; lane < step; lane += hn::Lanes(tag)) {
            sumCells(tag, ending + lane, table, packed.data() + lane);
        }
        for (std::size_t lane = 0; lane < step; lane += hn::Lanes(wideTag)) {
            const auto codes = hn::PromoteTo(wideTag, hn::LoadU(halfTag, packed.data() + lane));
            const auto low = hn::And(codes, hn::Set(wideTag, codeMask));
            const auto middle =
                hn::ShiftLeft<sumBits - codeBits>(hn::And(codes, hn::Set(wideTag, codeMask << codeBits)));
            const auto high = hn::ShiftLeft<2 * sumBits>(hn::ShiftRight<2 * codeBits>(codes));
            hn::StoreU(hn::Or(hn::Or(low, middle), high), wideTag, wide.data() + lane);
        }
        for (std::size_t token = 0; token < wanted; ++token) {
            sums[done + token + 1] = total += wide[token];
        }
    }
}

} // namespace
} // namespace gleaner::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gleaner::screen {

HWY_EXPORT(runningSumsOnVectors);

void runningSums(Words tokens, std::size_t first, std::size_t count, const Table& table, std::uint64_t* sums) {
    HWY_DYNAMIC_DISPATCH(runningSumsOnVectors)(tokens, first, count, table, sums);
}

} // namespace gleaner::screen
#endif
