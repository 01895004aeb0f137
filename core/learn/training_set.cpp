#include "core/learn/training_set.h"

#include "core/task/parallel.h"
#include "core/text/slot_tags.h"

#include <map>

namespace gleaner {
namespace {

/// Keeps those of `members` that share the most frequent value; the last of them decides a tie.
template <class ValueOf>
void keepMostFrequent(std::vector<std::size_t>& members, const ValueOf& valueOf) {
    std::map<std::invoke_result_t<ValueOf, std::size_t>, std::vector<std::size_t>> groups;
    for (const std::size_t member : members) {
        groups[valueOf(member)].push_back(member);
    }
    const auto standing = [](const auto& group) { return std::pair(group.second.size(), group.second.back()); };
    members = std::ranges::max_element(groups, {}, standing)->second;
}

std::size_t winnerAmong(std::vector<std::size_t> twins, std::span<const Example> examples, Tokenizer& tokenizer) {
    keepMostFrequent(twins,
                     [&](std::size_t i) { return std::pair(examples[i].label.domain, examples[i].label.intent); });
    const std::size_t latest = twins.back();
    std::erase_if(twins, [&](std::size_t i) { return !examples[i].label.slots; });
    if (twins.empty()) {
        return latest;
    }
    keepMostFrequent(twins, [&](std::size_t i) { return tokenSlotsOf(examples[i], tokenizer); });
    return twins.back();
}

} // namespace

std::vector<TwinKey> twinsOf(std::span<const Example> examples) {
    std::vector<TwinKey> twins(examples.size());
    const Chunks chunks{.total = examples.size(), .size = 8192};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        for (std::size_t row = chunks.begin(chunk); row < chunks.end(chunk); ++row) {
            twins[row] = twinKeyOf(examples[row].text);
        }
    });
    return twins;
}

TrainingSet::TrainingSet(std::vector<Example> labelled, std::span<const TwinKey> twins, std::vector<Lineage> lineages) {
    KeyIndex<TwinKey> texts(twins.size());
    std::vector<std::size_t> chosen;
    std::map<std::uint32_t, std::vector<std::size_t>> repeated;
    for (std::size_t index = 0; index < twins.size(); ++index) {
        if (const auto [text, isNew] = texts.insert(twins[index]); isNew) {
            chosen.push_back(index);
        } else {
            repeated.try_emplace(text, 1, chosen[text]).first->second.push_back(index);
        }
    }
    Tokenizer tokenizer;
    const auto isMade = [&](std::size_t index) { return !lineages.empty() && lineages[index]; };
    for (auto& [text, members] : repeated) {
        if (!std::ranges::all_of(members, isMade)) {
            std::erase_if(members, isMade);
        }
        chosen[text] = winnerAmong(std::move(members), labelled, tokenizer);
    }
    for (std::size_t text = 0; text < chosen.size(); ++text) {
        if (chosen[text] != text) { // Always a later row, so nothing is overwritten before it has moved.
            labelled[text] = std::move(labelled[chosen[text]]);
        }
    }
    for (std::size_t text = 0; text < chosen.size() && !lineages.empty(); ++text) {
        m_lineages.push_back(std::move(lineages[chosen[text]]));
    }
    labelled.resize(chosen.size());
    m_examples = std::move(labelled);
    m_corpus = Corpus(m_examples.size(), [&](std::size_t row) -> std::string_view { return m_examples[row].text; });
}

TrainingSet::TrainingSet(const std::vector<Example>& labelled) : TrainingSet(labelled, twinsOf(labelled)) {}

void TrainingSet::add(const Example& example, const Sentence& sentence, TwinKey twin) {
    m_examples.push_back(example);
    m_corpus.add(sentence, twin);
}

TrainingSet TrainingSet::without(std::span<const TwinKey> twins) const {
    const KeyIndex<TwinKey> dropped(twins);
    std::vector<std::uint32_t> kept;
    for (std::uint32_t row = 0; row < m_examples.size(); ++row) {
        if (!dropped.contains(m_corpus.twins()[row]) && !stemsFrom(row, dropped)) {
            kept.push_back(row);
        }
    }
    return only(kept);
}

TrainingSet TrainingSet::with(const TrainingSet& more) const {
    std::vector<Example> examples;
    std::vector<TwinKey> twins;
    std::vector<Lineage> lineages;
    for (const TrainingSet* part : {this, &more}) {
        std::ranges::copy(part->m_examples, std::back_inserter(examples));
        std::ranges::copy(part->m_corpus.twins(), std::back_inserter(twins));
        std::ranges::copy(part->m_lineages, std::back_inserter(lineages));
        lineages.resize(examples.size());
    }
    return TrainingSet(std::move(examples), twins, std::move(lineages));
}

TrainingSet TrainingSet::only(std::span<const std::uint32_t> rows) const {
    std::vector<Example> examples;
    std::vector<TwinKey> twins;
    std::vector<Lineage> lineages;
    for (const std::uint32_t row : rows) {
        examples.push_back(m_examples[row]);
        twins.push_back(m_corpus.twins()[row]);
        if (!m_lineages.empty()) {
            lineages.push_back(isGenerated(row) ? m_lineages[row] : std::nullopt);
        }
    }
    return TrainingSet(std::move(examples), twins, std::move(lineages));
}

bool TrainingSet::stemsFrom(std::size_t row, const KeyIndex<TwinKey>& twins) const {
    if (row >= m_lineages.size()) {
        return false;
    }
    const Lineage& sources = m_lineages[row];
    return sources && std::ranges::any_of(*sources, [&](TwinKey source) { return twins.contains(source); });
}

std::int64_t TrainingSet::realCount() const {
    return std::ssize(m_examples) - std::ranges::count_if(m_lineages, &Lineage::has_value);
}

} // namespace gleaner
