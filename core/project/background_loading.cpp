#include "core/project/background_loading.h"

#include "core/model/random.h"
#include "core/store/entity_list_store.h"
#include "core/store/import_store.h"
#include "core/store/label_store.h"

#include <map>

namespace gleaner {
namespace {

constexpr std::int64_t mostTexts = 30'000;
constexpr std::size_t longestText = 2000; // Bytes.

/// Short runs of rows at even distances, since a run costs little more to read than a row.
std::vector<std::string> samplePool(const Database& database, const Progress& progress) {
    constexpr std::int64_t runLength = 10;
    const std::vector<store::Import> imports = store::poolImports(database);
    std::int64_t total = 0;
    for (const store::Import& import : imports) {
        total += import.poolRows;
    }
    const std::int64_t stride = std::max(runLength, ((total * runLength) + mostTexts - 1) / mostTexts);
    std::vector<std::string> texts;
    std::int64_t start = 0;
    for (const store::Import& import : imports) {
        // Labelled and purged rows leave gaps among the ordinals, so one run may reach into the place of the next.
        std::int64_t unread = 0;
        for (; start < import.poolRows; start += stride) {
            progress.checkCancelled();
            std::int64_t left = runLength;
            store::visitPoolRows(database, import.id, static_cast<std::uint32_t>(std::max(start, unread)),
                                 [&](const store::Utterance& row) {
                                     if (row.text.size() <= longestText) {
                                         texts.emplace_back(row.text);
                                     }
                                     unread = row.id - utteranceId(import.id, 0) + 1;
                                     return --left > 0;
                                 });
        }
        start = total <= mostTexts ? 0 : start - import.poolRows;
    }
    Random(1).shuffle(texts);
    return texts;
}

std::vector<std::vector<std::string>> valuesByEntity(const Database& database) {
    std::map<std::string, std::vector<std::string>> entities;
    for (EntityList& list : store::entityLists(database)) {
        if (list.kind != EntityList::Kind::regex) {
            std::ranges::move(list.entries,
                              std::back_inserter(entities[list.entity.empty() ? list.name : list.entity]));
        }
    }
    std::vector<std::vector<std::string>> lists;
    lists.reserve(entities.size());
    for (auto& [name, values] : entities) {
        lists.push_back(std::move(values));
    }
    return lists;
}

} // namespace

Background loadBackground(const Project& project, const Progress& progress) {
    const Database& database = project.database();
    Background background{.texts = samplePool(database, progress), .lists = valuesByEntity(database)};
    const std::vector<TwinKey> deleted = store::deletedTwins(database);
    return deleted.empty() ? std::move(background) : background.without(deleted);
}

} // namespace gleaner
