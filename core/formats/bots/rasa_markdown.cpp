#include "core/formats/bots/rasa_document.h"
#include "core/formats/bots/rasa_splices.h"
#include "core/formats/json_lines.h"
#include "core/formats/outgoing.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

#include <algorithm>

namespace gleaner::rasa {
namespace {

constexpr std::string_view blanks{" \t\r\n\0", 5};

constexpr Loss spacedSign{"markdown_signs",
                          QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) would begin a comment or a heading in Markdown. "
                                                    "A space was put into that sign.")};

constexpr Loss unseenHeading{
    "unseen_headings",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln heading(s) do not have the form “## intent:name”. As in Rasa, the items "
                              "under them belong to the section above.")};

/// With U+0000, which no text holds, for each byte of a comment.
std::string withoutComments(std::string text) {
    static const RE2 comment("(?s)(<!--.*?--!*>)");
    re2::StringPiece rest = text;
    for (re2::StringPiece found; RE2::FindAndConsume(&rest, comment, &found);) {
        std::fill_n(text.begin() + (found.data() - text.data()), found.size(), '\0');
    }
    return text;
}

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Such as "---".
bool isRule(std::string_view line) {
    return line.size() > 2 && line.find_first_not_of(line.front()) == std::string_view::npos;
}

std::string visible(std::string_view text) {
    std::string shown(text);
    std::erase(shown, '\0');
    return shown;
}

std::string lineOf(const Example& example, Losses& losses) {
    static const RE2 heading("##.+:.");
    const std::string whole =
        example.marked.empty() ? markedText(example.record, Grammar::rasa2, losses) : example.marked;
    const std::string marked(withoutBlanks(onOneLine(whole)));
    losses.note(loss::spacing, marked != whole ? 1 : 0);
    QString line = qt(marked);
    const qsizetype length = line.size();
    line.replace(QStringLiteral("<!--"), QStringLiteral("< !--"));
    for (const bool isHeading = RE2::PartialMatch(marked, heading); isHeading && line.contains(u"##");) {
        line.replace(QStringLiteral("##"), QStringLiteral("# #"));
    }
    losses.note(spacedSign, line.size() != length ? 1 : 0);
    return line.toStdString();
}

class MarkdownDocument : public Document {
public:
    explicit MarkdownDocument(LineReader& lines) : m_source(lines.rest()), m_shown(withoutComments(m_source)) {
        std::size_t counted = 0;
        for (std::size_t at = 0; at < m_shown.size();) {
            const Bytes line{.first = at, .end = nextLine(m_shown, at)};
            for (; counted < at; counted = nextLine(m_source, counted)) {
                ++m_line;
            }
            readLine(line);
            at = line.end;
        }
    }

    [[nodiscard]] const std::string& source() const override { return m_source; }
    [[nodiscard]] std::size_t size() const override { return m_items.size(); }

    [[nodiscard]] Example example(std::size_t index) const override {
        const Item& item = m_items[index];
        Example example{.marked = visible(item.text.in(m_shown)), .line = item.number};
        example.fault = readMarks(example.marked, Grammar::rasa2, example.record);
        example.record.meaning.intent = m_sections[item.section].intent;
        return example;
    }

    [[nodiscard]] std::string rewritten(const Changes& changes, Losses& losses) const override {
        Splices splices(m_source);
        for (const auto& [index, example] : changes.edited) {
            const Item& item = m_items[index];
            if (example) {
                splices.replace(item.text, lineOf(*example, losses));
            } else if (item.line.in(m_shown).find('\0') == std::string_view::npos) {
                splices.replace(item.line, {});
            } else { // Its comment stays.
                splices.replace({.first = item.bullet,
                                 .end = std::min(item.line.end, m_shown.find_first_not_of(" \t", item.text.end))},
                                {});
            }
        }
        std::map<std::string, std::string> newSections;
        for (const Example& example : changes.added) {
            noteUnheld(example.record, {.domain = true, .spanDetails = true}, losses);
            const std::optional<Home> home = homeOf(example.record.meaning);
            std::string line = (home ? m_sections[home->block].bullet : "- ") + lineOf(example, losses) + '\n';
            if (home) {
                splices.insertLines(m_sections[home->block].end, std::move(line));
            } else {
                newSections[example.record.meaning.intent] += line;
            }
        }
        for (const auto& [intent, lines] : newSections) {
            splices.insertLines(m_sections.empty() ? m_source.size() : m_sections.back().end,
                                std::string("\n## intent:").append(intent).append("\n").append(lines));
        }
        return splices.result();
    }

private:
    struct Section {
        std::string intent;
        std::size_t end = 0;       ///< Of its last example's line.
        std::string bullet = "- "; ///< With the spaces around it.
    };

