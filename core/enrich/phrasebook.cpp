#include "core/enrich/phrasebook.h"

#include "core/enrich/list_file.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QFile>
#include <QRegularExpression>

#include <map>

namespace gleaner {
namespace {

/// The group's members, which a spreadsheet may have quoted.
Phrases membersOf(const QString& line) {
    static const QRegularExpression separator(QStringLiteral("[,;\t|，、]"));
    Phrases members;
    for (QString member : line.split(separator)) {
        if (const std::string text(trimmed(member.remove(u'"').toStdString())); !text.empty()) {
            members.push_back(text);
        }
    }
    return members;
}

template <class Entry>
std::vector<Entry> readList(const QString& path,
                            const std::function<Entry(std::string_view, const LineReader&)>& parse) {
    LineReader lines(path);
    std::vector<Entry> entries;
    forEachListLine(lines, [&](std::string_view line) {
        if (entries.size() == Phrasebook::mostLines) {
            lines.refuse(Tr::tr("the list has more than %L1 lines").arg(Phrasebook::mostLines));
        }
        if (Entry entry = parse(line, lines); !entry.empty()) {
            entries.push_back(std::move(entry));
        }
    });
    if (entries.empty()) {
        fail(Tr::tr("%1 is empty.").arg(lines.name()));
    }
    return entries;
}

} // namespace

Phrasebook Phrasebook::builtIn(std::string_view language) {
    QFile file(QStringLiteral(":/enrichment/%1.txt").arg(qt(language).section(u'-', 0, 0)));
    std::map<QString, QStringList> sections;
    if (file.open(QIODevice::ReadOnly)) {
        QString section;
        for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith(u'[')) {
                section = line.trimmed();
            } else {
                sections[section] << line.trimmed();
            }
        }
    }
    const auto listed = [&](const char* name) { return membersOf(sections[qt(name)].join(u',')); };
    Phrasebook book{.openings = listed("[openings]"),
                    .endings = listed("[endings]"),
                    .links = listed("[links]"),
                    .keyboard = sections[QStringLiteral("[keyboard]")]};
    std::ranges::transform(sections[QStringLiteral("[synonyms]")], std::back_inserter(book.synonyms), membersOf);
    if (book.keyboard.isEmpty()) {
        book.keyboard = QStringLiteral("qwertyuiop asdfghjkl zxcvbnm").split(u' ');
    }
    return book;
}

Phrases readPhrases(const QString& path) {
    return readList<std::string>(path, checkedEntry);
}

std::vector<Phrases> readSynonyms(const QString& path) {
    return readList<Phrases>(path, [](std::string_view line, const LineReader& lines) {
        Phrases group = membersOf(qt(line));
        if (group.size() == 1) {
            lines.refuse(Tr::tr("a line needs two synonyms or more, with commas between them"));
        }
        for (std::string& member : group) {
            member = checkedEntry(member, lines);
        }
        return group;
    });
}

} // namespace gleaner
