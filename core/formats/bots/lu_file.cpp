#include "core/formats/bots/lu_file.h"

#include "core/formats/bots/lu_entities.h"
#include "core/formats/bots/service_rules.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

namespace gleaner {
namespace {

constexpr Loss reference{"references",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln reference(s) to other files were not followed. Import those "
                                                   "files too, or their folder.")};
constexpr Loss answeredQuestion{
    "questions", QT_TRANSLATE_N_NOOP("Tr", "%Ln question(s) with an answer have no intent, and were left out.")};

bool isReference(std::string_view text) {
    static const RE2 link(R"re(\[[^\[]+\](?:\([^|]+\)|\[[^\[]+\]))re");
    return text.starts_with('[') && RE2::FullMatch(std::string(text), link);
}

class Reader {
public:
    explicit Reader(RowSink& sink) : m_sink(sink) {}

    void take(std::string_view text, std::int64_t line) {
        if (m_section == Section::answer || (m_section == Section::question && text.starts_with("```"))) {
            m_section = m_section == Section::answer && text.ends_with("```") ? Section::question : Section::answer;
        } else if (text.starts_with('>')) {
            takeComment(text);
        } else if (text.starts_with('#')) {
            takeHeading(text, line);
        } else if (text.starts_with('@') || text.starts_with('$')) {
            m_section = Section::entity;
            // A line that was copied from a page has no-break spaces.
            if (!m_entities.define(qt(text).replace(QChar::Nbsp, u' ').toStdString(), line)) {
                m_sink.refuse(Tr::tr("expected a definition such as “@ ml city”"), line);
            }
        } else if (text.find_first_of("-+*") == 0) {
            takeItem(trimmed(text.substr(1)), line);
        } else if (text.starts_with('[')) {
            m_sink.note(reference, line);
        } else if (m_section != Section::question) {
            m_sink.reject(Tr::tr("expected “# intent”, “- utterance”, “@ definition” or “> comment”"), line);
        }
    }

    /// Roles may be defined below the utterances that have them.
    void finish(std::int64_t lastLine) {
        if (m_section == Section::answer) {
            m_sink.refuse(Tr::tr("an answer that starts with ``` is never closed"), lastLine);
        }
        std::set<std::string_view> used{"None"};
        for (const Utterance& utterance : m_utterances) {
            Parsed<std::optional<Row>> parsed = parseLuUtterance(utterance.marked, m_entities.roles());
            if (!parsed) {
                m_sink.reject(parsed.error(), utterance.line);
            } else if (std::optional<Row>& row = *parsed) {
                Record record{std::move(*row)};
                record.meaning.intent = m_intents[utterance.intent].name;
                used.insert(m_intents[utterance.intent].name);
                m_sink.accept(record, utterance.line);
            } else {
                m_sink.note(loss::pattern, utterance.line);
            }
        }
        for (const auto& [name, line] : m_intents) {
            m_sink.note(loss::unusedIntent, line, used.insert(name).second ? 1 : 0);
        }
        m_entities.keepIn(m_sink);
    }

private:
    enum class Section : std::uint8_t { none, intent, entity, question, answer };

    struct Intent {
        std::string name;
        std::int64_t line;
    };
    struct Utterance {
        std::string marked;
        std::size_t intent;
        std::int64_t line;
    };

    void takeComment(std::string_view text) {
        static const RE2 setting(R"re(>\s*!#\s*@enable(Sections|MergeIntents)\s*=\s*(true|false))re");
        std::string name;
        std::string value;
        if (RE2::FullMatch(std::string(text), setting, &name, &value)) {
            (name == "Sections" ? m_nests : m_merges) = value == "true";
        }
    }

    void takeHeading(std::string_view text, std::int64_t line) {
        const std::size_t depth = std::min(text.size(), text.find_first_not_of('#'));
        std::string name(trimmed(text.substr(depth)));
        if (name.empty()) {
            m_sink.refuse(Tr::tr("expected the name of an intent after “#”"), line);
        }
        m_section = name.starts_with('?') ? Section::question : Section::intent;
        if (m_section == Section::question) {
            m_sink.note(answeredQuestion, line);
            return;
        }
        if (depth == 1) {
            m_parent = name;
        } else if (m_nests && !m_parent.empty()) {
            name = m_merges ? m_parent : m_parent + '.' + name;
        }
        m_intents.push_back({.name = std::move(name), .line = line});
    }

    void takeItem(std::string_view item, std::int64_t line) {
        if (m_section == Section::none) {
            m_sink.reject(Tr::tr("the utterance has no “# intent” above it"), line);
        } else if (m_section == Section::entity && !m_entities.takes(item)) {
            m_sink.reject(Tr::tr("the item stands below a definition that has no list; repeat its “# intent” above it"),
                          line);
        } else if (m_section == Section::entity) {
            m_entities.addItem(item);
        } else if (m_section == Section::intent && isReference(item)) {
            m_sink.note(reference, line);
        } else if (m_section == Section::intent && !item.empty()) {
            m_utterances.push_back({.marked = std::string(item), .intent = m_intents.size() - 1, .line = line});
        }
    }

    RowSink& m_sink;
    Section m_section = Section::none;
    bool m_nests = false;
    bool m_merges = true;
    std::string m_parent;
    std::vector<Intent> m_intents;
    std::vector<Utterance> m_utterances;
    LuEntities m_entities;
};

} // namespace

bool isLuFile(Input& input) {
    static const RE2 header(R"re((?m)^> !# @app\.)re", RE2::Latin1);
    constexpr std::size_t headerBytes = 1000;
    return !input.isBundle() &&
           (input.extension() == u"lu" || RE2::PartialMatch(std::string(input.head().substr(0, headerBytes)), header));
}

void readLuFile(LineReader& lines, RowSink& sink) {
    Reader reader(sink);
    std::size_t bytes = 0;
    for (auto line = lines.peek(); line; lines.advance(), line = lines.peek()) {
        lines.requireDocumentSize(bytes += line->text.size());
        lines.requireText(line->text); // Skipping a heading would give its utterances to the intent above.
        if (!isBlank(line->text)) {
            reader.take(trimmed(line->text), lines.number());
        }
    }
    reader.finish(lines.number() - 1);
}

} // namespace gleaner
