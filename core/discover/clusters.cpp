#include "core/discover/clusters.h"

#include "core/discover/communities.h"
#include "core/discover/typical_phrases.h"
#include "core/model/random.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::discover {
namespace {

struct Judgement {
    double novelty = 1;
    Neighbour nearest{};   ///< Among the sample's intents.
    double separation = 0; ///< The share of its rows' links that stay inside it.
};

/// The sample's rows as vectors, each linked to its nearest members.
class Landscape {
public:
    Landscape(const Sample& sample, Progress& progress)
        : m_sample(sample), m_progress(progress), m_vectors(textVectors(sample.corpus.view(), progress)),
          m_links(nearestRows(m_vectors, sample.members.size(), progress)),
          m_intents(centresOf(m_vectors, sample.rowsOfIntents), sample.intents.size()) {}

    [[nodiscard]] std::vector<Group> communities() const {
        // A small pool has few intents, and would fall apart into single rows.
        const double resolution = std::clamp(std::sqrt(m_sample.members.size()) / 12, 1.0, 8.0);
        return communitiesOf(std::span(m_links).first(m_sample.members.size()), resolution, m_progress);
    }

    /// Joins groups that are each other's most alike, since the graph cuts a large intent into its wordings.
    [[nodiscard]] std::vector<Group> joined(std::vector<Group> groups, float leastLikeness) const {
        for (std::size_t before = 0; groups.size() != before;) {
            m_progress.checkCancelled();
            before = groups.size();
            const std::vector<Neighbour> nearest = nearestGroups(groups);
            for (std::uint32_t group = 0; group < groups.size(); ++group) {
                const auto [other, likeness] = nearest[group];
                if (other > group && nearest[other].row == group && likeness >= leastLikeness) {
                    std::ranges::copy(std::exchange(groups[other], {}), std::back_inserter(groups[group]));
                }
            }
            std::erase(groups, Group());
        }
        return groups;
    }

    /// Without the rows that are nearer to another group's centre.
    [[nodiscard]] std::vector<Group> trimmed(std::vector<Group> groups) const {
        const Postings centres(centresOf(m_vectors, groups), groups.size());
        std::vector<float> products;
        for (std::uint32_t number = 0; number < groups.size(); ++number) {
            m_progress.checkCancelled();
            std::erase_if(groups[number], [&](std::uint32_t row) {
                centres.multiply(m_vectors, row, products);
                return products[number] < bestOf(products).likeness;
            });
        }
        return groups;
    }

    [[nodiscard]] Group byTypicality(const Group& group) const {
        const Postings centre(centresOf(m_vectors, std::span(&group, 1)), 1);
        std::vector<float> likeness(m_sample.members.size());
        std::vector<float> products;
        for (const std::uint32_t row : group) {
            centre.multiply(m_vectors, row, products);
            likeness[row] = products.front();
        }
        Group sorted = group;
        std::ranges::stable_sort(sorted, std::greater(), [&](std::uint32_t row) { return likeness[row]; });
        return sorted;
    }

    // log odds = 1.8 − 1.5 log(cover) − 7.2 likeness + log(1 + unsupported)
    [[nodiscard]] std::vector<Judgement> judge(std::span<const Group> groups) const {
        const std::vector<std::uint32_t> groupOf = numbered(groups);
        const std::vector<double> evenCover = coverOf(groups, groupOf, m_sample.evenLabels);
        const std::vector<double> fullCover = coverOf(groups, groupOf, m_sample.allLabels);
        const SparseRows centres = centresOf(m_vectors, groups);
        std::vector<Judgement> judgements(groups.size());
        std::vector<float> products;
        for (std::size_t number = 0; number < groups.size(); ++number) {
            const Group& group = groups[number];
            Judgement& judgement = judgements[number];
            const std::vector<float> shares = linkSharesOf(groups, number, groupOf);
            judgement.separation = 1 - (std::accumulate(shares.begin(), shares.end(), 0.0) - shares[number]);
            if (!m_sample.intents.empty()) {
                m_intents.multiply(centres, number, products);
                judgement.nearest = bestOf(products);
                const auto unsupported = std::ranges::count_if(
                    group, [&](std::uint32_t row) { return m_sample.members[row].isUnsupported; });
                const double logOdds = 1.8 - (1.5 * std::log(std::max(evenCover[number], fullCover[number]))) -
                                       (7.2 * judgement.nearest.likeness) + std::log1p(unsupported);
                judgement.novelty = 1 / (1 + std::exp(-logOdds));
            }
        }
        return judgements;
    }

