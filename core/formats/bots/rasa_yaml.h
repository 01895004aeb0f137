#pragma once

#include "core/formats/bots/rasa_document.h"
#include "core/formats/bots/rasa_splices.h"

namespace gleaner::rasa {

class YamlDocument : public Document {
public:
    explicit YamlDocument(LineReader& lines);

    [[nodiscard]] const std::string& source() const override { return m_tree.source(); }
    [[nodiscard]] std::size_t size() const override { return m_items.size(); }
    [[nodiscard]] Example example(std::size_t index) const override;
    [[nodiscard]] std::string rewritten(const Changes& changes, Losses& losses) const override;

private:
    friend class YamlRewriter;

    /// How a block's examples are written.
    enum class Form : std::uint8_t {
        none,
        lines,  ///< After `|`.
        string, ///< The same lines in a scalar of another style.
        list,
        bracketedList,
    };

    struct Block {
        TreeValue node;
        TreeValue examples;
        Form form = Form::none;
        Meaning meaning{};
        bool isNegative = false;
        std::string metadata{}; ///< Without Gleaner's notes.
        std::size_t firstItem = 0;
        std::size_t endItem = 0;
    };

    struct Item {
        std::string_view text; ///< In the source for `Form::lines`, and in the scalar for `Form::string`.
        TreeValue node;        ///< In a list.
        std::int64_t line;
        std::size_t block;
    };

    /// As Rasa reads a part of this scalar: with its escapes decoded, if the file is all ASCII.
    [[nodiscard]] std::string decoded(std::string_view text, TreeValue scalar) const;
    void readBlock(TreeValue node);
    void readIntent(TreeValue node);
    [[nodiscard]] Form formOf(TreeValue examples) const;
    void forEachItem(TreeValue examples, const std::function<void(Item)>& visit);

    Tree m_tree;
    TreeValue m_nlu;
    Grammar m_grammar;
    bool m_isAscii;
    std::vector<Block> m_blocks;
    std::vector<Item> m_items;
};

} // namespace gleaner::rasa
