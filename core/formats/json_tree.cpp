#include "core/formats/json_tree.h"

#include "core/formats/input_limits.h"
#include "core/formats/row_sink.h"
#include "core/task/tr.h"

#include <rapidjson/reader.h>

#include <algorithm>

namespace gleaner {
namespace {

using Type = JsonField::Type;

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view betweenRecords = " \t\r\n,[]";

/// Parses the first value of a text into a tree. It is RapidJSON's stream and its handler, so it knows each token's
/// place.
class ValueParser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueParser> {
public:
    struct Fault {
        std::size_t at;
        JsonFault kind;
    };

    ValueParser(Tree& tree, std::string_view text, std::size_t from, std::int64_t line)
        : m_tree(tree), m_text(text), m_at(from), m_tokenEnd(from), m_line(line), m_outerDepth(tree.depth()) {}

    /// After a fault, the tree holds what came before it.
    std::optional<Fault> parse() {
        constexpr unsigned flags =
            unsigned{rapidjson::kParseStopWhenDoneFlag} | unsigned{rapidjson::kParseNumbersAsStringsFlag} |
            unsigned{rapidjson::kParseNanAndInfFlag} | unsigned{rapidjson::kParseTrailingCommasFlag};
        thread_local rapidjson::Reader reader;
        const rapidjson::ParseResult result = reader.Parse<flags>(*this, *this);
        while (m_tree.depth() > m_outerDepth) {
            m_tree.close(m_at);
        }
        return result.IsError() ? std::optional(Fault{.at = m_at, .kind = kindOf(result.Code())}) : std::nullopt;
    }

    // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
    using Ch = char;
    [[nodiscard]] char Peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    char Take() { return m_at < m_text.size() ? m_text[m_at++] : '\0'; }
    [[nodiscard]] std::size_t Tell() const { return m_at; }
    char* PutBegin() { return nullptr; }
    void Put(char /*byte*/) {}
    std::size_t PutEnd(char* /*begin*/) { return 0; }

