#include "core/formats/bots/rasa_yaml.h"

#include "core/formats/bots/rasa_yaml_blocks.h"
#include "core/formats/yaml_events.h"
#include "core/formats/yaml_tree.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner::rasa {
namespace {

constexpr Loss otherPart{
    "without_examples", QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) hold stories, responses or settings, and no examples.")};

/// Such as a second `examples`, where a dash is missing before `intent`.
TreeValue strayMember(TreeValue node, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        bool isTaken = false;
        for (const TreeValue member : node) {
            if (member.key() == key && std::exchange(isTaken, true)) {
                return member;
            }
        }
    }
    return {};
}

} // namespace

YamlDocument::YamlDocument(LineReader& lines)
    : m_tree(readYamlDocument(lines)),
      m_grammar(m_tree.root()["version"].text().starts_with('2') ? Grammar::rasa2 : Grammar::rasa3),
      m_isAscii(isAscii(m_tree.source())) {
    const TreeValue root = m_tree.root();
    std::vector<TreeValue> lists;
    std::ranges::copy_if(root, std::back_inserter(lists), [](TreeValue member) { return member.key() == "nlu"; });
    if (root.isList()) {
        lists.push_back(root);
    }
    if (lists.empty()) {
        if (root.firstOf({"openapi", "swagger"})) {
            lines.refuse(
                Tr::tr("this describes an API, and has no utterances; add its intents to a crowd job instead"));
        }
        if (!root.firstOf({"stories", "rules", "responses", "intents", "pipeline", "policies", "flows"})) {
            lines.refuse(Tr::tr("there is no key “nlu”, so this is not Rasa's training data"));
        }
        ownRemarks().losses.emplace_back(otherPart, 1);
    }
    for (const TreeValue list : lists) {
        m_nlu = list;
        if (list && !list.isList()) {
            ownRemarks().faults.emplace_back(Tr::tr("“%1” is not a list").arg(qt(list.key())), list.line());
        }
        for (const TreeValue node : list.isList() ? list : TreeValue()) {
            readBlock(node);
        }
    }
}

std::string YamlDocument::decoded(std::string_view text, TreeValue scalar) const {
    const bool isOpen = m_isAscii && text.find('\\') != std::string_view::npos && source()[scalar.firstByte()] != '"';
    return isOpen ? withUnicodeDecoded(text) : std::string(text);
}

Example YamlDocument::example(std::size_t index) const {
    const Item& item = m_items[index];
    const Block& block = m_blocks[item.block];
    const TreeValue scalar = item.node.isObject() ? item.node["text"] : item.node;
    Example example{.marked = decoded(item.text, scalar ? scalar : block.examples), .line = item.line};
    Record& record = example.record;
    record.meaning = block.meaning;
    record.isNegative = block.isNegative;
    record.metadata = rowMetadata(item.node["metadata"], block.metadata);
    example.fault = readMarks(example.marked, m_grammar, record);
    return example;
}

void YamlDocument::readBlock(TreeValue node) {
    const auto* list = std::ranges::find_if(listKeys, [&](std::string_view key) { return node[key].line() > 0; });
    const bool isIntent = node["intent"].line() > 0;
    const std::string_view name = isIntent || list == listKeys.end() ? node["intent"].text() : node[*list].text();
    const auto fault = [&](const QString& cause, TreeValue at) { ownRemarks().faults.emplace_back(cause, at.line()); };
    if (!node) {
        return;
    }
    if (node.firstOf({"story", "rule"}) && !isIntent) { // Rasa passes over one that strays here.
        ownRemarks().losses.emplace_back(strayLine, node.line());
    } else if (const TreeValue stray = strayMember(node, {"intent", "examples"}); stray.line() > 0) {
        fault(Tr::tr("the block has “%1” twice; a dash may be missing").arg(qt(stray.key())), stray);
    } else if (isBlank(name)) {
        fault(Tr::tr("a block must name an intent, synonym, regex or lookup"), node);
    } else if (node["examples"].isObject() ||
               (node["examples"].line() == 0 && node.size() > (node["metadata"] ? 2 : 1))) {
        fault(Tr::tr("“%1” needs “examples”, as lines or as a list").arg(qt(name)), node);
    } else if (isIntent) {
        readIntent(node);
    } else {
        const auto kind = static_cast<EntityList::Kind>(list - listKeys.begin());
        forEachItem(node["examples"], [&](const Item& item) { ownRemarks().addEntry(kind, name, item.text); });
    }
}

