#include "core/crowd/sequences.h"

#include "core/text/tokenizer.h"

#include <algorithm>
#include <utility>

namespace gleaner {
namespace {

/// A sequence takes at most one member of each. A parameter that excludes none is a group by itself.
struct Group {
    std::vector<int> members{};
    bool isRequired = false;
};

std::vector<Group> groupsOf(const IntentDesign& intent) {
    std::vector<Group> groups;
    std::map<TwinKey, std::size_t> named;
    for (int place = 0; const Parameter& parameter : intent.parameters) {
        if (parameter.isUsed) {
            const std::size_t index = parameter.group.empty()
                                          ? groups.size()
                                          : named.try_emplace(twinKeyOf(parameter.group), groups.size()).first->second;
            groups.resize(std::max(groups.size(), index + 1));
            groups[index].members.push_back(place);
            groups[index].isRequired |= parameter.isRequired;
        }
        ++place;
    }
    return groups;
}

bool hasBare(const IntentDesign& intent) {
    return intent.asksBare || std::ranges::none_of(intent.parameters, &Parameter::isUsed);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sequence is long
void visitEndings(std::vector<Group>& unused, Sequence& start, std::ptrdiff_t more,
                  const std::function<void(const Sequence&)>& visit) {
    if (std::ranges::count_if(unused, &Group::isRequired) > more) {
        return;
    }
    if (more == 0) {
        visit(start);
        return;
    }
    for (Group& place : unused) {
        Group taken = std::exchange(place, {});
        for (const int member : taken.members) {
            start.push_back(member);
            visitEndings(unused, start, more - 1, visit);
            start.pop_back();
        }
        place = std::move(taken);
    }
}

} // namespace

double countSequences(const IntentDesign& intent) {
    std::vector<double> subsets{1}; // By size.
    for (const Group& group : groupsOf(intent)) {
        subsets.push_back(0);
        for (std::size_t size = subsets.size(); size-- > 0;) {
            const double with = size > 0 ? subsets[size - 1] * static_cast<double>(group.members.size()) : 0;
            subsets[size] = with + (group.isRequired ? 0 : subsets[size]);
        }
    }
    double count = hasBare(intent) ? 1 : 0;
    double orders = 1;
    for (int size = 1; size < std::ssize(subsets) && size <= intent.longest; ++size) {
        orders *= size;
        count += subsets[size] * orders;
    }
    return count;
}

void visitSequences(const IntentDesign& intent, const std::function<void(const Sequence&)>& visit) {
    if (hasBare(intent)) {
        visit({});
    }
    std::vector<Group> groups = groupsOf(intent);
    for (int size = 1; size <= std::ssize(groups) && size <= intent.longest; ++size) {
        Sequence start;
        visitEndings(groups, start, size, visit);
    }
}

bool isAllowed(const IntentDesign& intent, const Sequence& sequence) {
    if (sequence.empty()) {
        return hasBare(intent);
    }
    std::ptrdiff_t found = 0;
    for (const Group& group : groupsOf(intent)) {
        const auto taken =
            std::ranges::count_if(sequence, [&](int one) { return std::ranges::count(group.members, one) > 0; });
        if (taken > 1 || (group.isRequired && taken == 0)) {
            return false;
        }
        found += taken;
    }
    return found == std::ssize(sequence) && found <= intent.longest;
}

Cover::Cover(const IntentDesign& intent) : m_intent(&intent) {
    for (const Group& group : groupsOf(intent)) {
        std::ranges::copy(group.members, std::back_inserter(m_used));
        m_groups.resize(m_used.size(), static_cast<int>(m_isGroupRequired.size()));
        m_isGroupRequired.push_back(group.isRequired);
    }
    m_size = static_cast<int>(m_used.size());
    m_needs.resize(m_used.size() * m_used.size());
    m_open.resize(m_used.size());
    const auto room = intent.longest - std::ranges::count(m_isGroupRequired, true);
    const auto extra = [&](int parameter) { return m_isGroupRequired[m_groups[parameter]] ? 0 : 1; };
    for (int first = 0; first < m_size; ++first) {
        for (int second = 0; second < m_size; ++second) {
            if (first == second ? extra(first) <= room
                                : m_groups[first] != m_groups[second] && extra(first) + extra(second) <= room) {
                set(first, second, Need::open);
            }
        }
    }
}

void Cover::set(int first, int second, Need now) {
    Need& stored = m_needs[(first * m_size) + second];
    const int change = (now == Need::open ? 1 : 0) - (stored == Need::open ? 1 : 0);
    m_open[first] += change;
    m_open[second] += change;
    stored = now;
}

void Cover::add(const Sequence& sequence) {
    Sequence numbered;
    for (const int parameter : sequence) {
        if (const auto found = std::ranges::find(m_used, parameter); found != m_used.end()) {
            numbered.push_back(static_cast<int>(found - m_used.begin()));
        }
    }
    for (std::size_t first = 0; first < numbered.size(); ++first) {
        for (std::size_t second = first; second < numbered.size(); ++second) {
            if (need(numbered[first], numbered[second]) == Need::open) {
                set(numbered[first], numbered[second], Need::met);
            }
        }
    }
}

int Cover::gainOf(const Sequence& sequence, int parameter, std::size_t place) const {
    int gain = need(parameter, parameter) == Need::open ? IntentDesign::longestSequence : 0;
    for (std::size_t other = 0; other < sequence.size(); ++other) {
        const Need pair = other < place ? need(sequence[other], parameter) : need(parameter, sequence[other]);
        gain += pair == Need::open ? 1 : 0;
    }
    return gain;
}

Sequence Cover::grown(Sequence sequence, bool takesOptional) const {
    std::vector<bool> isTaken(m_isGroupRequired.size());
    auto missing = std::ranges::count(m_isGroupRequired, true);
    const auto take = [&](int parameter) {
        isTaken[m_groups[parameter]] = true;
        missing -= m_isGroupRequired[m_groups[parameter]] ? 1 : 0;
    };
    std::ranges::for_each(sequence, take);
    while (missing > 0 || (takesOptional && std::ssize(sequence) < m_intent->longest)) {
        std::tuple<int, int, std::size_t, int> best{-1, 0, 0, 0};
        for (int parameter = 0; parameter < m_size; ++parameter) {
            const int group = m_groups[parameter];
            const bool fits = !isTaken[group] && (missing == 0 || m_isGroupRequired[group]);
            for (std::size_t place = 0; fits && place <= sequence.size(); ++place) {
                best = std::max(best, {gainOf(sequence, parameter, place), m_open[parameter], place, -parameter});
            }
        }
        const auto [gain, open, place, negated] = best;
        if (missing == 0 && gain <= 0) {
            break;
        }
        sequence.insert(sequence.begin() + static_cast<std::ptrdiff_t>(place), -negated);
        take(-negated);
    }
    std::ranges::transform(sequence, sequence.begin(), [&](int parameter) { return m_used[parameter]; });
    return sequence;
}

// A parameter that is not covered, or else an open pair of the parameters that have most of those.
Sequence Cover::mostNeeded() const {
    for (int parameter = 0; parameter < m_size; ++parameter) {
        if (need(parameter, parameter) == Need::open) {
            return {parameter};
        }
    }
    const auto one = static_cast<int>(std::ranges::max_element(m_open) - m_open.begin());
    Sequence pair;
    for (int other = 0, most = 0; other < m_size; ++other) {
        if (m_open[other] > most && (need(one, other) == Need::open || need(other, one) == Need::open)) {
            most = m_open[other];
            pair = need(one, other) == Need::open ? Sequence{one, other} : Sequence{other, one};
        }
    }
    return pair;
}

std::vector<Sequence> Cover::completion() const {
    std::vector<Sequence> sequences;
    Cover rest = *this;
    for (Sequence needed = rest.mostNeeded(); !needed.empty(); needed = rest.mostNeeded()) {
        Sequence sequence = rest.grown(needed, true);
        if (m_intent->switchedOff.contains(sequence)) {
            sequence = rest.grown(needed, false);
        }
        if (m_intent->switchedOff.contains(sequence)) {
            rest.set(needed.front(), needed.back(), Need::none);
        } else {
            rest.add(sequences.emplace_back(std::move(sequence)));
        }
    }
    return sequences;
}

std::vector<Sequence> Cover::shortest() const {
    std::vector<Sequence> sequences;
    for (int parameter = 0; parameter < m_size; ++parameter) {
        if (need(parameter, parameter) == Need::open) {
            sequences.push_back(grown({parameter}, false));
        }
    }
    return sequences;
}

Cover::Count Cover::count(bool ofPairs) const {
    Count sum;
    for (int first = 0; first < m_size; ++first) {
        for (int second = 0; second < m_size; ++second) {
            if ((first != second) == ofPairs && need(first, second) != Need::none) {
                ++sum.all;
                sum.covered += need(first, second) == Need::met ? 1 : 0;
            }
        }
    }
    return sum;
}

Cover::Count Cover::parameters() const {
    return count(false);
}

Cover::Count Cover::pairs() const {
    return count(true);
}

void removeParameter(IntentDesign& intent, int parameter) {
    intent.parameters.erase(intent.parameters.begin() + parameter);
    const auto keeps = [&](const Sequence& sequence) { return std::ranges::count(sequence, parameter) == 0; };
    const auto shifted = [&](Sequence sequence) {
        std::ranges::transform(sequence, sequence.begin(), [&](int one) { return one > parameter ? one - 1 : one; });
        return sequence;
    };
    for (const Sequence& sequence : std::exchange(intent.switchedOff, {})) {
        if (keeps(sequence)) {
            intent.switchedOff.insert(shifted(sequence));
        }
    }
    for (const auto& [sequence, example] : std::exchange(intent.examples, {})) {
        if (keeps(sequence)) {
            intent.examples[shifted(sequence)] = example;
        }
    }
}

} // namespace gleaner
