#include "core/learn/slot_model.h"

#include "core/task/parallel.h"

#include <set>

namespace gleaner {
namespace {

constexpr std::size_t largeDomain = 2500;
// A tagger's time and memory grow with its rows times its slots.
constexpr std::size_t mostSharedRows = 16'000;
constexpr std::size_t mostSharedSlots = 63;

struct Party {
    TaggerGroup group;
    std::set<SlotId> slots;

    [[nodiscard]] bool isLarge() const { return group.domains.size() == 1 && group.rows.size() >= largeDomain; }

    /// One more than the slots that the two have in common, or 0 if there is no room for the other.
    [[nodiscard]] std::size_t welcome(const Party& other) const {
        const auto common = static_cast<std::size_t>(
            std::ranges::count_if(other.slots, [&](SlotId slot) { return slots.contains(slot); }));
        const bool fits = !isLarge() && group.rows.size() + other.group.rows.size() <= mostSharedRows &&
                          slots.size() + other.slots.size() - common <= mostSharedSlots;
        return fits ? common + 1 : 0;
    }

    void take(const Party& other) {
        std::ranges::copy(other.group.domains, std::back_inserter(group.domains));
        std::ranges::copy(other.group.rows, std::back_inserter(group.rows));
        slots.insert(other.slots.begin(), other.slots.end());
    }
};

void sortBySize(std::vector<Party>& parties) {
    std::ranges::stable_sort(parties, std::greater(), [](const Party& party) { return party.group.rows.size(); });
}

std::vector<Party> domainsWithSlots(std::span<const Example> examples) {
    std::map<DomainId, Party> domains;
    for (std::uint32_t row = 0; row < examples.size(); ++row) {
        if (const Label& label = examples[row].label; label.domain != noId && label.slots) {
            Party& party = domains[label.domain];
            party.group.rows.push_back(row);
            for (const SlotSpan& span : *label.slots) {
                party.slots.insert(span.slot);
            }
        }
    }
    std::vector<Party> parties;
    for (auto& [domain, party] : domains) {
        if (!party.slots.empty()) {
            party.group.domains = {domain};
            parties.push_back(std::move(party));
        }
    }
    sortBySize(parties);
    return parties;
}

} // namespace

std::vector<TaggerGroup> taggerGroupsOf(const TrainingSet& training) {
    std::vector<Party> parties;
    for (Party& domain : domainsWithSlots(training.examples())) {
        const auto host =
            std::ranges::max_element(parties, {}, [&](const Party& party) { return party.welcome(domain); });
        if (host != parties.end() && host->welcome(domain) > 0) {
            host->take(domain);
        } else {
            parties.push_back(std::move(domain));
        }
    }
    sortBySize(parties);
    std::vector<TaggerGroup> groups(parties.size());
    std::ranges::transform(parties, groups.begin(), &Party::group);
    return groups;
}

SlotModel::SlotModel(const TrainingSet& training, const StudyTexts& texts, const Background& background,
                     const Progress& progress) {
    const std::vector<TaggerGroup> groups = taggerGroupsOf(training);
    if (groups.empty()) {
        return;
    }
    const SlotClues& clues = m_clues.emplace(training, texts, background, progress);
    std::vector<std::shared_ptr<const Crf>> taggers(groups.size());
    parallelFor(groups.size(), [&](std::size_t group, std::size_t) {
        taggers[group] =
            std::make_shared<const Crf>(training, groups[group].rows, Crf::Purpose::tagging, progress, &clues);
    });
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const DomainId domain : groups[group].domains) {
            m_taggers[domain] = taggers[group];
        }
    }
}

std::vector<Crf::Tagging> SlotModel::tag(const Sentence& sentence, CrfAttributes::Context context, std::size_t count,
                                         Scratch& scratch) const {
    const auto found = m_taggers.find(context.domain);
    if (found == m_taggers.end() || !m_clues) {
        return {{.slots = std::vector<TokenSlot>(sentence.words.size())}};
    }
    m_clues->addTo(context, sentence.words);
    return found->second->tag(sentence, context, count, scratch[found->second.get()]);
}

} // namespace gleaner
