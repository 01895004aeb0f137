#include "core/crowd/grammar.h"

#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <cmath>

namespace gleaner {
namespace {

/// The first such mark outside all round brackets, or the size of the pattern.
qsizetype findAtTopLevel(QStringView pattern, QChar mark) {
    int depth = 0;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (depth == 0 && pattern[at] == mark) {
            return at;
        }
        depth += static_cast<int>(pattern[at] == u'(') - static_cast<int>(pattern[at] == u')');
    }
    return pattern.size();
}

QStringView oneChoiceOf(QStringView pattern, Random& random) {
    std::vector<QStringView> choices;
    for (qsizetype from = 0; from <= pattern.size(); from += choices.back().size() + 1) {
        choices.push_back(pattern.sliced(from, findAtTopLevel(pattern.sliced(from), u'|')));
    }
    return choices[random.below(choices.size())].trimmed();
}

Offset endOf(std::string_view text) {
    return Offset{countCodePoints(text)};
}

} // namespace

Grammar::Grammar(const QString& source) {
    for (const QString& line : source.split(u'\n')) {
        if (line.startsWith(u'[')) {
            const QString name = line.trimmed().sliced(1).chopped(1);
            m_intents.push_back({.domain = name.section(u'/', 0, 0).toStdString(),
                                 .name = name.section(u'/', 1).toStdString(),
                                 .templates = {}});
        } else if (line.startsWith(u'<') && line.contains(u"> =")) {
            m_rules[line.section(u'>', 0, 0).sliced(1)] = line.section(u'=', 1);
        } else if (!line.trimmed().isEmpty() && !line.startsWith(u'#') && !m_intents.empty()) {
            m_intents.back().templates << line;
        }
    }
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

Row Grammar::expand(const Intent& intent, double share, Random& random) const {
    const auto usable = static_cast<std::size_t>(std::ceil(share * static_cast<double>(intent.templates.size())));
    Row row{.text = {}, .meaning = {.domain = intent.domain, .intent = intent.name, .slots = std::vector<Span>()}};
    expand(intent.templates[random.below(usable)], random, row);
    row.text = std::string(trimmed(row.text));
    return row;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the grammar's rules
void Grammar::expand(QStringView pattern, Random& random, Row& row) const {
    static const QString openers = QStringLiteral("(<{");
    static const QString closers = QStringLiteral(")>}");
    for (pattern = oneChoiceOf(pattern, random); !pattern.isEmpty(); pattern = pattern.mid(1)) {
        const qsizetype bracket = openers.indexOf(pattern.front());
        if (bracket < 0) {
            const bool isSpareSpace = pattern.front() == u' ' && (row.text.empty() || row.text.back() == ' ');
            const qsizetype length = pattern.front().isHighSurrogate() ? 2 : 1;
            row.text += isSpareSpace ? "" : pattern.first(length).toString().toStdString();
            pattern = pattern.sliced(length - 1);
            continue;
        }
        const QStringView inside = pattern.sliced(1, findAtTopLevel(pattern.sliced(1), closers[bracket]));
        pattern = pattern.mid(inside.size() + 1);
        if (bracket == 0) {
            expand(inside, random, row);
            continue;
        }
        const QStringList names = inside.toString().split(u':');
        const auto rule = m_rules.find(names.back());
        if (rule == m_rules.end()) {
            fail(Tr::tr("The grammar has no rule “%1”.").arg(names.back()));
        }
        const Offset start = endOf(row.text);
        expand(rule->second, random, row);
        if (openers[bracket] == u'{' && row.meaning.slots) {
            row.meaning.slots->push_back(
                {.start = start, .end = endOf(trimmed(row.text)), .label = names.front().toStdString()});
        }
    }
}

} // namespace gleaner
