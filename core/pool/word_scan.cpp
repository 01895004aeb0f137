#include "core/pool/word_scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pool/word_scan.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gleaner::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

bool containsAnyOnVectors(Words tokens, const FewWords& wanted) {
    const hn::ScalableTag<WordId> tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (tokens.size() < lanes) {
        return std::ranges::find_first_of(tokens, wanted) != tokens.end();
    }
    auto hits = hn::FirstN(tag, 0);
    for (std::size_t at = 0; at < tokens.size(); at += lanes) {
        const WordId* first = &tokens[std::min(at, tokens.size() - lanes)];
        __builtin_prefetch(first + 1024);
        for (const WordId word : wanted) {
            hits = hn::Or(hits, hn::Eq(hn::LoadU(tag, first), hn::Set(tag, word)));
        }
    }
    return !hn::AllFalse(tag, hits);
}

} // namespace
} // namespace gleaner::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gleaner {

HWY_EXPORT(containsAnyOnVectors);

bool containsAny(Words tokens, const FewWords& wanted) {
    return HWY_DYNAMIC_DISPATCH(containsAnyOnVectors)(tokens, wanted);
}

} // namespace gleaner
#endif
