#include "core/learn/crf_trainer.h"

#include "core/model/random.h"

#include <cmath>

namespace gleaner {
namespace {

class Descent {
public:
    Descent(const CrfData& data, const CrfTraining& settings)
        : m_data(data), m_settings(settings), m_weights(Table::Zero(data.rowCount, rows::paddedWidth(data.tags))),
          m_transitions(data.tags), m_rowStates(data.rowCount), m_keeps(data.perToken), m_factors(data.perToken) {
        m_transitions.set(m_weights);
        // A row is only touched where it occurs, so each occurrence carries its share of the penalty.
        std::vector<float> occurrences(data.rowCount);
        std::fill_n(occurrences.begin(), data.tags, static_cast<float>(data.starts.size() - 1));
        for (const std::uint32_t row : data.attributes) {
            ++occurrences[row];
        }
        for (std::size_t row = 0; row < occurrences.size(); ++row) {
            m_rowStates[row].penalty = settings.penalty / std::max(1.0F, occurrences[row]);
        }
    }

    void step(std::size_t text, float rate, Random& random) {
        const std::size_t first = m_data.starts[text];
        const std::size_t length = m_data.starts[text + 1] - first;
        const auto attributes = visibleAttributes(first, length, random);

        float* scores = m_lattice.scores(m_transitions, static_cast<Eigen::Index>(length));
        rows::sumGroups(input(m_weights), attributes, m_data.perToken, scores);
        const auto truth = std::span(m_data.truth).subspan(first, length);
        handicap(text, truth, scores);
        m_lattice.findGradient(m_transitions, truth);

        for (std::size_t token = 0; token < length; ++token) {
            descend(attributes.subspan(token * m_data.perToken, m_data.perToken), m_lattice.scoreGradient(),
                    static_cast<Eigen::Index>(token), rate, m_settings.tiesTags);
        }
        for (const std::uint32_t tag : m_lattice.tagsLeft()) {
            if (descend({&tag, 1}, m_lattice.transitionGradient(), tag, rate, false)) {
                m_transitions.setFrom(tag, m_weights);
            }
        }
    }

    Table finish() && {
        // Every attribute is present from now on, so each counts for less.
        m_weights.bottomRows(m_weights.rows() - m_data.tags) *= 1 - m_settings.dropout;
        // The margin has stretched all scores, which would make the tagger too sure of itself.
        if (m_settings.margin > 0) {
            m_weights /= 1 + (0.2F * m_settings.margin);
        }
        return std::move(m_weights);
    }

private:
    struct RowState {
        float squaredGradients = 0.1F;
        float penalty = 0;
    };

    std::span<const std::uint32_t> visibleAttributes(std::size_t first, std::size_t length, Random& random) {
        const auto all = std::span(m_data.attributes).subspan(first * m_data.perToken, length * m_data.perToken);
        if (m_settings.dropout == 0) {
            return all;
        }
        const auto threshold = static_cast<std::uint32_t>(m_settings.dropout * 1024);
        m_visible.resize(all.size());
        std::ranges::transform(all, m_visible.begin(), [&](std::uint32_t row) {
            return random.below(1024) < threshold ? m_data.unseenRow : row;
        });
        return m_visible;
    }

    void handicap(std::size_t text, std::span<const CrfTag> truth, float* firstScore) const {
        Eigen::Map<Table> scores(firstScore, std::ssize(truth), m_weights.cols());
        if (!m_data.banOfText.empty()) {
            scores.rowwise() += m_data.bans.row(m_data.banOfText[text]);
        }
        for (Eigen::Index at = 0; at < scores.rows() && m_settings.margin > 0; ++at) {
            scores(at, truth[at]) -= m_settings.margin;
        }
    }

    /// As if each attribute also had a weight for each slot, one for all beginnings, and one for all continuations.
    const float* tied(const float* gradient) {
        constexpr float withinSlot = 0.7F;
        constexpr float acrossSlots = 0.3F;
        float begins = 0;
        float continues = 0;
        for (Eigen::Index tag = 1; tag < m_data.tags; tag += 2) {
            begins += gradient[tag];
            continues += gradient[tag + 1];
        }
        m_tied.assign(gradient, gradient + m_weights.cols());
        for (Eigen::Index tag = 1; tag < m_data.tags; tag += 2) {
            const float ofSlot = withinSlot * (gradient[tag] + gradient[tag + 1]);
            m_tied[tag] += ofSlot + (acrossSlots * begins);
            m_tied[tag + 1] += ofSlot + (acrossSlots * continues);
        }
        return m_tied.data();
    }

    /// Returns whether it moved the weights.
    bool descend(std::span<const std::uint32_t> weightRows, const Table& gradients, Eigen::Index index, float rate,
                 bool tiesTags) {
        const float squared = gradients.row(index).squaredNorm();
        if (squared < 1e-5F) {
            return false; // Most tokens are soon learnt, and would move nothing.
        }
        for (std::size_t k = 0; k < weightRows.size(); ++k) {
            RowState& state = m_rowStates[weightRows[k]];
            state.squaredGradients += squared;
            const float ownRate = weightRows[k] == m_data.unseenRow ? 0 : rate / std::sqrt(state.squaredGradients);
            m_keeps[k] = 1 - (ownRate * state.penalty);
            m_factors[k] = -ownRate;
        }
        const float* gradient = gradients.row(index).data();
        rows::update(output(m_weights), weightRows, m_keeps.data(), m_factors.data(),
                     tiesTags ? tied(gradient) : gradient);
        return true;
    }

    const CrfData& m_data;
    CrfTraining m_settings;
    Table m_weights;
    Transitions m_transitions;
    Lattice m_lattice;
    std::vector<RowState> m_rowStates;
    std::vector<std::uint32_t> m_visible;
    std::vector<float> m_keeps;
    std::vector<float> m_factors;
    std::vector<float> m_tied;
};

} // namespace

Table trainCrf(const CrfData& data, const CrfTraining& settings, const Progress& progress) {
    Descent descent(data, settings);
    std::vector<std::uint32_t> order = firstNumbers(data.starts.size() - 1);
    Random random(1);
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        // The rate falls towards the end, so that the last texts seen weigh no more than the rest.
        const float left = 1 - (static_cast<float>(epoch) / static_cast<float>(settings.epochs));
        random.shuffle(order);
        for (const std::uint32_t text : order) {
            progress.checkCancelled();
            descent.step(text, settings.rate * std::min(1.0F, 2 * left), random);
        }
    }
    return std::move(descent).finish();
}

} // namespace gleaner
