#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/labelled/conll_lines.h"
#include "core/formats/labelled/tagged_lines.h"
#include "core/formats/labelled/token_table.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/labelled/tool_rows.h"
#include "core/formats/output_file.h"
#include "core/formats/row_check.h"
#include "core/model/schema.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

using conll::Cells;

constexpr Loss otherColumns{
    "other_columns",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) had further columns, such as parts of speech, which were left out.")};
constexpr Loss unalignedText{
    "unaligned_texts",
    QT_TRANSLATE_N_NOOP("Tr", "The tokens of %Ln row(s) differ from the text in their comment. The tokens "
                              "are the text, and the comment is metadata.")};
constexpr Loss staleSpans{"stale_spans",
                          QT_TRANSLATE_N_NOOP("Tr", "The tags of %Ln row(s) differ from the spans in their comment. "
                                                    "The tags were taken.")};

/// The lines between two blank ones.
class Sentence {
public:
    Sentence(const conll::Layout& layout, RowSink& sink) : m_layout(layout), m_sink(sink), m_tags(layout.tags.size()) {}

    void read(std::span<const std::string> lines, std::int64_t firstLine) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            QString fault = faultInBytes(lines[index]);
            if (fault.isEmpty()) {
                fault = take(lines[index], index + 1 == lines.size());
            }
            if (!fault.isEmpty()) {
                m_sink.reject(fault, firstLine + static_cast<std::int64_t>(index));
                return;
            }
        }
        if (!m_tokens.empty() || m_text) {
            finish(firstLine);
        }
    }

