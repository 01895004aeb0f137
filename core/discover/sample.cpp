#include "core/discover/sample.h"

#include "core/model/random.h"
#include "core/select/traffic_sample.h"

#include <map>

namespace gleaner::discover {
namespace {

constexpr std::size_t mostOpen = 15'000;
constexpr std::size_t mostContext = 10'000;
constexpr std::size_t mostUnsupported = 2000;
constexpr std::size_t mostEvenLabels = 4000;
constexpr std::size_t mostFurtherLabels = 12'000;

/// Copies the start of each text, with one word for all numbers, which would otherwise part like requests.
class Copier {
public:
    void add(const Sentence& sentence, Corpus& corpus) {
        constexpr std::size_t mostTokens = 60; // A request says what it wants before then.
        constexpr WordId anyNumber = 1;
        m_words.clear();
        for (const WordId word : sentence.words.first(std::min(sentence.words.size(), mostTokens))) {
            const std::string_view spelling = sentence.lexicon->spelling(word);
            const bool isNumber = spelling.find_first_not_of("0123456789") == std::string_view::npos;
            m_words.push_back(isNumber ? anyNumber : word);
            m_lexicon.add(m_words.back(), isNumber ? std::string_view("0") : spelling);
        }
        const LexiconView lexicon = m_lexicon.view();
        corpus.add({.words = m_words, .lexicon = &lexicon}, 0);
    }

private:
    std::vector<WordId> m_words;
    Lexicon m_lexicon;
};

std::vector<Member> drawMembers(const Material& material, Progress& progress) {
    const Round round{.pool = material.pool,
                      .open = material.open,
                      .training = material.training,
                      .seed = 0,
                      .progress = progress,
                      .counts = material.counts};
    const std::vector<DrawnText> drawn = drawByTraffic(round, mostOpen);
    std::vector<PoolRow> unsupported(material.unsupported.begin(), material.unsupported.end());
    Random(0).shuffle(unsupported);
    unsupported.resize(std::min(unsupported.size(), mostUnsupported));

    const std::span<const std::uint32_t> counts = material.counts;
    std::vector<Member> members;
    members.reserve(drawn.size() + unsupported.size());
    for (const DrawnText& text : drawn) {
        members.push_back({.row = text.row, .occurrences = text.weight, .utterances = text.weight / counts[text.row]});
    }
    for (const PoolRow row : unsupported) {
        const double weight =
            static_cast<double>(material.unsupported.size()) / static_cast<double>(unsupported.size());
        members.push_back(
            {.row = row, .occurrences = weight * counts[row], .utterances = weight, .isUnsupported = true});
    }
    if (material.beyondLimits != nullptr) {
        const Round beyond{.pool = material.pool,
                           .open = *material.beyondLimits,
                           .training = material.training,
                           .seed = 0,
                           .progress = progress};
        for (const DrawnText& text : drawByTraffic(beyond, mostContext)) {
            members.push_back({.row = text.row, .occurrences = 0, .utterances = 0});
        }
    }
    return members;
}

/// In random order, but real rows before generated ones.
std::map<std::pair<DomainId, IntentId>, Group> rowsByIntent(const TrainingSet& training) {
    std::vector<std::uint32_t> rows = firstNumbers(training.examples().size());
    Random(0).shuffle(rows);
    std::ranges::stable_partition(rows, [&](std::uint32_t row) { return !training.isGenerated(row); });
    std::map<std::pair<DomainId, IntentId>, Group> groups;
    for (const std::uint32_t row : rows) {
        if (const Label& label = training.examples()[row].label; label.domain != noId) {
            groups[{label.domain, label.intent}].push_back(row);
        }
    }
    return groups;
}

} // namespace

Sample::Sample(const Material& material, Progress& progress) : members(drawMembers(material, progress)) {
    Copier copier;
    for (const Member& member : members) {
        copier.add(material.pool.sentence(member.row), corpus);
    }
    std::vector<Group> labelled;
    for (auto& [intent, rows] : rowsByIntent(material.training)) {
        intents.push_back({.domain = intent.first, .intent = intent.second});
        labelled.push_back(std::move(rows));
    }
    rowsOfIntents.resize(intents.size());
    const CorpusView training = material.training.corpus();
    const auto takeNextOf = [&](std::size_t intent) {
        copier.add(training.sentence(labelled[intent][rowsOfIntents[intent].size()]), corpus);
        rowsOfIntents[intent].push_back(allLabels.emplace_back(corpus.size() - 1));
    };
    // One from each intent in turn, so that a rare one keeps all of its rows.
    for (std::size_t turn = 0; turn < training.size() && allLabels.size() < mostEvenLabels; ++turn) {
        for (std::size_t intent = 0; intent < labelled.size(); ++intent) {
            if (turn < labelled[intent].size()) {
                takeNextOf(intent);
            }
        }
    }
    evenLabels = allLabels;
    for (std::size_t intent = 0; intent < labelled.size(); ++intent) {
        const std::size_t rows = labelled[intent].size();
        const std::size_t wanted = rowsOfIntents[intent].size() + (rows * mostFurtherLabels / training.size());
        while (rowsOfIntents[intent].size() < std::min(rows, wanted)) {
            takeNextOf(intent);
        }
    }
}

double Sample::occurrencesOf(const Group& group) const {
    return std::accumulate(group.begin(), group.end(), 0.0,
                           [&](double sum, std::uint32_t row) { return sum + members[row].occurrences; });
}

Group Sample::withoutContext(Group group) const {
    std::erase_if(group, [&](std::uint32_t row) { return members[row].isContext(); });
    return group;
}

} // namespace gleaner::discover
