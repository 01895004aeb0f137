#include "core/formats/labelled/label_studio_results.h"

#include "core/formats/json_lines.h"

#include <algorithm>

namespace gleaner::labelStudio {
namespace {

constexpr Loss otherRegion{
    "other_regions",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln region(s) have no label or lie outside the task's text, as in an image or "
                              "HTML, and were left out.")};

/// A choice in a taxonomy is a path.
std::vector<std::string> namesIn(TreeValue list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const TreeValue item : list) {
        std::string name = item.string();
        for (const TreeValue step : item) {
            name.append(name.empty() ? "" : "/").append(step.text());
        }
        names.push_back(std::move(name));
    }
    return names;
}

/// What was typed, rated or chosen. A list of one is that one.
TreeValue contentOf(TreeValue value) {
    TreeValue content = value.firstOf({"choices", "taxonomy", "rating", "number", "datetime", "text"});
    content = content ? content : value;
    return content.isList() && content.size() == 1 ? content.at(0) : content;
}

} // namespace

void Results::add(TreeValue result) {
    const TreeValue value = result["value"];
    const std::string_view control = result.firstOf({"from_name", "type"}).text();
    const TreeValue target = m_data[result["to_name"].text()];
    if (result["type"].text() == "relation") {
        ++m_relations;
    } else if (value["start"] && target && target.firstByte() != m_text.firstByte()) {
        ++m_otherRegions;
    } else if (const std::size_t regions = m_regions.size(); !addValue(control, value, result["id"].text())) {
        keys.add(control, contentOf(value));
    } else if (m_regions.size() > regions) {
        m_regions.back().details.addMembers(result["meta"], {"lead_time"});
    }
}

bool Results::addValue(std::string_view control, TreeValue value, std::string_view region) {
    if (value.firstOf({"startOffset", "x", "points", "rle", "channel", "sequence", "ranges"})) {
        ++m_otherRegions;
    } else if (value.firstOf({"start", "end"})) {
        addToRegion(control, value, region);
    } else if (const TreeValue choices = value.firstOf({"choices", "taxonomy"})) {
        for (std::string& name : namesIn(choices)) {
            addChoice(control, std::move(name));
        }
    } else if (control.starts_with(factPrefix)) {
        keys.add(control.substr(factPrefix.size()), contentOf(value));
    } else {
        return false;
    }
    return true;
}

void Results::addChoice(std::string_view control, std::string choice) {
    if (control.starts_with(factPrefix)) {
        keys.addText(control.substr(factPrefix.size()), choice);
    } else {
        m_choices.emplace(control, std::move(choice));
    }
}

/// The results of one region share its id. Its labels name it, and what other controls say of it are its details.
void Results::addToRegion(std::string_view control, TreeValue value, std::string_view id) {
    auto known = m_regionOfId.find(id);
    const auto isSamePlace = [&](const Region& other) {
        return other.start.text() == value["start"].text() && other.end.text() == value["end"].text();
    };
    if (known == m_regionOfId.end() || !isSamePlace(m_regions[known->second])) {
        known = m_regionOfId.insert_or_assign(id, m_regions.size()).first;
        m_regions.push_back({.start = value["start"], .end = value["end"]});
    }
    Region& region = m_regions[known->second];
    region.quote = value["text"].isString() ? value["text"].text() : region.quote;
    if (const TreeValue labels = value["labels"]) {
        region.labels.resize(region.hasLabelsControl ? region.labels.size() : 0);
        std::ranges::move(labels.isList() ? namesIn(labels) : std::vector{labels.string()},
                          std::back_inserter(region.labels));

        region.hasLabelsControl = true;
        return;
    }
    region.details.add(control, contentOf(value));
    if (region.labels.empty()) {
        region.labels = namesIn(value.firstOf({"taxonomy", "choices"}));
    }
}

void Results::giveIntents(Record& record, std::string_view wanted) const {
    const auto isDomain = [](const auto& choice) { return isAmong(choice.first, {"domain"}); };
    const bool hasOthers = !std::ranges::all_of(m_choices, isDomain);
    for (const bool isPreferred : {true, false}) {
        for (const auto& choice : m_choices) {
            const auto& [control, name] = choice;
            const bool namesIntent =
                wanted.empty() ? plainKey(control).find("intent") != std::string::npos : control == wanted;
            if (hasOthers && isDomain(choice) && record.meaning.domain.empty()) {
                record.meaning.domain = name;
            } else if (namesIntent == isPreferred && !(isDomain(choice) && name == record.meaning.domain)) {
                addIntent(record, name);
            }
        }
    }
}

std::vector<SpanMark> Results::marks() const {
    std::vector<SpanMark> marks;
    for (const Region& region : m_regions) {
        if (region.labels.empty()) {
            continue;
        }
        const SpanMark place{.start = region.start.integer(), .end = region.end.integer(), .quote = region.quote};
        // Of spans with the same edges the last is kept, and that is to be the first label.
        for (const std::string& label : std::vector(region.labels.rbegin(), region.labels.rend())) {
            marks.emplace_back(place).label = label;
        }
        marks.back().details = region.hasLabelsControl ? region.details.json() : std::string();
    }
    return marks;
}

void Results::noteLosses(RowSink& sink, std::int64_t line) const {
    sink.note(loss::relation, line, m_relations);
    sink.note(otherRegion, line, m_otherRegions + std::ranges::count_if(m_regions, [](const Region& region) {
                                     return region.labels.empty();
                                 }));
}

} // namespace gleaner::labelStudio