    struct Item {
        Bytes line;
        std::size_t bullet;
        Bytes text;
        std::int64_t number;
        std::size_t section;
    };

    void readLine(Bytes line) {
        const std::string_view content = withoutBlanks(line.in(m_shown));
        if (content.starts_with('#')) {
            readHeading(visible(content), line);
        } else if (content.find_first_of("-*+") == 0 && !isRule(content)) {
            readItem(content, line);
        } else if (!content.empty() && m_list == EntityList::Kind::lookup) {
            ownRemarks().outsideTables.push_back({.name = m_title, .path = qt(visible(content)), .line = m_line});
        } else if (!isBlank(content)) {
            ownRemarks().losses.emplace_back(strayLine, m_line);
        }
    }

    /// One without a colon does not end a section.
    void readHeading(std::string_view heading, Bytes line) {
        const std::size_t colon = heading.find(':');
        if (!heading.starts_with("##") || colon == std::string_view::npos) {
            static const RE2 meant(R"((?i)^#+\s*(intent|synonym|regex|lookup))");
            m_unseenLine = RE2::PartialMatch(heading, meant) ? m_line : m_unseenLine;
            return;
        }
        m_unseenLine = 0;
        const std::string kind = plainKey(heading.substr(0, colon).substr(heading.find_first_not_of('#')));
        const auto* list = std::ranges::find(listKeys, kind);
        m_title = trimmed(heading.substr(colon + 1));
        m_isInIntent = kind == "intent" && !m_title.empty();
        m_list.reset();
        if (m_isInIntent) {
            addHome(m_title, {}, m_sections.size());
            m_sections.push_back({.intent = m_title, .end = line.end});
        } else if (list != listKeys.end() && !m_title.empty()) {
            m_list = static_cast<EntityList::Kind>(list - listKeys.begin());
        } else {
            ownRemarks().faults.emplace_back(
                Tr::tr("a heading with a colon must name an intent, synonym, regex or lookup"), m_line);
        }
    }

    void readItem(std::string_view content, Bytes line) {
        constexpr std::string_view noBreak = "\u00A0"; // After the bullet, in a list that was copied from a page.
        const std::string_view text =
            withoutBlanks(content.substr(content.substr(1).starts_with(noBreak) ? 1 + noBreak.size() : 1));
        if (m_unseenLine > 0) {
            ownRemarks().losses.emplace_back(unseenHeading, std::exchange(m_unseenLine, 0));
        }
        if (const std::optional<EntityList::Kind> kind = m_list) {
            ownRemarks().addEntry(*kind, m_title, visible(text));
        } else if (!m_isInIntent || isBlank(text)) {
            ownRemarks().losses.emplace_back(m_isInIntent ? loss::textlessRow : strayLine, m_line);
        } else {
            const Item& item = m_items.emplace_back(Item{.line = line,
                                                         .bullet = bytesOf(content, m_shown).first,
                                                         .text = bytesOf(text, m_shown),
                                                         .number = m_line,
                                                         .section = m_sections.size() - 1});
            m_sections.back().end = line.end;
            m_sections.back().bullet = visible(Bytes{.first = line.first, .end = item.text.first}.in(m_shown));
        }
    }

    std::string m_source;
    std::string m_shown;
    std::vector<Section> m_sections;
    std::vector<Item> m_items;

    // Where the reading stands.
    std::int64_t m_line = 1;
    std::int64_t m_unseenLine = 0; ///< Of a miswritten heading that no item has followed yet.
    std::string m_title;
    bool m_isInIntent = false;
    std::optional<EntityList::Kind> m_list;
};

} // namespace

std::unique_ptr<Document> readMarkdown(LineReader& lines) {
    return std::make_unique<MarkdownDocument>(lines);
}

} // namespace gleaner::rasa
