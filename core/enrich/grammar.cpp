#include "core/enrich/grammar.h"

#include "core/formats/input_limits.h"
#include "core/formats/line_reader.h"
#include "core/formats/row_check.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

// NOLINTBEGIN(misc-no-recursion): never deeper than `mostDepth`
namespace gleaner {
namespace {

QString aboutDepth() {
    return Tr::tr("brackets and rules are nested more than %1 deep").arg(Grammar::mostDepth);
}

void append(QStringView words, Row& row) {
    row.text += (words.startsWith(u' ') && (row.text.empty() || row.text.back() == ' ') ? words.sliced(1) : words)
                    .toString()
                    .toStdString();
}

/// Over what was added from that byte on, without its outer spaces.
void addSpan(Row& row, std::size_t from, const std::string& slot) {
    const std::string_view text = row.text;
    if (const std::string_view value = trimmed(text.substr(from)); !value.empty() && row.meaning.slots) {
        const std::int32_t start = countCodePoints(text.substr(0, value.data() - text.data()));
        row.meaning.slots->push_back(
            {.start = Offset{start}, .end = Offset{start + countCodePoints(value)}, .label = slot});
    }
}

} // namespace

class Grammar::Parser {
public:
    explicit Parser(Grammar& grammar) : m_grammar(grammar) {}

    void take(const QString& line) {
        static const QRegularExpression definition(QStringLiteral(R"(^<([^<>]*)>\s*=)"));
        ++m_line;
        m_rest = line;
        if (line.isEmpty() || line.startsWith(u'#')) {
            return;
        }
        if (line.startsWith(u'[')) {
            beginIntent(line);
        } else if (const QRegularExpressionMatch match = definition.match(line); match.hasMatch()) {
            m_rest = m_rest.sliced(match.capturedEnd());
            define(match.captured(1).trimmed());
        } else if (m_grammar.m_intents.empty()) {
            refuse(Tr::tr("a template needs a line such as [domain/intent] above it"));
        } else {
            const std::size_t pattern = add({.choices = choices(0), .line = m_line});
            m_grammar.m_intents.back().templates.push_back(pattern);
        }
    }

    void finish() const {
        requireTemplates();
        if (m_grammar.m_intents.empty()) {
            refuse(Tr::tr("the grammar has no line such as [domain/intent]"));
        }
        for (const auto& [pattern, line] : m_needed) {
            if (m_grammar.m_patterns[pattern].choices.empty()) {
                m_grammar.refuse(line, Tr::tr("there is no rule <%1>").arg(m_grammar.m_patterns[pattern].rule));
            }
        }
    }

private:
    [[noreturn]] void refuse(const QString& cause) const { m_grammar.refuse(m_line, cause); }

    void requireTemplates() const {
        if (!m_grammar.m_intents.empty() && m_grammar.m_intents.back().templates.empty()) {
            m_grammar.refuse(m_intentLine, Tr::tr("the intent has no templates"));
        }
    }

    [[nodiscard]] std::string checkedName(const QString& typed) const {
        std::string name = typed.toStdString();
        if (const QString fault = tidyAndCheckName(name); !fault.isEmpty() || name.empty()) {
            refuse(fault.isEmpty() ? Tr::tr("a name is missing") : fault);
        }
        return name;
    }

    void beginIntent(const QString& line) {
        requireTemplates();
        if (!line.endsWith(u']') || !line.contains(u'/')) {
            refuse(Tr::tr("an intent starts with a line such as [domain/intent]"));
        }
        if (m_grammar.m_intents.size() == limits::intentsInImport) {
            refuse(Tr::tr("the grammar has more than %L1 intents").arg(limits::intentsInImport));
        }
        const QString name = line.sliced(1).chopped(1);
        m_grammar.m_intents.push_back(
            {.domain = checkedName(name.section(u'/', 0, 0)), .name = checkedName(name.section(u'/', 1))});
        m_intentLine = m_line;
    }

    void define(const QString& name) {
        const std::size_t rule = ruleNamed(name);
        if (const Pattern& known = m_grammar.m_patterns[rule]; !known.choices.empty()) {
            refuse(Tr::tr("the rule <%1> is defined in line %2 already").arg(name).arg(known.line));
        }
        Pattern pattern{.choices = choices(0), .line = m_line, .rule = name};
        m_grammar.m_patterns[rule] = std::move(pattern);
    }

    std::size_t add(Pattern pattern) {
        m_grammar.m_patterns.push_back(std::move(pattern));
        return m_grammar.m_patterns.size() - 1;
    }

