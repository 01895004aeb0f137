#include "core/select/published.h"

#include "core/learn/committee_screen.h"
#include "core/learn/crf.h"
#include "core/learn/intent_model.h"
#include "core/select/pool_scan.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <numeric>

namespace gleaner {
namespace {

/// Of other domains the filter need only know that a row is theirs, and their intents are most of a model's cost.
TrainingSet withIntentsOf(DomainId domain, const TrainingSet& training) {
    const CorpusView corpus = training.corpus();
    TrainingSet coarse;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const auto& [text, label] = training.examples()[row];
        coarse.add(
            {.text = text, .label = {.domain = label.domain, .intent = label.domain == domain ? label.intent : noId}},
            corpus.sentence(row), training.tokens().twins()[row]);
    }
    return coarse;
}

/// The models that one strategy needs for one target, and each worker's scratch space for them.
class Jury {
public:
    Jury(const Round& round, const Target& target, const Strategy& strategy, const Presumed& presumed)
        : m_round(round), m_target(target), m_strategy(strategy) {
        const auto trainClassifiers = [&] {
            if (strategy.needs(Source::committee)) {
                m_committee = std::make_unique<Committee>(trainCommittee(round, target, presumed));
                m_screen = std::make_unique<CommitteeScreen>(*m_committee, strategy.filter.fewestVotes);
            }
            if (strategy.needs(Source::intentModel)) {
                m_intents = std::make_unique<IntentModel>(withIntentsOf(target.domain, round.training), round.progress);
            }
        };
        const auto trainTheRest = [&] {
            if (strategy.needs(Source::committeeAndCrf)) {
                m_crf = std::make_unique<Crf>(round.training, target.domain, Crf::Purpose::selection, round.progress);
            }
            if (strategy.needs(Source::chance)) {
                m_draws = std::make_unique<Draws>(round);
            }
        };
        inParallel({trainClassifiers, trainTheRest});
    }

    [[nodiscard]] bool lacksSlots() const { return m_crf && !m_crf->hasSlots(); }

    void scan(const Stretch& stretch, Shortlist& shortlist) {
        Scratch& scratch = m_scratch[stretch.worker];
        std::vector<std::uint32_t>& entries = scratch.candidates;
        entries.clear();
        if (m_screen) {
            m_screen->findCandidates(stretch.segment.corpus, stretch.begin, stretch.end, entries);
        } else {
            entries.resize(stretch.end - stretch.begin);
            std::iota(entries.begin(), entries.end(), static_cast<std::uint32_t>(stretch.begin));
        }
        const PoolRow first = stretch.segment.firstRow;
        std::erase_if(entries, [&](std::uint32_t entry) { return !m_round.open.contains(first + entry); });
        if (m_committee) {
            m_committee->scoreAll(stretch.segment.corpus, entries, scratch.scores);
        }
        for (std::size_t index = 0; index < entries.size(); ++index) {
            Pick pick{.row = first + entries[index]};
            if (m_committee) {
                pick.scores.committee = scratch.scores[index];
            }
            judge(pick, stretch.segment.corpus.sentence(entries[index]), scratch, shortlist);
        }
    }

    /// How far a row that failed the filter is from the target's boundary.
    PickScores distance(const Sentence& sentence, std::size_t worker) {
        if (m_committee) {
            const CommitteeScores y = m_committee->score(sentence.words);
            return {.score = std::abs(y.logistic), .committee = y};
        }
        return {.score = 1 - consultIntents(sentence, m_scratch[worker]).confidence};
    }

private:
    struct Scratch {
        std::vector<std::uint32_t> candidates;
        std::vector<CommitteeScores> scores;
        Crf::Scratch crf;
        IntentModel::Scratch intents;
    };
    struct IntentOpinion {
        bool isTarget = false;
        double confidence = 0;
    };

    void judge(Pick pick, const Sentence& sentence, Scratch& scratch, Shortlist& shortlist) const {
        Evidence evidence{.y = pick.scores.committee.value_or(CommitteeScores())};
        if (m_intents) {
            evidence.predictedAsTarget = consultIntents(sentence, scratch).isTarget;
        }
        if (!m_strategy.filter.keeps(evidence)) {
            return;
        }
        if (m_crf && m_crf->hasSlots()) {
            pick.scores.crfConfidence = evidence.crfConfidence = m_crf->confidence(sentence, scratch.crf);
        }
        if (m_draws) {
            evidence.draw = (*m_draws)(pick.row);
        }
        pick.scores.score = m_strategy.score.of(evidence);
        shortlist.offer(pick);
    }

    IntentOpinion consultIntents(const Sentence& sentence, Scratch& scratch) const {
        const auto confidences = m_intents->confidences(sentence, scratch.intents);
        // Other domains count as wholes, so the target does too.
        IntentOpinion opinion;
        double rival = 0;
        for (std::size_t index = 0; index < confidences.size(); ++index) {
            if (const auto [domain, intent] = m_intents->classes()[index]; m_target.covers(domain, intent)) {
                opinion.confidence += confidences[index];
            } else if (domain != noId || index == m_intents->verdict(confidences)) {
                rival = std::max<double>(rival, confidences[index]);
            }
        }
        opinion.isTarget = opinion.confidence > rival;
        return opinion;
    }

    const Round& m_round;
    const Target& m_target;
    const Strategy& m_strategy;
    std::unique_ptr<Committee> m_committee;
    std::unique_ptr<CommitteeScreen> m_screen;
    std::unique_ptr<Crf> m_crf;
    std::unique_ptr<IntentModel> m_intents;
    std::unique_ptr<Draws> m_draws;
    PerWorker<Scratch> m_scratch;
};

} // namespace

Committee trainCommittee(const Round& round, const Target& target, const Presumed& presumed) {
    std::vector<bool> positive;
    for (const Example& example : round.training.examples()) {
        positive.push_back(target.covers(example.label));
    }
    if (presumed.inside.empty() && presumed.outside.empty()) {
        return {round.training.corpus(), positive, round.progress};
    }
    Corpus rows = round.training.tokens();
    for (const bool inside : {true, false}) {
        for (const PoolRow row : inside ? presumed.inside : presumed.outside) {
            rows.add(round.pool.sentence(row), round.pool.twin(row));
            positive.push_back(inside);
        }
    }
    return {rows.view(), positive, round.progress};
}

Selection selectAsPublished(const Round& round, const Target& target, const Strategy& strategy, std::size_t size,
                            const Presumed& presumed) {
    round.progress.begin(Tr::tr("Training"));
    Jury jury(round, target, strategy, presumed);
    round.progress.begin(Tr::tr("Scoring the pool"));
    const Shortlist passed = scanStretches(round, size, std::bind_front(&Jury::scan, &jury));
    Selection selection = take(round, passed.best(), passed.offered());
    selection.facts.tally = passed.tally();
    selection.facts.lackedSlots = jury.lacksSlots();
    if (const std::size_t missing = shortfall(round, selection, size); missing > 0) {
        const auto distance = [&](PoolRow, const Sentence& sentence, std::size_t worker) {
            return jury.distance(sentence, worker);
        };
        topUp(round, selection, scanOpenRows(round, missing, distance).best());
    }
    return selection;
}

} // namespace gleaner
