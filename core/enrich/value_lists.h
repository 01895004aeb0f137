#pragma once

#include "core/pool/key_index.h"
#include "core/task/progress.h"
#include "core/text/schema_names.h"

namespace gleaner {

struct ValueFile {
    QString path;
    std::string slot{}; ///< Without one, the file says which slots it is for, if only by its name.

    bool operator==(const ValueFile&) const = default;
};

struct ListedValue {
    DomainId domain = noId; ///< Only labelled rows have these two.
    IntentId intent = noId;
    SlotId slot = noId;
    std::string text{};
    double frequency = 1; ///< How often people say it, next to the others.
};

constexpr std::size_t mostListedValues = 1'000'000;

/// Reads plain lines, a table, a GeoNames dump or labelled rows. Of those, the test split and the twins of `known`
/// rows are left out, since their values would give away rows that a model is measured on.
std::vector<ListedValue> readValues(const ValueFile& file, const Schema& schema, const KeyIndex<TwinKey>& known,
                                    Progress& progress);

} // namespace gleaner
