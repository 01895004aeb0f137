#include "core/server/rate_limit.h"

#include <algorithm>

namespace gleaner {

bool RateLimit::allows(const std::string& key, Time now) {
    if (now - m_swept > std::chrono::minutes(1)) {
        std::erase_if(m_buckets, [&](const auto& entry) { return now - entry.second.counted > memory; });
        m_swept = now;
    }
    Bucket& bucket = m_buckets.try_emplace(key, Bucket{m_rate.atOnce, now}).first->second;
    const std::chrono::duration<double> passed = now - bucket.counted;
    bucket = {std::min(m_rate.atOnce, bucket.tokens + (passed.count() * m_rate.perSecond)), now};
    if (bucket.tokens < 1) {
        return false;
    }
    --bucket.tokens;
    return true;
}

} // namespace gleaner
