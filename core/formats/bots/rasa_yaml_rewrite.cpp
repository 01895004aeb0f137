#include "core/formats/bots/rasa_yaml.h"
#include "core/formats/bots/rasa_yaml_blocks.h"
#include "core/formats/outgoing.h"
#include "core/formats/yaml_events.h"
#include "core/formats/yaml_writer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner::rasa {
namespace {

/// None if a backslash in the text would swallow that of an escape.
std::optional<std::string> inAscii(std::string_view yaml) {
    std::string ascii;
    bool followsBackslash = false;
    for (std::size_t at = 0; at < yaml.size();) {
        const char32_t point = nextCodePoint(yaml, at);
        if (point < 0x80) {
            ascii += static_cast<char>(point);
        } else if (followsBackslash) {
            return std::nullopt;
        } else {
            ascii += QString::asprintf(point > 0xFFFF ? "\\U%08x" : "\\u%04x", static_cast<uint>(point)).toStdString();
        }
        followsBackslash = point == '\\' && !followsBackslash;
    }
    return ascii;
}

} // namespace

class YamlRewriter {
public:
    YamlRewriter(const YamlDocument& document, Losses& losses)
        : m_document(document), m_source(document.source()), m_losses(losses), m_splices(m_source) {}

    std::string rewrite(const Changes& changes) {
        for (const auto& [index, example] : changes.edited) {
            edit(index, example);
        }
        for (const Example& example : changes.added) {
            add(example);
        }
        for (const auto& [block, work] : m_work) {
            change(m_document.m_blocks[block], work);
        }
        addNewBlocks();
        return m_splices.result();
    }

private:
    using Block = YamlDocument::Block;
    using Form = YamlDocument::Form;
    using Item = YamlDocument::Item;

    /// On one block.
    struct Work {
        std::map<std::size_t, std::optional<std::string>> edited;
        std::vector<Entry> added;
    };

    [[nodiscard]] std::string markedOf(const Example& example) const {
        return example.marked.empty() ? markedText(example.record, m_document.m_grammar, m_losses) : example.marked;
    }

    static bool isList(const Block& block) { return block.form == Form::list || block.form == Form::bracketedList; }

    void edit(std::size_t index, const std::optional<Example>& example) {
        const std::size_t block = m_document.m_items[index].block;
        std::optional<std::string>& text = m_work[block].edited[index];
        if (!example) {
            return;
        }
        if (Entry entry{.marked = markedOf(*example)}; isList(m_document.m_blocks[block]) || entry.isPlain()) {
            text = std::move(entry.marked);
        } else {
            addBeside(m_document.m_blocks[block], std::move(entry));
        }
    }

    void add(const Example& example) {
        const Meaning& meaning = example.record.meaning;
        const std::optional<Document::Home> home = m_document.homeOf(meaning);
        Entry entry{.marked = markedOf(example), .metadata = splitMetadata(example.record.metadata, false).ofExample};
        // A new example's metadata is no reason to leave the plain form.
        const bool isInList = home && isList(m_document.m_blocks[home->block]);
        noteUnheld(
            example.record,
            {.domain = true, .metadata = isInList || !example.isNew || entry.metadata.empty(), .spanDetails = true},
            m_losses);
        entry.metadata = example.isNew && !isInList ? std::string() : entry.metadata;
        if (!home) {
            m_newBlocks[{meaning.intent, notesFor(example.record)}].push_back(std::move(entry));
        } else if (const Block& block = m_document.m_blocks[home->block];
                   block.examples.line() > 0 && (isInList || entry.isPlain())) {
            m_work[home->block].added.push_back(std::move(entry));
        } else {
            addBeside(block, std::move(entry));
        }
    }

    /// Rasa joins the blocks of one intent.
    void addBeside(const Block& block, Entry entry) {
        const TreeValue metadata = block.node["metadata"];
        const TreeValue name = block.node["intent"];
        m_newBlocks[{m_document.decoded(name.text(), name), metadata ? metadata.json() : std::string()}].push_back(
            std::move(entry));
    }

