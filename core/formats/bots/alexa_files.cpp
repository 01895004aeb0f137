#include "core/formats/bots/alexa_files.h"

#include "core/formats/bots/alexa_writer.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <QFileInfo>

#include <algorithm>

namespace gleaner {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// "GetHoroscope" or "get_horoscope", which no sentence starts with, unless it names a product.
bool isCompound(std::string_view name) {
    const auto isHump = [](char first, char second) {
        return first >= 'a' && first <= 'z' && second >= 'A' && second <= 'Z';
    };
    return name.find('_') != nowhere || std::ranges::adjacent_find(name, isHump) != name.end();
}

/// Without the marks between its words, and in lower case.
QString plainFileName(const QString& path) {
    return QFileInfo(path).fileName().remove(u'_').remove(u'-').remove(u' ').toLower();
}

/// What the first lines of a text have.
struct Tally {
    int lines = 0;
    int named = 0;
    int compounds = 0;
    bool hasPlaceholder = false;
    bool hasSign = false; ///< A compound name with a placeholder, or one that ends in "Intent".
    bool hasAmazonName = false;

    void add(const SampleLine& line) {
        lines += line.intent.empty() ? 0 : 1;
        named += line.isNamed() ? 1 : 0;
        if (!line.isNamed() || line.sample.empty()) {
            return;
        }
        const bool isTemplate = line.sample.find('{') != nowhere && line.sample.find('"') == nowhere;
        hasPlaceholder = hasPlaceholder || isTemplate;
        hasAmazonName = hasAmazonName || line.intent.starts_with(amazonPrefix);
        if (isCompound(line.intent)) {
            ++compounds;
            hasSign = hasSign || isTemplate || line.intent.ends_with("Intent");
        }
    }
};

/// An intent may be named by a plain word, so something else must speak of Alexa.
bool isSampleText(Input& input) {
    static const QStringList tables{QStringLiteral("csv"), QStringLiteral("tsv"), QStringLiteral("tab")};
    std::string_view head = tables.contains(input.extension()) ? std::string_view() : input.head();
    Tally tally;
    for (constexpr int mostLines = 2000; !head.empty() && tally.lines < mostLines;) {
        const std::string_view text = head.substr(0, head.find_first_of("\r\n"));
        head.remove_prefix(std::min(head.size(), text.size() + 1));
        const SampleLine line(text);
        if (tally.lines == 0 && text.find('\t') != nowhere && !isCompound(line.intent) &&
            text.find_first_of(" {") == nowhere) {
            return false; // A table's header
        }
        tally.add(line);
    }
    const bool isNamedSo = plainFileName(input.name()).contains(u"sampleutterances");
    const bool speaksOfAlexa = (tally.hasSign && tally.compounds * 2 > tally.lines) ||
                               (tally.hasAmazonName && tally.hasPlaceholder) ||
                               (isNamedSo && (tally.compounds > 0 || tally.hasPlaceholder));
    return speaksOfAlexa && tally.named * 10 >= tally.lines * 9;
}

bool hasSamples(TreeValue intent) {
    return intent.firstOf({"name", "intent"}) && intent["samples"].isList();
}

Fit fitOfFile(Input& input) {
    const TreeValue file = input.firstRecords().at(0);
    if (!file) {
        return isSampleText(input) ? Fit::likely : Fit::no;
    }
    if (file["text"]) {
        return Fit::no;
    }
    if (partUnder("interactionModel", file)["languageModel"].isObject() || file["interactionModel"].isObject()) {
        return Fit::certain;
    }
    // An intent schema has no samples, but stands in a folder beside them.
    const bool isModel = file["intents"].isList() && std::ranges::any_of(file["intents"], [](TreeValue intent) {
                             return hasSamples(intent) || (intent["intent"].isString() && intent["slots"].isList()) ||
                                    intent["intent"].text().starts_with(amazonPrefix);
                         });
    return isModel ? Fit::likely : Fit::no;
}

bool marksSkill(const QString& path) {
    const QString name = plainFileName(path);
    return name == u"skill.json" || name == u"askresources.json" || name.contains(u"intentschema");
}

} // namespace

SampleLine::SampleLine(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#') && !line.starts_with("//")) {
        intent = line.substr(0, std::min(line.find_first_of(" \t"), line.find("\u00A0")));
        sample = trimmed(line.substr(intent.size()));
    }
}

bool SampleLine::isNamed() const {
    return !intent.empty() && isAsciiLetter(intent.front()) && std::ranges::all_of(intent, [&](char byte) {
        return isAsciiLetter(byte) || isDigit(byte) || byte == '_' || byte == '.' || byte == '-';
    });
}

QStringList SkillFiles::takeValuesOf(const std::set<QString>& types) {
    const auto typeOf = [](const QString& name) {
        const QString extension = extensionOf(name);
        return extension.isEmpty() || extension == u"txt" ? QFileInfo(name).baseName() : QString();
    };
    std::map<QString, int> filesOfType;
    for (const QString& name : std::as_const(others)) {
        ++filesOfType[typeOf(name)];
    }
    QStringList taken;
    QStringList rest;
    for (const QString& name : std::as_const(others)) {
        const QString type = typeOf(name);
        (!type.isEmpty() && types.contains(type) && filesOfType[type] == 1 ? taken : rest) << name;
    }
    others = rest;
    return taken;
}

SkillFiles skillFilesOf(Input& input) {
    SkillFiles files;
    for (const QString& name : input.files()) {
        const QString extension = extensionOf(name);
        Input part(input, name);
        const bool mayFit = extension == u"json" || extension == u"txt";
        const TreeValue file = mayFit ? part.firstRecords().at(0) : TreeValue();
        if (!mayFit || fitOfFile(part) == Fit::no) {
            const bool isNamedSo = mayFit && extension == u"txt" && plainFileName(name).contains(u"utterances");
            (isNamedSo ? files.samples : files.others) << name;
        } else if (!file) {
            files.samples << name;
        } else {
            const bool isSchema = file["intents"] && std::ranges::none_of(file["intents"], hasSamples);
            (isSchema ? files.schemas : files.models) << name;
        }
    }
    return files;
}

TreeValue partUnder(std::string_view key, TreeValue outer) {
    return outer[key].isObject() ? outer[key] : outer;
}

Fit fitAlexa(Input& input) {
    if (!input.isBundle()) {
        return fitOfFile(input);
    }
    if (std::ranges::none_of(input.files(), marksSkill)) {
        return Fit::no;
    }
    const Result<SkillFiles> files = guarded([&] { return skillFilesOf(input); });
    return files && files->models.size() + files->samples.size() > 0 ? Fit::certain : Fit::no;
}

} // namespace gleaner
