#pragma once

#include <chrono>
#include <map>
#include <string>

namespace gleaner {

struct Rate {
    double atOnce = 0;
    double perSecond = 0;
};

/// A bucket of tokens for each key. It forgets the keys that have long been quiet.
class RateLimit {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::minutes memory{30};

    explicit RateLimit(Rate rate) : m_rate(rate) {}

    /// Takes a token, if there is one.
    bool allows(const std::string& key, Time now);
    [[nodiscard]] bool knows(const std::string& key) const { return m_buckets.contains(key); }

private:
    struct Bucket {
        double tokens = 0;
        Time counted{};
    };

    Rate m_rate;
    std::map<std::string, Bucket> m_buckets; ///< Not hashed, since strangers choose the keys.
    Time m_swept{};
};

} // namespace gleaner