    [[nodiscard]] std::string notesFor(const Record& record) const {
        JsonObject notes;
        if (record.isNegative && !isFallbackName(record.meaning.intent)) {
            notes.truth(blockKey::negative, true);
        } else if (m_hasDomains && !record.isNegative && needsDomain(record.meaning)) {
            notes.text(blockKey::domain, record.meaning.domain);
        }
        return notes.jsonOrEmpty();
    }

    /// Where the line after a value's last word begins.
    [[nodiscard]] std::size_t lineAfter(TreeValue value) const {
        return nextLine(m_source, m_source.substr(0, value.endByte()).find_last_not_of(" \t\r\n") + 1);
    }

    [[nodiscard]] std::size_t columnOf(std::size_t at) const { return at - lineStart(m_source, at); }

    [[nodiscard]] std::size_t dashOf(TreeValue item) const {
        return std::min(item.firstByte(), m_source.substr(0, item.firstByte()).rfind('-'));
    }

    static std::string linesOf(std::span<const Entry> entries, std::size_t indent) {
        std::string lines;
        for (const Entry& entry : entries) {
            lines.append(indent, ' ').append("- ").append(entry.marked).append("\n");
        }
        return lines;
    }

    void change(const Block& block, const Work& work) {
        const Bytes value{.first = block.examples.firstByte(), .end = block.examples.endByte()};
        if (block.form == Form::list) {
            changeList(block, work);
        } else if (block.form == Form::bracketedList) {
            changeBracketedList(block, work);
        } else if (block.form == Form::string) {
            Splices inner(block.examples.text());
            changeLines(inner, block.examples.text(), work);
            inner.insertLines(block.examples.text().size(), linesOf(work.added, 0));
            m_splices.replace(bytesOf(stripped(value.in(m_source)), m_source), yamlQuoted(inner.result()));
        } else {
            if (block.form == Form::none) {
                m_splices.replace(value, value.first == value.end ? " |" : "|");
            }
            changeLines(m_splices, m_source, work);
            const std::size_t content = m_source.find_first_not_of(" \r\n", nextLine(m_source, value.first));
            const std::size_t indent = content < value.end ? columnOf(content) : columnOf(block.node.firstByte()) + 2;
            m_splices.insertLines(lineAfter(block.examples), linesOf(work.added, indent));
        }
    }

    void changeLines(Splices& splices, std::string_view text, const Work& work) const {
        for (const auto& [index, marked] : work.edited) {
            const Bytes old = bytesOf(m_document.m_items[index].text, text);
            splices.replace(marked ? old : Bytes{.first = lineStart(text, old.first), .end = nextLine(text, old.end)},
                            marked.value_or(std::string()));
        }
    }

    void changeText(TreeValue item, const std::string& marked) {
        const TreeValue text = item.isObject() ? item["text"] : item;
        const std::string_view old = stripped(Bytes{.first = text.firstByte(), .end = text.endByte()}.in(m_source));
        if (old.starts_with('|') && fitsBlockLine(marked) && !marked.starts_with('\t')) {
            m_splices.replace(bytesOf(stripped(old.substr(nextLine(old, 0))), m_source), marked);
        } else {
            m_splices.replace(bytesOf(old, m_source), yamlQuoted(marked));
        }
    }

