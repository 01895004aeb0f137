#pragma once

#include "core/learn/maxent.h"
#include "core/pool/key_index.h"

namespace gleaner::audit {

/// Gathers the weighted features of the items to classify. Each item is scaled to unit length.
class ItemFeatures {
public:
    void add(std::uint64_t key, float weight);
    void endItem();

private:
    friend class LeaveOneOut;

    KeyIndex<std::uint64_t> m_keys;
    std::vector<std::size_t> m_latestPlaces; ///< Of each feature in `m_items`, so that an item has it once.
    SparseRows m_items;
};

/// A linear classifier that can tell what it would say of each item had it never seen its label, from one training.
///
/// It minimises ½|w|² + Σ trust / (2 softness) × |slack|², where an item's class must lead every other by 1 but for
/// the slack of both. The weights are Σ α x over the items, so taking an item's own α out of its scores leaves what the
/// others say. Unlike those of `MaxEnt`, the α are few for each item, and can be kept.
class LeaveOneOut {
public:
    /// An item whose class is `notFound` is only scored.
    LeaveOneOut(ItemFeatures features, std::vector<std::uint32_t> classOfItem, std::size_t classes);

    /// Goes on from the last training. `trust` is from 0 to 1 for each item, or empty for 1.
    void train(int passes, float softness, std::span<const float> trust, const Progress& progress);

    /// One for each class, in `scratch`, without this share of what the item itself has added. All of it is too much:
    /// the other items have leant against this one, and would give way without it.
    std::span<float> scoresWithout(std::size_t item, float ownShare, std::vector<float>& scratch) const;

private:
    struct Dual {
        std::uint32_t ofClass;
        float value;
    };

    void step(std::size_t item, float softness);

    SparseRows m_items;
    std::vector<float> m_sharedNorms; ///< Squared, of the features that have weights.
    std::vector<std::uint32_t> m_classOfItem;
    std::size_t m_classes;
    Table m_weights;
    std::vector<std::vector<Dual>> m_duals;
    std::vector<float> m_scores;
    std::vector<float> m_change;
};

} // namespace gleaner::audit
