#include "core/pool/word_scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pool/word_scan.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gleaner::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE auto areAmong(const WordId* tokens, const FewWords& wanted) {
    const hn::ScalableTag<WordId> tag;
    auto hits = hn::FirstN(tag, 0);
    for (const WordId word : wanted) {
        hits = hn::Or(hits, hn::Eq(hn::LoadU(tag, tokens), hn::Set(tag, word)));
    }
    return hits;
}

bool mayContainOnVectors(Words tokens, const Anchor& anchor) {
    const hn::ScalableTag<WordId> tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (tokens.size() <= lanes) {
        return true;
    }
    const std::size_t places = tokens.size() - 1; // The last token ends a row.
    auto hits = hn::FirstN(tag, 0);
    for (std::size_t at = 0; at < places; at += lanes) {
        const WordId* first = &tokens[std::min(at, places - lanes)];
        hwy::Prefetch(first + 1024);
        const auto begin = areAmong(first, anchor.first);
        hits = hn::Or(hits, anchor.second ? hn::And(begin, areAmong(first + 1, *anchor.second)) : begin);
    }
    return !hn::AllFalse(tag, hits);
}

} // namespace
} // namespace gleaner::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gleaner {

HWY_EXPORT(mayContainOnVectors);

bool mayContain(Words tokens, const Anchor& anchor) {
    return HWY_DYNAMIC_DISPATCH(mayContainOnVectors)(tokens, anchor);
}

} // namespace gleaner
#endif