    std::size_t ruleNamed(const QString& name) {
        const auto [rule, isNew] = m_rules.try_emplace(checkedName(name));
        return isNew ? rule->second = add({.line = m_line, .rule = name.trimmed()}) : rule->second;
    }

    std::size_t neededRule(const QString& name) { return m_needed.emplace_back(ruleNamed(name), m_line).first; }

    QChar next() {
        const QChar letter = m_rest.front();
        m_rest = m_rest.sliced(1);
        return letter;
    }

    QString upTo(QChar closer) {
        const qsizetype end = m_rest.indexOf(closer);
        if (end < 0) {
            refuse(Tr::tr("a “%1” is missing").arg(closer));
        }
        return std::exchange(m_rest, m_rest.sliced(end + 1)).first(end).toString();
    }

    Part slotPart() {
        const QString inside = upTo(u'}');
        const QString slot = inside.section(u':', 0, 0);
        if (inside.contains(u'|')) {
            refuse(Tr::tr("braces hold the name of a slot; put its values in a rule"));
        }
        if (m_slots.insert(slot).second && m_slots.size() > limits::slotsInImport) {
            refuse(Tr::tr("the grammar has more than %L1 slots").arg(limits::slotsInImport));
        }
        return {.pattern = inside.contains(u':') ? neededRule(inside.section(u':', 1)) : ruleNamed(slot),
                .slot = checkedName(slot)};
    }

    /// Up to the next bar or closing bracket.
    std::vector<Part> parts(int depth) {
        std::vector<Part> parts;
        m_rest = m_rest.trimmed();
        while (!m_rest.isEmpty() && m_rest.front() != u'|' && m_rest.front() != u')') {
            if (const QChar letter = next(); letter == u'(') {
                parts.push_back({.pattern = add({.choices = choices(depth + 1), .line = m_line})});
            } else if (letter == u'<') {
                parts.push_back({.pattern = neededRule(upTo(u'>'))});
            } else if (letter == u'{') {
                parts.push_back(slotPart());
            } else if (letter == u'}' || letter == u'>') {
                refuse(Tr::tr("a “%1” closes nothing; write \\%1 for the character itself").arg(letter));
            } else if (letter != u' ' || !(m_rest.startsWith(u'|') || m_rest.startsWith(u')'))) {
                if (parts.empty() || parts.back().words.isEmpty()) {
                    parts.emplace_back();
                }
                parts.back().words += letter == u'\\' && !m_rest.isEmpty() ? next() : letter;
            }
        }
        return parts;
    }

    /// Up to the end of the line or, inside brackets, past the closing one.
    std::vector<std::vector<Part>> choices(int depth) {
        if (depth > mostDepth) {
            refuse(aboutDepth());
        }
        std::vector<std::vector<Part>> choices;
        QChar end = u'|';
        while (end == u'|') {
            choices.push_back(parts(depth));
            end = m_rest.isEmpty() ? QChar() : next();
        }
        if ((end == u')') != (depth > 0)) {
            refuse(depth > 0 ? Tr::tr("a “%1” is missing").arg(QChar(u')'))
                             : Tr::tr("a “%1” is missing").arg(QChar(u'(')));
        }
        return choices;
    }

    Grammar& m_grammar;
    std::int64_t m_line = 0;
    std::int64_t m_intentLine = 0;
    QStringView m_rest;
    std::map<std::string, std::size_t> m_rules;
    std::set<QString> m_slots;
    std::vector<std::pair<std::size_t, std::int64_t>> m_needed; ///< Rules, and the lines that use them.
};

/// Makes sure that every expansion ends, soon, with spans that do not overlap.
class Grammar::Checker {
public:
    explicit Checker(const Grammar& grammar) : m_grammar(grammar), m_extents(grammar.m_patterns.size()) {
        for (std::size_t pattern = 0; pattern < m_extents.size(); ++pattern) {
            extentOf(pattern, 0);
        }
    }

private:
    struct Extent {
        enum State : std::uint8_t { unknown, open, known };

        State state = unknown;
        std::int64_t length = 0; ///< A bracket or rule counts as a character, since even an empty one takes time.
        int depth = 0;
        bool hasSlot = false;
    };

    Extent extentOf(std::size_t place, int above) {
        const Pattern& pattern = m_grammar.m_patterns[place];
        Extent& extent = m_extents[place];
        if (extent.state == Extent::open) {
            m_grammar.refuse(pattern.line, Tr::tr("a rule leads back to itself"));
        }
        if (above + extent.depth > mostDepth) {
            m_grammar.refuse(pattern.line, aboutDepth());
        }
        if (extent.state == Extent::unknown) {
            extent.state = Extent::open;
            for (const std::vector<Part>& parts : pattern.choices) {
                widen(extent, parts, pattern.line, above);
            }
            extent.state = Extent::known;
        }
        return extent;
    }