private:
    QString take(std::string_view line, bool isLast) {
        if (const auto comment = m_tokens.empty() ? conll::commentIn(line) : std::nullopt) {
            return takeComment(*comment);
        }
        const Cells cells = conll::cellsOf(line);
        if (!m_text && (conll::isDocumentStart(line) || (m_tokens.empty() && conll::isHeader(cells)))) {
            return {};
        }
        if (cells.size() == m_layout.columns) {
            const bool isCutOff =
                m_layout.countsFromOne && m_tokens.empty() && wholeNumberIn(cells.front()) > 1 && !m_text;
            return isCutOff ? Tr::tr("a blank line stands inside the sentence") : takeToken(cells);
        }
        if (cells.size() == 1 && cells.front() == "O") { // The token was a space.
            return {};
        }
        if (cells.size() == 1 && isLast && !m_tokens.empty() && !isTag(cells.front())) {
            addIntent(m_record, cells.front());
            return {};
        }
        return Tr::tr("the line has %n column(s), and the others have %1", nullptr, static_cast<int>(cells.size()))
            .arg(m_layout.columns);
    }

    QString takeComment(const conll::Comment& comment) {
        const auto& [key, value] = comment;
        const bool isExactText = key == "text_json";
        if (isExactText || (key == "meta" && value.starts_with('{'))) {
            const Parsed<Tree> tree = parseJsonTree(value);
            if (!tree) {
                return Tr::tr("in “%1”: %2").arg(qt(key), tree.error());
            }
            m_keys.addMembers(tree->root());
            m_text = isExactText ? tree->root().string() : m_text;
        } else if (isAmong(key, {"text"})) {
            m_text = value;
        } else if (isAmong(key, {"intent"})) {
            addIntent(m_record, value);
        } else if (key == "spans") {
            m_exactSpans = value;
        } else if (!isAmong(key, {"slots"}) && !value.empty()) { // xSID repeats the tags there.
            m_keys.addText(key.empty() ? "comment" : key, value);
        }
        return {};
    }

    QString takeToken(const Cells& cells) {
        const bool isRange =
            m_layout.isNumbered && cells.size() > 4 && cells.front().find('-') != std::string_view::npos;
        if (isRange || cells[m_layout.token].empty()) {
            return {};
        }
        m_tokens.push_back({.text = cells[m_layout.token]});
        std::size_t layer = 0;
        for (std::size_t column = m_layout.isNumbered ? 1 : 0; column < cells.size(); ++column) {
            const std::string_view cell = cells[column];
            const bool isFiller = conll::isFiller(cell);
            if (layer < m_tags.size() && column == m_layout.tags[layer]) {
                if (m_layout.hasPrefixes && !isTag(cell) && !isFiller && cell.size() > 1) {
                    return Tr::tr("“%1” is no tag such as O, B-city or I-city").arg(qt(cell).left(50));
                }
                m_tags[layer++].push_back(cell);
            } else if (column == m_layout.intent) {
                m_intentCell = isFiller ? m_intentCell : cell;
            } else {
                m_hasOtherColumns = m_hasOtherColumns || (column != m_layout.token && !isFiller);
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<Span> taggedSpans() const {
        std::vector<Span> spans;
        for (const Cells& tags : m_tags) {
            addTaggedSpans(m_tokens, tags, spans);
        }
        return spans;
    }

    /// The comment has what tags cannot say, but whoever edits the file changes the tags.
    bool takeExactSpans() {
        Row exact{.text = m_record.text};
        if (m_exactSpans != "null") {
            Parsed<std::vector<Span>> spans = parseSpans(m_exactSpans);
            if (!spans) {
                return false;
            }
            exact.meaning.slots = std::move(*spans);
        }
        if (m_tags.size() != 1 || !tidyAndCheck(exact.text, exact.meaning).isEmpty() ||
            !std::ranges::equal(tokensOf(exact), m_tags.front(), {}, tagOf)) {
            return false;
        }
        m_record.meaning.slots = std::move(exact.meaning.slots);
        return true;
    }

    void finish(std::int64_t line) {
        Meaning none;
        if (const QString fault = m_text ? tidyAndCheck(*m_text, none) : QString(); !fault.isEmpty()) {
            m_sink.reject(fault, line);
            return;
        }
        if (m_text && (align(m_tokens, *m_text) || taggedSpans().empty())) {
            m_record.text = *m_text;
        } else {
            m_record.text = layOut(m_tokens);
            if (m_text) {
                m_keys.addText("text", *m_text);
                m_sink.note(unalignedText, line);
            }
        }
        if (!m_tags.empty() && !m_tokens.empty()) {
            m_record.meaning.slots = taggedSpans();
        }
        if (!m_exactSpans.empty() && !takeExactSpans()) {
            m_sink.note(staleSpans, line);
        }
        if (m_record.meaning.intent.empty()) {
            addIntent(m_record, m_intentCell);
        }
        m_sink.note(otherColumns, line, m_hasOtherColumns ? 1 : 0);
        m_keys.giveTo(m_record);
        m_sink.accept(m_record, line);
    }

    const conll::Layout& m_layout;
    RowSink& m_sink;
    Record m_record;
    OtherKeys m_keys;
    std::optional<std::string> m_text;
    std::string_view m_exactSpans;
    std::string_view m_intentCell;
    std::vector<TextToken> m_tokens;
    std::vector<Cells> m_tags; ///< Of each column that has them.
    bool m_hasOtherColumns = false;
};

Fit fit(Input& input) {
    if (input.isBundle() || input.firstRecords().size() > 0) {
        return Fit::no;
    }
    if (hasTaggedLines(input.head()) || conll::layoutOf(input.head()).isUnmistakable ||
        (input.options().columns.empty() && conll::findTokenTable(input.lines()))) {
        return Fit::certain;
    }
    return conllFormat.hasExtension(input.extension()) ? Fit::likely : Fit::no;
}

void read(Input& input, RowSink& sink) {
    LineReader& lines = input.lines();
    if (hasTaggedLines(input.head())) {
        readTaggedLines(lines, sink);
        return;
    }
    if (const auto table = conll::findTokenTable(lines)) {
        const conll::Layout pairs{.columns = 2, .tags = {1}};
        const bool hasOthers = table->columns > (table->sentence ? 3U : 2U);
        conll::readTokenTable(lines, *table, [&](const std::vector<std::string>& block, std::int64_t line) {
            sink.note(otherColumns, line, hasOthers && !block.empty() ? 1 : 0);
            Sentence(pairs, sink).read(block, line);
        });
        return;
    }
    const conll::Layout layout = conll::layoutOf(input.head());
    std::vector<std::string> block;
    for (bool hasEnded = false; !hasEnded;) {
        const std::optional<LineReader::Line> line = lines.peek();
        hasEnded = !line;
        if (line && !conll::stripped(line->text).empty()) {
            block.emplace_back(line->text);
        } else if (!block.empty()) {
            Sentence(layout, sink).read(block, lines.number() - std::ssize(block));
            block.clear();
        }
        lines.advance(hasEnded ? 0 : 1);
    }
}

bool tagsSayAll(const Row& row, std::span<const TextToken> tokens, std::span<const std::string> tags) {
    std::vector<Span> spans;
    addTaggedSpans(tokens, Cells(tags.begin(), tags.end()), spans);
    return spans == row.meaning.slots;
}

std::string sentenceOf(const Row& row, Losses& losses) {
    const std::vector<TextToken> tokens = tokensOf(row);
    std::vector<std::string> tags(tokens.size());
    std::ranges::transform(tokens, tags.begin(), tagOf);
    noteSplitTokens(tokens, losses);

    std::string lines;
    const auto comment = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) {
            lines.append("# ").append(key).append(" = ").append(value).append("\n");
        }
    };
    const bool fitsLine = conll::stripped(row.text) == row.text &&
                          std::ranges::none_of(row.text, [](unsigned char byte) { return byte < ' '; });
    comment("text", fitsLine ? row.text : joined(tokens));
    comment("text_json", fitsLine ? std::string() : jsonString(row.text));
    comment("intent", row.meaning.intent);
    comment("domain", row.meaning.domain != defaultDomain ? row.meaning.domain : std::string());
    comment("meta", row.metadata);
    if (!tagsSayAll(row, tokens, tags)) {
        comment("spans", row.meaning.slots ? jsonOf(row.meaning.spans()) : "null");
    }
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        lines.append(tokens[index].text).append("\t").append(tags[index]).append("\n");
    }
    return lines;
}

void write(const Outgoing& outgoing, const QString& path, Losses& losses) {
    OutputFile file(path);
    outgoing.rows([&](const Row& row) { file.writeLine(sentenceOf(row, losses)); });
    file.commit();
}

} // namespace

const Format conllFormat{.name = "conll",
                         .title = "CoNLL",
                         .extensions = "conll conllu bio iob iob2 bioes bilou",
                         .kind = Format::Kind::labelled,
                         .fit = fit,
                         .read = read,
                         .write = write};

} // namespace gleaner
