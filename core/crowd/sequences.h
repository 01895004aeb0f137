#pragma once

#include "core/model/job_design.h"

#include <functional>

/// The orderings of an intent's parameters that its rules allow. None of these heeds what is switched off.
namespace gleaner {

/// Without listing them. It is exact up to 2^53.
double countSequences(const IntentDesign& intent);
/// Shortest first.
void visitSequences(const IntentDesign& intent, const std::function<void(const Sequence&)>& visit);
bool isAllowed(const IntentDesign& intent, const Sequence& sequence);

/// The parameters, and the pairs of one somewhere before another, that allowed sequences can have.
class Cover {
public:
    struct Count {
        int covered = 0;
        int all = 0;

        bool operator==(const Count&) const = default;
    };

    explicit Cover(const IntentDesign& intent);

    void add(const Sequence& sequence);
    /// Few sequences that cover the rest, and none that is switched off. Those that bring most come first.
    [[nodiscard]] std::vector<Sequence> completion() const;

    /// For each parameter that is not covered, one with as few others as the rules allow.
    [[nodiscard]] std::vector<Sequence> shortest() const;

    [[nodiscard]] Count parameters() const;
    [[nodiscard]] Count pairs() const;

private:
    enum class Need : std::uint8_t { none, open, met };

    /// A parameter by itself is its pair with itself.
    [[nodiscard]] Need need(int first, int second) const { return m_needs[(first * m_size) + second]; }
    void set(int first, int second, Need now);
    [[nodiscard]] Count count(bool ofPairs) const;
    [[nodiscard]] Sequence mostNeeded() const;
    [[nodiscard]] int gainOf(const Sequence& sequence, int parameter, std::size_t place) const;
    /// With what is required, and in the intent's own numbers.
    [[nodiscard]] Sequence grown(Sequence sequence, bool takesOptional) const;

    const IntentDesign* m_intent;
    std::vector<int> m_used;   ///< The others number parameters by their places in this.
    std::vector<int> m_groups; ///< Of each.
    std::vector<bool> m_isGroupRequired;
    int m_size = 0;
    std::vector<Need> m_needs;
    std::vector<int> m_open; ///< The open needs that each is in.
};

/// Takes it out of the sequences that the intent names too.
void removeParameter(IntentDesign& intent, int parameter);

} // namespace gleaner
