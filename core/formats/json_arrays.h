#pragma once

#include "core/formats/json_writer.h"
#include "core/formats/tree.h"

#include <QStringList>

#include <algorithm>

namespace gleaner {

/// `write` gives an item's JSON.
template <class Items, class Write>
std::string jsonArray(const Items& items, const Write& write) {
    std::vector<std::string> written(std::ranges::size(items));
    std::ranges::transform(items, written.begin(), write);
    return jsonArray(written);
}

/// `describe` fills in an object for an item.
template <class Items, class Describe>
std::string jsonObjects(const Items& items, const Describe& describe) {
    return jsonArray(items, [&](const auto& item) {
        JsonObject object;
        describe(object, item);
        return object.json();
    });
}

inline std::string jsonStrings(const QStringList& texts) {
    return jsonArray(texts, [](const QString& text) { return jsonString(text.toStdString()); });
}

inline std::vector<std::string> textsIn(TreeValue list) {
    std::vector<std::string> texts(list.size());
    std::ranges::transform(list, texts.begin(), &TreeValue::string);
    return texts;
}

} // namespace gleaner
