#include "core/discover/communities.h"

#include "core/model/random.h"

namespace gleaner::discover {
namespace {

/// The rows that have been joined so far. Every link is there from both ends.
struct Node {
    Group rows{};
    std::vector<Neighbour> links{};
    double degree = 0;
};

// Maximises Σ over communities of (the weight of the links inside − price × (the sum of the degrees)² / 2), by moving
// one node at a time. Returns each node's community.
std::vector<std::uint32_t> settle(std::span<const Node> nodes, double price, const Progress& progress) {
    constexpr int mostSweeps = 20;
    std::vector<std::uint32_t> communityOf = firstNumbers(nodes.size());
    std::vector<double> degrees(nodes.size());
    std::ranges::transform(nodes, degrees.begin(), &Node::degree);
    std::vector<double> pulls(nodes.size());
    bool hasMoved = true;
    for (int sweep = 0; sweep < mostSweeps && std::exchange(hasMoved, false); ++sweep) {
        progress.checkCancelled();
        for (std::size_t number = 0; number < nodes.size(); ++number) {
            const Node& node = nodes[number];
            for (const Neighbour& link : node.links) {
                pulls[communityOf[link.row]] += link.likeness;
            }
            const auto gain = [&](std::uint32_t community) {
                return pulls[community] - (price * node.degree * degrees[community]);
            };
            std::uint32_t best = communityOf[number];
            degrees[best] -= node.degree;
            for (const Neighbour& link : node.links) {
                best = gain(communityOf[link.row]) > gain(best) ? communityOf[link.row] : best;
            }
            for (const Neighbour& link : node.links) {
                pulls[communityOf[link.row]] = 0;
            }
            degrees[best] += node.degree;
            hasMoved = std::exchange(communityOf[number], best) != best || hasMoved;
        }
    }
    return communityOf;
}

/// A node for each community.
std::vector<Node> joined(std::span<const Node> nodes, std::span<const std::uint32_t> communityOf) {
    const KeyIndex<std::uint32_t> numbers(communityOf);
    std::vector<Node> joins(numbers.size());
    for (std::size_t number = 0; number < nodes.size(); ++number) {
        const Node& node = nodes[number];
        Node& join = joins[numbers.find(communityOf[number])];
        join.rows.insert(join.rows.end(), node.rows.begin(), node.rows.end());
        join.degree += node.degree;
        for (const Neighbour& link : node.links) {
            if (communityOf[link.row] != communityOf[number]) {
                join.links.push_back({.row = numbers.find(communityOf[link.row]), .likeness = link.likeness});
            }
        }
    }
    return joins;
}

} // namespace

std::vector<Group> communitiesOf(std::span<const std::vector<Neighbour>> links, double resolution,
                                 const Progress& progress) {
    std::vector<Node> nodes(links.size());
    double degrees = 0;
    for (std::uint32_t row = 0; row < links.size(); ++row) {
        nodes[row].rows = {row};
        for (const Neighbour& link : links[row]) {
            for (const auto& [from, to] : {std::pair(row, link.row), std::pair(link.row, row)}) {
                nodes[from].links.push_back({.row = to, .likeness = link.likeness});
                nodes[from].degree += link.likeness;
                degrees += link.likeness;
            }
        }
    }
    for (std::size_t before = 0; degrees > 0 && nodes.size() != before;) {
        before = nodes.size();
        nodes = joined(nodes, settle(nodes, resolution / degrees, progress));
    }
    std::vector<Group> groups(nodes.size());
    std::ranges::transform(nodes, groups.begin(), &Node::rows);
    return groups;
}

} // namespace gleaner::discover
