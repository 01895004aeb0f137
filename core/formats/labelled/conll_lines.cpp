#include "core/formats/labelled/conll_lines.h"

#include "core/formats/labelled/token_tags.h"
#include "core/formats/labelled/tool_rows.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <map>
#include <utility>

namespace gleaner::conll {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::size_t universalColumns = 10;

/// Takes what stands before the first of these bytes, and that byte.
std::string_view takeUpTo(std::string_view& text, std::string_view bytes) {
    const std::string_view front = text.substr(0, text.find_first_of(bytes));
    text.remove_prefix(std::min(text.size(), front.size() + 1));
    return front;
}

/// Of a cell such as "SpaceAfter=No|name=B-PER".
std::string_view tagAmong(std::string_view features) {
    while (!features.empty()) {
        const std::string_view feature = takeUpTo(features, "|");
        if (const std::string_view value = feature.substr(feature.find('=') + 1); value.size() > 1 && isTag(value)) {
            return value;
        }
    }
    return "O";
}

bool isNumber(std::string_view cell) {
    return !cell.empty() && cell.front() != '.' && cell.front() != '-' &&
           cell.find_first_not_of("0123456789.-") == none;
}

/// The token lines at the start of a file.
class Sample {
public:
    explicit Sample(std::string_view head) {
        constexpr std::size_t mostLines = 5000;
        for (bool isInSentence = false; !head.empty() && m_lines.size() < mostLines;) {
            const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
            head.remove_prefix(line.size());
            head.remove_prefix(head.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, head.size()));
            if (stripped(line).empty()) {
                isInSentence = false;
            } else if (const auto comment = isInSentence ? std::nullopt : commentIn(line)) {
                hasTextComment = hasTextComment || comment->key == "text";
            } else if (Cells cells = cellsOf(line); !isDocumentStart(line) && !(m_lines.empty() && isHeader(cells))) {
                m_lines.push_back({.cells = std::move(cells), .isFirst = !std::exchange(isInSentence, true)});
            }
        }
        keepUsualWidth();
    }

    [[nodiscard]] std::size_t size() const { return m_lines.size(); }

    [[nodiscard]] std::size_t sentences() const {
        return static_cast<std::size_t>(std::ranges::count_if(m_lines, &Line::isFirst));
    }

    template <class Test>
    [[nodiscard]] std::size_t count(std::size_t column, const Test& test) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(m_lines, [&](const Line& line) { return test(line.cells[column]); }));
    }

    [[nodiscard]] bool holdsTags(std::size_t column) const { return 2 * count(column, isTag) > size(); }

    [[nodiscard]] bool isSameWithinSentences(std::size_t column) const {
        const auto differs = [&](const Line& before, const Line& line) {
            return !line.isFirst && line.cells[column] != before.cells[column];
        };
        return !std::ranges::all_of(m_lines, &Line::isFirst) &&
               std::ranges::adjacent_find(m_lines, differs) == m_lines.end();
    }

    /// A few rows of a table may have such cells by chance, but not its header.
    [[nodiscard]] bool mayBeTable(std::size_t column) const {
        constexpr std::size_t fewLines = 100;
        return size() < fewLines && !isTag(m_lines.front().cells[column]);
    }

    std::size_t columns = 0;
    std::size_t strayLines = 0;
    bool hasTextComment = false;

private:
    struct Line {
        Cells cells;
        bool isFirst = false;
    };

    /// A sentence may end in a line with only its intent.
    void keepUsualWidth() {
        std::erase_if(m_lines, [](const Line& line) { return line.cells.size() == 1 && !line.isFirst; });
        std::map<std::size_t, std::size_t> widths;
        for (const Line& line : m_lines) {
            ++widths[line.cells.size()];
        }
        if (!widths.empty()) {
            columns = std::ranges::max_element(widths, {}, [](const auto& width) { return width.second; })->first;
        }
        strayLines = std::erase_if(m_lines, [&](const Line& line) { return line.cells.size() != columns; });
    }

    std::vector<Line> m_lines;
};