    /// The best of the groups by their worth, which each loses as far as it is like one that is listed before it.
    [[nodiscard]] std::vector<std::uint32_t> ranked(std::span<const Group> groups, std::span<const double> worths,
                                                    std::size_t count) const {
        const SparseRows centres = centresOf(m_vectors, groups);
        const Postings postings(centres, centres.size());
        std::vector<std::uint32_t> left = firstNumbers(groups.size());
        std::vector<std::uint32_t> order;
        std::vector<float> repetition(groups.size());
        std::vector<float> products;
        while (order.size() < count && !left.empty()) {
            order.push_back(std::ranges::max(
                left, {}, [&](std::uint32_t group) { return worths[group] * (1 - repetition[group]); }));
            std::erase(left, order.back());
            postings.multiply(centres, order.back(), products);
            std::ranges::transform(repetition, products, repetition.begin(), std::ranges::max);
        }
        return order;
    }

private:
    /// Each member's group. Those without one have the number after the last.
    [[nodiscard]] std::vector<std::uint32_t> numbered(std::span<const Group> groups) const {
        std::vector<std::uint32_t> groupOf(m_sample.members.size(), static_cast<std::uint32_t>(groups.size()));
        for (std::uint32_t number = 0; number < groups.size(); ++number) {
            for (const std::uint32_t row : groups[number]) {
                groupOf[row] = number;
            }
        }
        return groupOf;
    }

    /// Shares out `weight` for each row among the groups in which its links end.
    void addLinkShares(const Group& rows, std::span<const std::uint32_t> groupOf, float weight,
                       std::vector<float>& shares) const {
        for (const std::uint32_t row : rows) {
            const std::vector<Neighbour>& links = m_links[row];
            const float total = std::accumulate(links.begin(), links.end(), 0.0F,
                                                [](float sum, const Neighbour& link) { return sum + link.likeness; });
            for (const Neighbour& link : links) {
                shares[groupOf[link.row]] += weight * link.likeness / total;
            }
        }
    }

    /// Each group's labels over those that its size would bring it. A labelled row counts for a group by the share of
    /// its links that end there.
    [[nodiscard]] std::vector<double> coverOf(std::span<const Group> groups, std::span<const std::uint32_t> groupOf,
                                              const Group& labelled) const {
        std::vector<float> labels(groups.size() + 1);
        addLinkShares(labelled, groupOf, 1, labels);
        const double forRow = static_cast<double>(labelled.size()) / static_cast<double>(m_sample.members.size());
        std::vector<double> cover(groups.size());
        std::ranges::transform(groups, labels, cover.begin(), [&](const Group& group, float count) {
            return (count + 0.5) / ((forRow * static_cast<double>(group.size())) + 0.5);
        });
        return cover;
    }

    [[nodiscard]] std::vector<float> linkSharesOf(std::span<const Group> groups, std::size_t number,
                                                  std::span<const std::uint32_t> groupOf) const {
        std::vector<float> shares(groups.size() + 1);
        addLinkShares(groups[number], groupOf, 1 / static_cast<float>(groups[number].size()), shares);
        return shares;
    }

    /// By the cosine of their centres, plus the share of its links that each has with the other.
    [[nodiscard]] std::vector<Neighbour> nearestGroups(std::span<const Group> groups) const {
        const SparseRows centres = centresOf(m_vectors, groups);
        const Postings postings(centres, centres.size());
        const std::vector<std::uint32_t> groupOf = numbered(groups);
        std::vector<std::vector<float>> shares(groups.size());
        for (std::size_t group = 0; group < groups.size(); ++group) {
            shares[group] = linkSharesOf(groups, group, groupOf);
        }
        std::vector<Neighbour> nearest(groups.size());
        std::vector<float> products;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            postings.multiply(centres, group, products);
            for (std::size_t other = 0; other < groups.size(); ++other) {
                products[other] += shares[group][other] + shares[other][group];
            }
            products[group] = 0;
            nearest[group] = bestOf(products);
        }
        return nearest;
    }

