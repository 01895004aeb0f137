#include "core/learn/word_clusters.h"

#include "core/model/random.h"

#include <cmath>

namespace gleaner {
namespace {

/// Spherical k-means from random words. A frequent word pulls harder, since its vector is surer.
std::vector<std::uint32_t> cluster(const WordVectors& vectors, Eigen::Index size, const Progress& progress) {
    constexpr int iterations = 6;
    const Table& points = vectors.table();
    const Eigen::Index count = std::min(size, points.rows());
    std::vector<std::uint32_t> order = firstNumbers(points.rows());
    Random(size).shuffle(order);
    Table centres = points(std::span(order).first(count), Eigen::all);

    const std::vector<std::uint32_t> axes = firstNumbers(points.cols());
    Table byAxis = Table::Zero(points.cols(), rows::paddedWidth(count));
    Eigen::ArrayXf cosines;
    std::vector<std::uint32_t> clusters(points.rows());
    for (int iteration = 0; iteration < iterations; ++iteration) {
        progress.checkCancelled();
        byAxis.leftCols(count) = centres.transpose();
        centres.setZero();
        for (Eigen::Index word = 0; word < points.rows(); ++word) {
            cosines.setZero(byAxis.cols());
            rows::addWeighted(input(byAxis), axes, points.row(word).data(), cosines.data());
            cosines.head(count).maxCoeff(&clusters[word]);
            centres.row(clusters[word]) += std::log1p(static_cast<float>(vectors.counts()[word])) * points.row(word);
        }
        for (auto centre : centres.rowwise()) {
            centre.normalize();
        }
    }
    return clusters;
}

} // namespace

WordClusters::WordClusters(const WordVectors& vectors, const Progress& progress)
    : m_words(vectors.words()), m_memberships(m_words.size()) {
    for (std::size_t level = 0; level < sizes.size(); ++level) {
        for (std::size_t word = 0; const std::uint32_t own : cluster(vectors, sizes.at(level), progress)) {
            m_memberships[word++].at(level) = own;
        }
    }
}

WordClusters::Membership WordClusters::of(WordId word) const {
    const std::uint32_t number = m_words.find(word);
    return number == notFound ? Membership{notFound, notFound, notFound} : m_memberships[number];
}

} // namespace gleaner