    void changeList(const Block& block, const Work& work) {
        std::size_t left = block.examples.size() + work.added.size();
        for (const auto& [index, marked] : work.edited) {
            const TreeValue item = m_document.m_items[index].node;
            if (marked) {
                changeText(item, *marked);
            } else {
                m_splices.replace({.first = lineStart(m_source, dashOf(item)), .end = lineAfter(item)}, {});
                --left;
            }
        }
        std::string lines;
        const std::size_t dash = dashOf(block.examples.at(0));
        for (const Entry& entry : work.added) {
            appendListItem(lines, columnOf(dash), entry);
        }
        m_splices.insertLines(lineAfter(block.examples), std::move(lines));
        if (left == 0) {
            constexpr std::string_view key = "examples:";
            const std::size_t end = m_source.substr(0, dash).find_last_not_of(" \r\n") + 1;
            if (m_source.substr(0, end).ends_with(key)) {
                m_splices.replace({.first = end, .end = end}, " []");
            } else { // A comment follows the key.
                m_splices.insertLines(lineAfter(block.examples), std::string(columnOf(dash) + 2, ' ').append("[]\n"));
            }
        }
    }

    void changeBracketedList(const Block& block, const Work& work) {
        const auto itemOf = [](const Entry& entry) {
            std::string item = "{text: ";
            item.append(yamlQuoted(entry.marked)).append(entry.metadata.empty() ? "" : ", metadata: ");
            return item.append(entry.metadata).append("}");
        };
        std::vector<ListItem> items;
        std::size_t index = block.firstItem;
        for (const TreeValue node : block.examples) {
            ListItem& item = items.emplace_back(ListItem{.bytes = {.first = node.firstByte(), .end = node.endByte()}});
            const bool isExample =
                index < block.endItem && m_document.m_items[index].node.firstByte() == node.firstByte();
            const auto edited = isExample ? work.edited.find(index++) : work.edited.end();
            if (edited == work.edited.end()) {
                continue;
            }
            const std::optional<std::string>& marked = edited->second;
            item.isRemoved = !marked;
            if (marked) {
                item.replacement =
                    itemOf({.marked = *marked, .metadata = node["metadata"] ? yamlOf(node["metadata"]) : ""});
            }
        }
        std::ranges::transform(work.added, std::back_inserter(items.back().following), itemOf);
        m_splices.replace({.first = items.front().bytes.first, .end = items.back().bytes.end},
                          joinedItems(m_source, items, ", "));
    }

    /// After the last intent, and set apart as the first block is.
    void addNewBlocks() {
        const TreeValue nlu = m_document.m_nlu;
        if (m_newBlocks.empty() || nlu.line() == 0) {
            return;
        }
        const TreeValue last = m_document.m_blocks.empty() ? nlu.at(nlu.size() - 1) : m_document.m_blocks.back().node;
        const std::size_t dash = last ? dashOf(last) : 0;
        const bool isSpaced = last && m_source.substr(lineAfter(nlu.at(0)), 1).find_first_of("\r\n") == 0;
        std::string lines;
        for (const auto& [heading, entries] : m_newBlocks) {
            appendIntent(lines.append(isSpaced ? "\n" : ""), columnOf(dash), heading.first, heading.second, entries);
        }
        if (nlu.size() == 0) {
            m_splices.replace({.first = nlu.firstByte(), .end = nlu.endByte()}, {});
        }
        m_splices.insertLines(lineAfter(last ? last : nlu), std::move(lines));
    }

    const YamlDocument& m_document;
    std::string_view m_source;
    Losses& m_losses;
    Splices m_splices;
    bool m_hasDomains =
        std::ranges::any_of(m_document.m_blocks, [](const Block& block) { return !block.meaning.domain.empty(); });
    std::map<std::size_t, Work> m_work;
    std::map<std::pair<std::string, std::string>, std::vector<Entry>> m_newBlocks; ///< By name and metadata.
};

std::string YamlDocument::rewritten(const Changes& changes, Losses& losses) const {
    const std::string yaml = YamlRewriter(*this, losses).rewrite(changes);
    // With one other character in the file, Rasa would no longer decode the escapes that it has.
    const bool hasEscapes = m_isAscii && withUnicodeDecoded(source()) != source();
    return hasEscapes ? inAscii(yaml).value_or(yaml) : yaml;
}

} // namespace gleaner::rasa
