#include "core/evaluate/resamples.h"

#include "core/evaluate/scores.h"
#include "core/model/random.h"
#include "core/task/parallel.h"

#include <Eigen/Core>

#include <cmath>
#include <numbers>

namespace gleaner {

Resamples::Resamples(std::span<const float> references, std::span<const std::vector<float>> errorsOfModels)
    : m_resampled(errorsOfModels.size(), std::vector<double>(count)) {
    const Eigen::Index rows = std::ssize(references);
    const Eigen::Index last = std::ssize(errorsOfModels);
    Eigen::MatrixXf columns(rows, last + 1);
    columns.col(last) = Eigen::Map<const Eigen::VectorXf>(references.data(), rows);
    for (Eigen::Index model = 0; model < last; ++model) {
        columns.col(model) = Eigen::Map<const Eigen::VectorXf>(errorsOfModels[model].data(), rows);
        m_rates.push_back(shareOf(columns.col(model).cast<double>().sum(), columns.col(last).cast<double>().sum()));
    }
    // Random groups of rows are as independent as the rows, and resampling them bounds the time.
    constexpr Eigen::Index mostUnits = 20'000;
    if (rows > mostUnits) {
        Eigen::MatrixXf groups = Eigen::MatrixXf::Zero(mostUnits, last + 1);
        std::vector<std::uint32_t> order = firstNumbers(references.size());
        Random(0).shuffle(order);
        for (Eigen::Index row = 0; row < rows; ++row) {
            groups.row(order[row] % mostUnits) += columns.row(row);
        }
        columns = std::move(groups);
    }
    parallelFor(count, [&](std::size_t resample, std::size_t) {
        Random random(resample + 1);
        Eigen::VectorXf times = Eigen::VectorXf::Zero(columns.rows());
        for (Eigen::Index draw = 0; draw < times.size(); ++draw) {
            ++times[random.below(times.size())];
        }
        const double slots = columns.col(last).dot(times);
        for (Eigen::Index model = 0; model < last; ++model) {
            m_resampled[model][resample] = shareOf(columns.col(model).dot(times), slots);
        }
    });
}

Estimate Resamples::rate(std::size_t model) const {
    return {.value = m_rates.at(model), .interval = middleOf(m_resampled.at(model))};
}

Estimate Resamples::reduction(std::size_t from, std::size_t to) const {
    const auto relative = [](double before, double after) { return shareOf(before - after, before); };
    std::vector<double> reductions(count);
    std::ranges::transform(ratesOf(from), ratesOf(to), reductions.begin(), relative);
    return {.value = relative(m_rates.at(from), m_rates.at(to)), .interval = middleOf(std::move(reductions))};
}

Estimate Resamples::fall(std::size_t from, std::size_t to) const {
    return {.value = m_rates.at(from) - m_rates.at(to), .interval = middleOf(falls(from, to))};
}

double Resamples::pValue(std::size_t first, std::size_t second) const {
    return signedRankPValue(falls(first, second));
}

std::vector<double> Resamples::falls(std::size_t from, std::size_t to) const {
    std::vector<double> differences(count);
    std::ranges::transform(ratesOf(from), ratesOf(to), differences.begin(), std::minus());
    return differences;
}

Interval middleOf(std::vector<double> values) {
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const std::size_t tail = values.size() / 40;
    return {.low = values[tail], .high = values[values.size() - 1 - tail]};
}

double signedRankPValue(std::vector<double> differences) {
    std::erase(differences, 0.0);
    const auto size = [](double difference) { return std::abs(difference); };
    std::ranges::sort(differences, {}, size);
    // Under the null hypothesis each rank has a random sign, so the sum has mean 0 and variance Σ rank².
    double sum = 0;
    double variance = 0;
    for (auto first = differences.begin(); first != differences.end();) {
        const auto end = std::ranges::upper_bound(first, differences.end(), size(*first), {}, size);
        const double rank = static_cast<double>((first - differences.begin()) + (end - differences.begin()) + 1) / 2;
        for (; first != end; ++first) {
            sum += std::copysign(rank, *first);
            variance += rank * rank;
        }
    }
    return variance == 0 ? 1 : std::erfc(std::abs(sum) / std::sqrt(variance) / std::numbers::sqrt2);
}

} // namespace gleaner