void findTags(const Sample& sample, Layout& layout) {
    for (std::size_t column = layout.token + 1; column < layout.columns; ++column) {
        if (column != layout.intent && sample.holdsTags(column)) {
            layout.tags.push_back(column);
        }
    }
    const auto isPhrase = [](std::string_view tag) { return tag == "B-NP" || tag == "I-NP" || tag == "B-VP"; };
    const std::size_t last = layout.columns - 1;
    if (layout.tags.size() > 1 && sample.count(layout.tags.front(), isPhrase) > 0) { // As in CoNLL-2003.
        layout.tags.erase(layout.tags.begin());
    } else if (layout.tags.empty() && !layout.isNumbered && last == 1 && sample.holdsTags(0)) {
        layout.tags = {0};
        layout.token = 1;
    } else if (layout.tags.empty() && last > layout.token && sample.count(last, isTag) > 0) {
        layout.tags = {last};
    }
}

} // namespace

std::string_view stripped(std::string_view line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

Cells cellsOf(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const bool hasTabs = line.find('\t') != none;
    Cells cells;
    while (!line.empty()) {
        if (const std::string_view cell = stripped(takeUpTo(line, hasTabs ? "\t" : " ")); hasTabs || !cell.empty()) {
            cells.push_back(cell);
        }
    }
    if (hasTabs && cells.size() == universalColumns && isNumber(cells.front())) {
        cells.back() = tagAmong(cells.back());
    }
    return cells;
}

std::optional<Comment> commentIn(std::string_view line) {
    if (!line.starts_with('#')) {
        return std::nullopt;
    }
    const std::size_t sign = line.find_first_of("=:");
    const std::string_view key = sign != none ? trimmed(line.substr(1, sign - 1)) : std::string_view();
    const bool isPlainlyKeyed = line.starts_with("# ") && !key.empty() && key.find_first_of(" \t") == none;
    if (!isPlainlyKeyed && isTag(cellsOf(line).back())) {
        return std::nullopt;
    }
    if (key.empty() || key.find('\t') != none) {
        return Comment{.key = {}, .value = stripped(line.substr(1))};
    }
    constexpr std::string_view noBreak = "\u00A0";
    const std::string_view value = line.substr(sign + 1);
    return Comment{.key = key, .value = stripped(value.substr(value.starts_with(noBreak) ? noBreak.size() : 0))};
}

bool isFiller(std::string_view cell) {
    return cell.empty() || cell == "_" || cell == "-" || cell == "-X-";
}

bool isDocumentStart(std::string_view line) {
    return line.starts_with("-DOCSTART-");
}

bool namesTokens(std::string_view name) {
    return isAmong(name, {"token", "tokens", "word", "words"});
}

bool namesTags(std::string_view name) {
    return isAmong(name, {"tag", "tags", "label", "labels", "ner", "slot"});
}

bool isHeader(const Cells& cells) {
    return std::ranges::any_of(cells, namesTokens) && std::ranges::any_of(cells, namesTags) &&
           std::ranges::none_of(cells, isTag);
}

Layout layoutOf(std::string_view head) {
    const Sample sample(head);
    Layout layout{.columns = sample.columns};
    if (sample.size() == 0) {
        return {.columns = 2, .tags = {1}};
    }
    layout.isNumbered = layout.columns > 2 && 10 * sample.count(0, isNumber) >= 9 * sample.size();
    layout.countsFromOne = layout.isNumbered && 10 * sample.count(0, [](std::string_view cell) {
        return cell == "1";
    }) >= 9 * sample.sentences();
    layout.token = layout.isNumbered ? 1 : 0;

    if (layout.isNumbered && layout.columns == 4 && !sample.holdsTags(2) && sample.isSameWithinSentences(2) &&
        sample.count(2, isFiller) < sample.size()) {
        layout.intent = 2;
    }
    findTags(sample, layout);
    if (layout.tags.empty()) {
        return layout;
    }
    const std::size_t column = layout.tags.front();
    const std::size_t tags = sample.count(column, isTag);
    const std::size_t outside = sample.count(column, isOutside);
    const std::size_t inside = sample.count(column, [](std::string_view tag) { return tag.starts_with("I-"); });
    const std::size_t phrases =
        sample.count(layout.token, [](std::string_view cell) { return cell.find(' ') != none; });
    layout.hasPrefixes = tags > outside || tags == sample.size();
    const bool isRegular = 10 * tags >= 9 * (sample.size() + sample.strayLines) && 10 * phrases <= sample.size();
    const bool hasBareLabels = !layout.hasPrefixes && sample.sentences() > 1 && 10 * phrases <= sample.size() &&
                               2 * outside > sample.size() + sample.strayLines;
    const bool hasTags = isRegular && (sample.hasTextComment || (tags > outside && outside + inside > 0));
    layout.isUnmistakable = (hasTags || hasBareLabels) && !sample.mayBeTable(column);
    return layout;
}

} // namespace gleaner::conll
