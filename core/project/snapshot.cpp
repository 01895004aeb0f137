#include "core/project/snapshot.h"

#include "core/model/random.h"
#include "core/pool/pool_cache.h"
#include "core/store/batch_store.h"
#include "core/store/label_store.h"

namespace gleaner {
namespace {

void keepInOrder(LabelledTexts& texts, std::span<const std::uint32_t> order) {
    LabelledTexts kept;
    kept.examples.reserve(order.size());
    for (const std::uint32_t index : order) {
        kept.examples.push_back(std::move(texts.examples[index]));
        kept.twins.push_back(texts.twins[index]);
    }
    texts = std::move(kept);
}

} // namespace

Pool loadPool(const Project& project, std::span<const store::Import> imports, Progress& progress) {
    std::vector<PoolImport> parts;
    for (const store::Import& import : imports) {
        parts.push_back({.id = import.id, .uuid = import.uuid, .rows = import.poolRows});
    }
    const auto readTexts = [&](ImportId import, std::uint32_t fromOrdinal, TextBlock& block) {
        store::visitPoolRows(project.database(), import, fromOrdinal, [&](const store::Utterance& row) {
            block.add(static_cast<std::uint32_t>(row.id), row.text);
            return !block.isFull();
        });
    };
    return PoolCache(project.path()).load(parts, readTexts, progress);
}

std::vector<TwinKey> closedTwins(const Project& project) {
    std::vector<TwinKey> twins = store::acceptedTwins(project.database());
    std::ranges::copy(store::pickedTwins(project.database()), std::back_inserter(twins));
    return twins;
}

AcceptedRows loadAccepted(const Project& project) {
    AcceptedRows rows;
    std::vector<std::int64_t> revisions;
    store::visitAccepted(project.database(), [&](AcceptedLabel& accepted, const store::Utterance& utterance) {
        LabelledTexts& texts = accepted.role == Role::test ? rows.test : rows.training;
        texts.examples.push_back({.text = std::string(utterance.text), .label = std::move(accepted.label)});
        texts.twins.push_back(accepted.twin);
        if (accepted.role != Role::test) {
            revisions.push_back(accepted.revision);
        }
    });
    if (!std::ranges::is_sorted(revisions)) {
        std::vector<std::uint32_t> order = firstNumbers(revisions.size());
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return revisions[index]; });
        keepInOrder(rows.training, order);
    }
    return rows;
}

} // namespace gleaner