    bool Null() { return addWord(Type::null); }
    bool Bool(bool /*value*/) { return addWord(Type::boolean); }
    bool RawNumber(const char* /*digits*/, rapidjson::SizeType /*size*/, bool /*copy*/) {
        const char last = m_text[m_at - 1];
        return addWord(last >= '0' && last <= '9' ? Type::number
                                                  : Type::null); // Python writes NaN for a missing value.
    }
    bool String(const char* bytes, rapidjson::SizeType size, bool /*copy*/) {
        const Tree::Extent extent = token();
        const std::string_view text(bytes, size);
        m_tree.add(Type::string, text, m_text.substr(extent.first, extent.end - extent.first), extent);
        // RapidJSON lets the second half of a surrogate pair through on its own.
        m_hasHalfPair = size + 2 != extent.end - extent.first && !QByteArrayView(text).isValidUtf8();
        return !m_hasHalfPair;
    }
    bool StartObject() { return open(Type::object); }
    bool StartArray() { return open(Type::array); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

private:
    /// The one that has just been read.
    Tree::Extent token() {
        const std::size_t first = std::min(m_at, m_text.find_first_not_of(" \t\r\n,:", m_tokenEnd));
        m_line += std::ranges::count(m_text.substr(m_tokenEnd, first - m_tokenEnd), '\n');
        m_tokenEnd = m_at;
        return {.first = first, .end = m_at, .line = m_line};
    }

    bool addWord(Type type) {
        const Tree::Extent extent = token();
        const std::string_view word = m_text.substr(extent.first, extent.end - extent.first);
        m_tree.add(type, word, word, extent);
        return true;
    }

    bool open(Type type) {
        m_tree.open(type, token());
        return m_tree.depth() - m_outerDepth <= std::size_t{limits::jsonDepth};
    }

    bool close() {
        m_tree.close(token().end);
        return true;
    }

    [[nodiscard]] JsonFault kindOf(rapidjson::ParseErrorCode code) const {
        if (code == rapidjson::kParseErrorTermination) {
            return m_hasHalfPair ? JsonFault::escape : JsonFault::depth;
        }
        if (m_at == m_text.size()) {
            return JsonFault::cutShort;
        }
        switch (code) {
        case rapidjson::kParseErrorStringMissQuotationMark:
        case rapidjson::kParseErrorStringEscapeInvalid:
        case rapidjson::kParseErrorStringInvalidEncoding:
            return static_cast<unsigned char>(Peek()) < ' ' ? JsonFault::controlCharacter : JsonFault::escape;
        case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
        case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
            return JsonFault::escape;
        case rapidjson::kParseErrorValueInvalid:
        case rapidjson::kParseErrorNumberTooBig:
        case rapidjson::kParseErrorNumberMissFraction:
        case rapidjson::kParseErrorNumberMissExponent:
            return JsonFault::spelling;
        default:
            return JsonFault::punctuation;
        }
    }

    Tree& m_tree;
    std::string_view m_text;
    std::size_t m_at;
    std::size_t m_tokenEnd;
    std::int64_t m_line;
    std::size_t m_outerDepth;
    bool m_hasHalfPair = false;
};

std::size_t linesIn(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

/// What is wrong, and so many bytes in.
using Problem = std::pair<QString, std::size_t>;

std::optional<Problem> parseWhole(Tree& tree, std::string_view text, std::int64_t line) {
    ValueParser parser(tree, text, 0, line);
    if (const auto fault = parser.parse()) {
        return Problem(describe(fault->kind), std::min(fault->at, text.find_last_not_of(spaces) + 1));
    }
    if (const std::size_t more = text.find_first_not_of(spaces, parser.Tell()); more != std::string_view::npos) {
        return Problem(describe(JsonFault::trailing), more);
    }
    return std::nullopt;
}

class RecordStream {
public:
    using Reject = std::function<void(const QString&, std::int64_t)>;

    RecordStream(LineReader& lines, const Reject& reject) : m_lines(lines), m_reject(reject) {}

    void visitAll(const std::function<void(TreeValue)>& visit) {
        while (findRecord()) {
            if (!readRecord()) {
                continue;
            }
            if (const TreeValue record = m_tree.root(); record.isObject()) {
                visit(record);
            } else {
                m_reject(Tr::tr("expected a JSON object, in { }"), record.line());
            }
        }
        if (m_isInList) {
            m_lines.refuse(describe(JsonFault::cutShort));
        }
    }

private:
    bool findRecord() {
        for (std::string_view text = m_lines.ahead(1); !text.empty(); text = m_lines.ahead(1)) {
            const std::size_t blank = std::min(text.size(), text.find_first_not_of(" \t\r\n,"));
            if (blank == 0 && text.front() != (m_isInList ? ']' : '[')) {
                return true;
            }
            m_isInList = blank == 0 ? !m_isInList : m_isInList;
            m_lines.consume(std::max<std::size_t>(blank, 1));
        }
        return false;
    }

    bool readRecord() {
        for (std::size_t wanted = 1U << 16U;; wanted *= 4) {
            const std::string_view text = m_lines.ahead(std::min(wanted, limits::documentBytes + 1));
            m_tree.clear();
            ValueParser parser(m_tree, text, 0, m_lines.number());
            const auto fault = parser.parse();
            if (parser.Tell() == text.size() && text.size() >= std::min(wanted, limits::documentBytes + 1)) {
                m_lines.requireDocumentSize(text.size());
                wanted = std::max(wanted, text.size());
                continue;
            }
            const std::string_view record = text.substr(0, parser.Tell());
            const QString badBytes =
                faultInBytes(text.substr(0, fault ? text.find('\n', record.size()) : record.size()));
            if (fault || !badBytes.isEmpty()) {
                passOver(text, record, badBytes.isEmpty() && fault ? describe(fault->kind) : badBytes);
                return false;
            }
            m_isOnSingleLines = record.find('\n') == std::string_view::npos;
            m_tree.setSource(std::string(record));
            m_lines.consume(record.size());
            return true;
        }
    }

    void passOver(std::string_view text, std::string_view record, const QString& cause) {
        const std::size_t lineEnd = std::min(text.size(), text.find('\n'));
        const bool isAmongLines = m_isOnSingleLines || text.substr(lineEnd).starts_with("\n{");
        if (m_isInList || !isAmongLines) {
            m_lines.requireText(record);
            m_lines.refuse(cause, linesIn(record.substr(0, text.find_last_not_of(spaces) + 1)));
        }
        m_reject(cause, m_lines.number());
        if (m_lines.peek()) {
            m_lines.advance();
        }
    }

    LineReader& m_lines;
    const Reject& m_reject;
    Tree m_tree;
    bool m_isInList = false;
    bool m_isOnSingleLines = false;
};

} // namespace

Tree readJsonDocument(LineReader& lines) {
    const std::int64_t first = lines.number();
    std::string text = lines.rest();
    Tree tree;
    if (const auto problem = parseWhole(tree, text, first)) {
        lines.refuse(problem->first, linesIn(std::string_view(text).substr(0, problem->second)));
    }
    tree.setSource(std::move(text));
    return tree;
}

Parsed<Tree> parseJsonTree(std::string_view json) {
    Tree tree;
    if (const auto problem = parseWhole(tree, json, 1)) {
        return tl::make_unexpected(problem->first);
    }
    tree.setSource(std::string(json));
    return tree;
}

void forEachJsonRecord(LineReader& lines, RowSink& sink, const std::function<void(TreeValue)>& visit) {
    forEachJsonRecord(lines, std::bind_front(&RowSink::reject, &sink), visit);
}

void forEachJsonRecord(LineReader& lines, const RecordStream::Reject& reject,
                       const std::function<void(TreeValue)>& visit) {
    RecordStream(lines, reject).visitAll(visit);
}

Tree firstJsonRecords(std::string_view head) {
    constexpr std::size_t mostRecords = 1000;
    Tree tree;
    tree.open(Type::array, {});
    std::size_t at = head.find_first_not_of(betweenRecords);
    for (std::size_t count = 0; count < mostRecords && at < head.size() && head[at] == '{'; ++count) {
        ValueParser parser(tree, head, at, 1);
        at = head.find_first_not_of(betweenRecords, parser.parse() ? head.find("\n{", at) : parser.Tell());
    }
    tree.close(head.size());
    tree.setSource(std::string(head));
    return tree;
}

} // namespace gleaner