    const Sample& m_sample;
    const Progress& m_progress;
    SparseRows m_vectors;
    Neighbours m_links;
    Postings m_intents;
};

std::vector<Group> newGroups(const Sample& sample, const Landscape& landscape, double occurrences) {
    constexpr std::size_t fewestRows = 5;
    constexpr double leastNovelty = 0.7;
    // One text is enough if it is a good part of the traffic.
    const auto isSlight = [&](const Group& group) {
        return group.size() < fewestRows &&
               sample.occurrencesOf(group) < std::max<double>(2 * fewestRows, occurrences / 200);
    };
    std::vector<Group> groups = landscape.communities();
    std::erase_if(groups, isSlight);
    groups = landscape.trimmed(landscape.joined(std::move(groups), 0.7F));
    std::erase_if(groups, isSlight);
    const std::vector<Judgement> judgements = landscape.judge(groups);
    for (std::size_t number = 0; number < groups.size(); ++number) {
        if (judgements[number].novelty < leastNovelty || isSlight(sample.withoutContext(groups[number]))) {
            groups[number].clear();
        }
    }
    std::erase(groups, Group());
    return landscape.joined(std::move(groups), 0.6F); // More readily, now that no known intent can be drawn in.
}

Cluster describe(const Sample& sample, const Group& group, const Judgement& judgement, const TypicalPhrases& phrases) {
    constexpr std::size_t mostPhrases = 5;
    Cluster cluster{.occurrences = sample.occurrencesOf(group), .novelty = judgement.novelty};
    for (const std::uint32_t row : sample.withoutContext(group)) {
        cluster.members.push_back(sample.members[row]);
        cluster.utterances += sample.members[row].utterances;
    }
    const auto inPool = [&](const TypicalPhrases::Phrase& phrase) {
        return Phrase{.row = sample.members[phrase.row].row, .first = phrase.first, .length = phrase.length};
    };
    if (const auto typical = phrases.of(group, mostPhrases); !typical.empty()) {
        std::ranges::transform(typical, std::back_inserter(cluster.phrases), inPool);
        cluster.gist = inPool(phrases.withoutFillers(typical.front(), group));
    }
    if (judgement.nearest.likeness > 0) {
        cluster.nearest = sample.intents[judgement.nearest.row];
        cluster.likeness = judgement.nearest.likeness;
    }
    return cluster;
}

} // namespace

Findings findNewClusters(const Material& material, std::size_t count, Progress& progress) {
    progress.begin(Tr::tr("Sampling the traffic"));
    const Sample sample(material, progress);
    const Group searched = sample.withoutContext(firstNumbers(sample.members.size()));
    Findings findings{.sampled = std::ssize(searched), .occurrences = sample.occurrencesOf(searched)};
    if (searched.empty()) {
        return findings;
    }
    progress.begin(Tr::tr("Grouping like utterances"));
    const Landscape landscape(sample, progress);
    const std::vector<Group> groups = newGroups(sample, landscape, findings.occurrences);
    const std::vector<Judgement> judgements = landscape.judge(groups);
    std::vector<double> worths(groups.size());
    std::ranges::transform(groups, judgements, worths.begin(), [&](const Group& group, const Judgement& judgement) {
        return judgement.novelty * std::pow(0.1 + judgement.separation, 3) * std::sqrt(sample.occurrencesOf(group));
    });
    const TypicalPhrases phrases(sample.corpus.view(), sample.members.size());
    for (const std::uint32_t number : landscape.ranked(groups, worths, count)) {
        progress.checkCancelled();
        findings.clusters.push_back(
            describe(sample, landscape.byTypicality(groups[number]), judgements[number], phrases));
    }
    return findings;
}

} // namespace gleaner::discover