    void widen(Extent& extent, std::span<const Part> parts, std::int64_t line, int above) {
        std::int64_t length = 0;
        for (const Part& part : parts) {
            length += part.words.size();
            if (part.words.isEmpty()) {
                const Extent inner = extentOf(part.pattern, above + 1);
                if (inner.hasSlot && !part.slot.empty()) {
                    m_grammar.refuse(line, Tr::tr("the slot {%1} has another slot inside it").arg(qt(part.slot)));
                }
                length += inner.length + 1;
                extent.depth = std::max(extent.depth, inner.depth + 1);
                extent.hasSlot = extent.hasSlot || inner.hasSlot || !part.slot.empty();
            }
        }
        if (length > limits::textCharacters) {
            m_grammar.refuse(line, Tr::tr("this can expand to more than %L1 characters").arg(limits::textCharacters));
        }
        extent.length = std::max(extent.length, length);
    }

    const Grammar& m_grammar;
    std::vector<Extent> m_extents;
};

Grammar::Grammar(const QString& source, QString file) : m_file(std::move(file)) {
    Parser parser(*this);
    for (const QString& line : source.split(u'\n')) {
        parser.take(line.simplified());
    }
    parser.finish();
    const Checker checked(*this);
}

Grammar Grammar::read(const QString& path) {
    LineReader lines(path);
    std::string source;
    for (; const auto line = lines.peek(); lines.advance()) {
        if (source.size() + line->text.size() > mostBytes) {
            lines.refuse(Tr::tr("a grammar can have %L1 bytes").arg(mostBytes));
        }
        if (const QString fault = faultInBytes(line->text); !fault.isEmpty()) {
            lines.refuse(fault);
        }
        source.append(lines.number() > 1 ? "\n" : "").append(line->text);
    }
    return Grammar(qt(source), lines.name());
}

void Grammar::refuse(std::int64_t line, const QString& cause) const {
    fail(describe({.file = m_file, .line = line, .cause = cause}));
}

std::vector<std::string> Grammar::domains() const {
    std::vector<std::string> names;
    for (const Intent& intent : m_intents) {
        if (std::ranges::find(names, intent.domain) == names.end()) {
            names.push_back(intent.domain);
        }
    }
    return names;
}

std::vector<Grammar::Intent> Grammar::intentsOf(std::string_view domain) const {
    std::vector<Intent> intents;
    std::ranges::copy_if(m_intents, std::back_inserter(intents),
                         [&](const Intent& intent) { return intent.domain == domain; });
    return intents;
}

std::vector<std::string> Grammar::slotNames() const {
    std::vector<std::string> names;
    for (const Pattern& pattern : m_patterns) {
        for (const std::vector<Part>& parts : pattern.choices) {
            for (const Part& part : parts) {
                if (!part.slot.empty()) {
                    names.push_back(part.slot);
                }
            }
        }
    }
    return names;
}

Row Grammar::expand(const Intent& intent, double share, Random& random, const ValueOf& valueOf) const {
    const auto usable = static_cast<std::size_t>(std::ceil(share * static_cast<double>(intent.templates.size())));
    Row row{.text = {}, .meaning = {.domain = intent.domain, .intent = intent.name, .slots = std::vector<Span>()}};
    expand(m_patterns[intent.templates[random.below(usable)]], random, valueOf, row);
    if (row.text.ends_with(' ')) {
        row.text.pop_back();
    }
    return row;
}

void Grammar::expand(const Pattern& pattern, Random& random, const ValueOf& valueOf, Row& row) const {
    for (const Part& part : pattern.choices[random.below(pattern.choices.size())]) {
        const std::size_t start = row.text.size();
        if (!part.words.isEmpty()) {
            append(part.words, row);
        } else if (const Pattern& inner = m_patterns[part.pattern]; !inner.choices.empty()) {
            expand(inner, random, valueOf, row);
        } else if (const std::optional<QString> value = valueOf ? valueOf(part.slot) : std::nullopt) {
            append(*value, row);
        } else {
            refuse(pattern.line,
                   Tr::tr("the slot {%1} has no rule, no value list and no labelled value").arg(inner.rule));
        }
        if (!part.slot.empty()) {
            addSpan(row, start, part.slot);
        }
    }
}

} // namespace gleaner
// NOLINTEND(misc-no-recursion)
