// Checks the advice on stopping against simulated runs:  forecast_benchmark FOLDER
// FOLDER has the public corpora. After each of a run's first twelve rounds, the forecast is compared with what
// followed.

#include "core/evaluate/forecast.h"
#include "core/evaluate/simulation_trials.h"
#include "core/project/corpus_loading.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <QDir>

#include <cmath>
#include <iostream>

using namespace gleaner;
using namespace gleaner::simulation;

namespace {

constexpr std::size_t forecasts = 12;
constexpr std::size_t horizon = 3; // One round's gain is mostly noise, so advice is also judged by the next few.

struct Study {
    const char* group;
    const char* corpus;
    const char* targets;
    std::int64_t start;
    std::int64_t size;
};

// The forecast's constants were fitted to the first group alone.
constexpr auto studies = std::to_array<Study>({
    {"tuning", "massive-en", "calendar,play,qa,email,iot", 30, 25},
    {"tuning", "massive-en", "calendar,play,qa,email", 100, 50},
    {"tuning", "massive-en", "calendar,play,qa,email", 500, 25},
    {"tuning", "topv2", "event,music,weather,alarm", 100, 100},
    {"tuning", "topv2", "event,music,weather,alarm", 1000, 200},
    {"tuning", "topv2", "event,music,weather,alarm", 3000, 100},
    {"early", "clinc150", "banking,travel,home,work", 100, 50},
    {"early", "snips", "PlayMusic,BookRestaurant,GetWeather", 30, 25},
    {"early", "massive-zh", "calendar,play,email", 100, 50},
    {"early", "topv2", "messaging,navigation,reminder,timer", 100, 100},
    {"middle", "clinc150", "meta,utility,credit_cards", 500, 50},
    {"middle", "topv2", "messaging,navigation,reminder,timer", 1000, 200},
    {"late", "massive-zh", "calendar,play,qa", 800, 25},
    {"late", "topv2", "messaging,navigation,reminder,timer", 4000, 100},
});

class Tally {
public:
    /// `next` is the fall in SER that the next round showed, and `lasting` the mean share that the next few removed.
    void add(const Forecast& forecast, double rate, double next, double lasting) {
        ++m_count;
        m_covered += forecast.gain.interval.contains(next) ? 1 : 0;
        const bool goesOn = forecast.advice == Forecast::Advice::goOn;
        Verdicts& verdicts = m_verdicts.at(static_cast<std::size_t>(forecast.advice));
        ++verdicts.given;
        verdicts.rightNext += (next > Forecast::worthwhile * rate) == goesOn ? 1 : 0;
        verdicts.rightLasting += (lasting > Forecast::worthwhile) == goesOn ? 1 : 0;
        m_worthwhile += lasting > Forecast::worthwhile ? 1 : 0;
    }

    [[nodiscard]] QString report() const {
        const auto share = [](double part, double whole) { return whole > 0 ? asPercent(part / whole) : dash(); };
        const auto describe = [&](const Verdicts& verdicts) {
            return qt("%1 (right by the next round %2, by the next three %3)")
                .arg(share(verdicts.given, m_count), share(verdicts.rightNext, verdicts.given),
                     share(verdicts.rightLasting, verdicts.given));
        };
        const auto& [goOn, unsure, stop] = m_verdicts;
        return qt("%1 forecasts, worth going on %2, covered %3\n  go on %4\n  stop %5\n  unsure %6")
            .arg(asAmount(m_count), share(m_worthwhile, m_count), share(m_covered, m_count), describe(goOn),
                 describe(stop), share(unsure.given, m_count));
    }

private:
    struct Verdicts {
        double given = 0;
        double rightNext = 0;
        double rightLasting = 0;
    };

    double m_count = 0;
    double m_covered = 0;
    double m_worthwhile = 0;
    std::array<Verdicts, 3> m_verdicts{};
};

Resamples curveOn(std::size_t rows, const Exam& exam, const Trial& trial) {
    std::vector<std::vector<float>> errors = trial.errors;
    for (std::vector<float>& ofModel : errors) {
        ofModel.resize(rows);
    }
    return {std::span(exam.references).first(rows), errors};
}

/// A run with many test rows counts once more, with as few as most projects have.
void check(const Exam& exam, const Trial& trial, std::span<Tally* const> tallies) {
    const std::vector<double> labels(trial.labels.begin(), trial.labels.end());
    std::vector<Resamples> curves{curveOn(exam.rows.size(), exam, trial)};
    if (exam.rows.size() >= 1000) {
        curves.push_back(curveOn(400, exam, trial));
    }
    for (const Resamples& curve : curves) {
        for (std::size_t round = 1; round <= forecasts; ++round) {
            const std::optional<Forecast> forecast =
                forecastGain(std::span(labels).first(round + 1), curve, labels[round + 1] - labels[round]);
            const double rate = curve.rate(round).value;
            const double left = 1 - curves.front().reduction(round, round + horizon).value;
            for (Tally* tally : tallies) {
                tally->add(forecast.value_or(Forecast()), rate, rate - curve.rate(round + 1).value,
                           1 - std::pow(left, 1.0 / horizon));
            }
        }
    }
}

void run(const Study& study, const QDir& folder, std::span<Tally* const> tallies) {
    Progress progress;
    const Material material(required(loadCorpus(folder.filePath(qt(study.corpus) + qt(".jsonl.gz")), progress)));
    SimulationSettings settings{
        .strategies = {"expected-gain"}, .start = study.start, .size = study.size, .rounds = forecasts + horizon};
    for (const QString& target : qt(study.targets).split(u',')) {
        settings.targets.push_back(target.toStdString());
    }
    const Plan plan = planFor(material, settings);
    const Trials trials(material, plan, progress);
    for (std::size_t subject = 0; subject < plan.subjects.size(); ++subject) {
        for (std::size_t arm = 0; arm < plan.arms.size(); ++arm) {
            check(plan.subjects[subject].exam, trials.at(subject, 0, arm), tallies);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: forecast_benchmark FOLDER\n";
        return 2;
    }
    const Result<void> result = guarded([&] {
        std::map<std::string, Tally> groups;
        for (const Study& study : studies) {
            std::vector<Tally*> tallies{&groups[study.group]};
            if (study.group != std::string_view("tuning")) {
                tallies.push_back(&groups["all but tuning"]);
            }
            run(study, QDir(QString::fromLocal8Bit(argv[1])), tallies);
        }
        for (const auto& [group, tally] : groups) {
            std::cout << group << ": " << tally.report().toStdString() << '\n';
        }
    });
    if (!result) {
        std::cerr << result.error().message.toStdString() << '\n';
    }
    return result ? 0 : 1;
}
