#include "core/evaluate/simulation_scenario.h"

#include "core/model/random.h"
#include "core/text/utf8.h"

namespace gleaner::simulation {
namespace {

/// Cuts the openings off rows, and keeps those that are new texts.
class Fragments {
public:
    Fragments(const Material& material, std::uint64_t seed) : m_material(material), m_random(seed) {}

    /// From as many of the first rows as make that share of them.
    void cutFrom(std::span<const PoolRow> rows, double share) {
        constexpr std::size_t longest = 3;
        auto wanted = static_cast<std::size_t>(share * static_cast<double>(rows.size()));
        for (auto row = rows.begin(); row != rows.end() && wanted > 0; ++row) {
            const std::string& text = m_material.training()[*row].text;
            if (const std::span<const Token> tokens = m_tokenizer.split(text); tokens.size() > longest + 1) {
                keepIfNew(openingOf(text, tokens[m_random.below(longest)].end));
                --wanted;
            }
        }
    }

    std::vector<Example> examples;
    Corpus corpus;

private:
    static std::string openingOf(const std::string& text, Offset end) {
        std::size_t bytes = 0;
        for (std::int32_t left = codePoints(end); left > 0; --left) {
            nextCodePoint(text, bytes);
        }
        return text.substr(0, bytes);
    }

    void keepIfNew(std::string text) {
        if (const TwinKey twin = twinKeyOf(text); !m_material.has(twin) && m_twins.insert(twin).second) {
            corpus.add(text, m_tokenizer);
            examples.push_back({.text = std::move(text)});
        }
    }

    const Material& m_material;
    Random m_random;
    Tokenizer m_tokenizer;
    KeyIndex<TwinKey> m_twins;
};

} // namespace

Material::Material(LabelledCorpus corpus)
    : m_schema(std::move(corpus.schema)), m_test(std::move(corpus.test)), m_testTwins(twinsOf(m_test)) {
    const bool holdsOut = m_test.empty();
    std::vector<Example>& rows = corpus.training;
    std::vector<TwinKey> twins = twinsOf(rows);
    std::size_t kept = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (holdsOut && scramble(twins[row]) % 5 == 0) {
            m_testTwins.insert(twins[row]);
            m_test.push_back(std::move(rows[row]));
        } else if (!m_testTwins.contains(twins[row])) {
            std::swap(rows[kept], rows[row]);
            twins[kept++] = twins[row];
        }
    }
    rows.resize(kept);
    twins.resize(kept);
    Random(0).shuffle(m_test);
    m_training = std::make_shared<TrainingSet>(std::move(rows), twins);
    m_pool.append({m_training, &m_training->tokens()});
}

Scenario::Scenario(const Material& material, Target target, std::size_t start, double noise, std::uint64_t seed)
    : m_rows(material.training()), m_target(std::move(target)), m_seed(seed), m_pool(material.pool()) {
    std::vector<bool> isInside(m_rows.size());
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        isInside[row] = m_target.covers(m_rows[row].label);
    }
    const std::size_t others = static_cast<std::size_t>(std::ranges::count(isInside, false)) / 5;

    std::vector<PoolRow> order = firstNumbers(m_rows.size());
    Random(seed).shuffle(order);
    std::vector<PoolRow> labelledOthers;
    std::vector<PoolRow> hidden;
    for (const PoolRow row : order) {
        if (isInside[row] && m_labelled.size() < start) {
            m_labelled.push_back(row);
        } else if (!isInside[row] && labelledOthers.size() < others) {
            labelledOthers.push_back(row);
        } else {
            hidden.push_back(row);
        }
    }
    m_labelled.insert(m_labelled.end(), labelledOthers.begin(), labelledOthers.end());
    std::ranges::sort(m_labelled); // Memory is read faster in order, and the learners shuffle for themselves.

    Fragments fragments(material, combine(seed, 1));
    fragments.cutFrom(labelledOthers, noise);
    for (PoolRow fragment = 0; fragment < fragments.examples.size(); ++fragment) {
        m_labelled.push_back(m_pool.size() + fragment);
    }
    fragments.cutFrom(hidden, noise);
    m_fragments = std::move(fragments.examples);
    m_pool.append(std::make_shared<Corpus>(std::move(fragments.corpus)));
}

const Example& Scenario::truth(PoolRow row) const {
    return row < m_rows.size() ? m_rows[row] : m_fragments[row - m_rows.size()];
}

void Scenario::reveal(PoolRow row, TrainingSet& training) const {
    training.add(truth(row), m_pool.sentence(row), m_pool.twin(row));
}

} // namespace gleaner::simulation