void YamlDocument::readIntent(TreeValue node) {
    const TreeValue metadata = node["metadata"];
    const auto nameIn = [&](TreeValue scalar) { return decoded(scalar.text(), scalar); };
    const std::string name(trimmed(nameIn(node["intent"])));
    // The note is stale if the intent was renamed in Rasa.
    const std::string noted = nameIn(metadata[blockKey::intent]);
    const std::string_view intent = !noted.empty() && name.find(noted) != std::string_view::npos ? noted : name;
    JsonObject own;
    metadata.addTo(own, {blockKey::domain, blockKey::intent, blockKey::negative});
    Block block{.node = node,
                .examples = node["examples"],
                .form = formOf(node["examples"]),
                .meaning = {.domain = nameIn(metadata[blockKey::domain]), .intent = std::string(intent)},
                .isNegative = metadata[blockKey::negative].isTrue(),
                .metadata = metadata && !metadata.isObject() ? metadata.json() : own.jsonOrEmpty(),
                .firstItem = m_items.size()};
    forEachItem(block.examples, [&](Item item) {
        item.block = m_blocks.size();
        if (isBlank(item.text)) {
            ownRemarks().losses.emplace_back(loss::textlessRow, item.line);
        } else {
            m_items.push_back(item);
        }
    });
    block.endItem = m_items.size();
    addHome(name, block.meaning.domain, m_blocks.size());
    addHome(intent, block.meaning.domain, m_blocks.size());
    m_blocks.push_back(std::move(block));
}

YamlDocument::Form YamlDocument::formOf(TreeValue examples) const {
    const char first = source()[examples.firstByte()];
    if (examples.isString() && first == '|') {
        return Form::lines;
    }
    if (examples.size() > 0) {
        return first == '[' ? Form::bracketedList : Form::list;
    }
    return examples.text().empty() ? Form::none : Form::string;
}

void YamlDocument::forEachItem(TreeValue examples, const std::function<void(Item)>& visit) {
    for (const TreeValue node : examples) {
        const TreeValue text = node.isObject() ? node["text"] : node;
        if (text.line() == 0 || text.size() > 0 || strayMember(node, {"text"})) {
            ownRemarks().faults.emplace_back(
                Tr::tr("an example in a list needs one “text”; a “|” may be missing after “examples:”"), node.line());
        } else {
            visit({.text = stripped(text.text()), .node = node, .line = node.line(), .block = 0});
        }
    }
    const bool isInSource = formOf(examples) == Form::lines;
    const std::string_view text =
        isInSource ? std::string_view(source()).substr(0, examples.endByte()) : examples.text();
    std::int64_t number = examples.line();
    for (std::size_t at = isInSource ? nextLine(text, examples.firstByte()) : 0; at < text.size();) {
        const Bytes bytes{.first = at, .end = nextLine(text, at)};
        const std::string_view line = stripped(bytes.in(text));
        at = bytes.end;
        number += isInSource ? 1 : 0;
        if (line.starts_with('-')) {
            visit({.text = stripped(line.substr(1)), .node = {}, .line = number, .block = 0});
        } else if (!isBlank(line) && !line.starts_with('#')) {
            ownRemarks().losses.emplace_back(strayLine, number);
        }
    }
}

std::unique_ptr<Document> readYaml(LineReader& lines) {
    return std::make_unique<YamlDocument>(lines);
}

} // namespace gleaner::rasa
