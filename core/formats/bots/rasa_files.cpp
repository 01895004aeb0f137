#include "core/formats/bots/rasa_files.h"

#include <QDir>

#include <re2/re2.h>

#include <algorithm>

namespace gleaner::rasa {
namespace {

bool isAmong(const QString& word, std::initializer_list<QStringView> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isYamlName(const QString& extension) {
    return isAmong(extension, {u"yml", u"yaml"});
}

bool isMarkdownName(const QString& extension) {
    return isAmong(extension, {u"md", u"markdown"});
}

bool hasNluKey(std::string_view head) {
    static const RE2 key(R"((^|[\r\n])["']?nlu["']?[ \t]*:)", RE2::Latin1);
    static const RE2 endpoint(R"((^|[\r\n])nlu:\s+(url|token):)", RE2::Latin1);
    return RE2::PartialMatch(head, key) && !RE2::PartialMatch(head, endpoint);
}

bool hasYamlBlock(std::string_view head) {
    static const RE2 block(R"((^|[\r\n]) *- +(intent|synonym|regex|lookup):[^\r\n]*\s+(examples|metadata):\s+[|-])",
                           RE2::Latin1);
    return RE2::PartialMatch(head, block);
}

/// As the first thing in the file, or anywhere.
bool hasSection(std::string_view head, bool isFirst) {
    static const RE2 anywhere(R"((^|[\r\n])[ \t]*##+[ \t]*(intent|synonym|regex|lookup)[ \t]*:)", RE2::Latin1);
    static const RE2 first(R"(^\s*##+[ \t]*(intent|synonym|regex|lookup):)", RE2::Latin1);
    return RE2::PartialMatch(head, isFirst ? first : anywhere);
}

bool hasDataKey(Input& input) {
    const TreeValue first = input.firstRecords().at(0);
    return (first["rasa_nlu_data"].isObject() || first["common_examples"].isList()) && !first["text"];
}

/// The syntax, if the file surely holds training data.
std::optional<Syntax> sureSyntaxOf(Input& input) {
    static const RE2 yamlStart(R"(^(\s|#[^\r\n]*|---|%YAML [\d.]+)*(version|nlu):)", RE2::Latin1);
    const QString extension = input.extension();
    const std::string_view head = input.head();
    if (hasDataKey(input)) {
        return Syntax::json;
    }
    if (isYamlName(extension) ? hasNluKey(head) || hasYamlBlock(head)
                              : RE2::PartialMatch(head, yamlStart) && hasNluKey(head)) {
        return Syntax::yaml;
    }
    // A manual has its samples between fences.
    const bool isManual = !isMarkdownName(extension) || head.find("\n```") != std::string_view::npos;
    return hasSection(head, isManual) ? std::optional(Syntax::markdown) : std::nullopt;
}

Syntax syntaxOf(Input& input) {
    if (const std::optional<Syntax> sure = sureSyntaxOf(input)) {
        return *sure;
    }
    const QString extension = input.extension();
    if (isMarkdownName(extension)) {
        return Syntax::markdown;
    }
    const bool isJson = extension == u"json" || (!isYamlName(extension) && input.firstRecords().size() > 0);
    return isJson ? Syntax::json : Syntax::yaml;
}

/// Other tools have these keys too, with other keys in their entities.
bool areBareExamples(TreeValue records) {
    const auto isEntity = [](TreeValue entity) { return entity["entity"] && entity["start"] && entity["end"]; };
    bool hasSign = false;
    for (const TreeValue record : records) {
        const TreeValue entities = record["entities"];
        if (entities && (!entities.isList() || (entities.size() > 0 && !isEntity(entities.at(0))))) {
            return false;
        }
        hasSign = hasSign || (record["text"].isString() && entities && (entities.size() > 0 || record["intent"]));
    }
    return hasSign;
}

QString folderOf(const QString& name) {
    return name.left(name.lastIndexOf(u'/') + 1);
}

/// Those that hold the name, each empty or ending in "/". The innermost comes first.
QStringList foldersAround(const QString& name) {
    QStringList folders{folderOf(name)};
    while (!folders.back().isEmpty()) {
        folders << folderOf(folders.back().chopped(1));
    }
    return folders;
}

/// Rasa trains on a project's `data` folder, and not on its tests, results or splits.
void setAsideAllButTraining(const Bundle& bundle, DataFiles& files) {
    const auto isProject = [&](const QString& folder) {
        return bundle.has(folder + QStringLiteral("domain.yml")) || bundle.has(folder + QStringLiteral("config.yml"));
    };
    const auto isInData = [&](const DataFile& file) {
        return std::ranges::any_of(foldersAround(file.name), [&](const QString& folder) {
            return file.name.startsWith(folder + QStringLiteral("data/")) && isProject(folder);
        });
    };
    const auto isOutsideTests = [](const DataFile& file) {
        const QStringList parts = file.name.split(u'/');
        return !parts.contains(u"tests") && !parts.contains(u"train_test_split");
    };
    const auto keepOnly = [&](const auto& isKept) {
        const auto rest = std::ranges::stable_partition(files.training, isKept);
        if (rest.begin() != files.training.begin()) {
            std::ranges::transform(rest, std::back_inserter(files.setAside), &DataFile::name);
            files.training.erase(rest.begin(), rest.end());
        }
    };
    keepOnly(isOutsideTests);
    keepOnly(isInData);
}

bool isPartOfBot(const QString& name) {
    const QString extension = extensionOf(name);
    return (isYamlName(extension) || isMarkdownName(extension)) &&
           isAmong(QFileInfo(name).baseName(), {u"domain", u"config", u"stories", u"rules", u"responses"});
}

/// Among files of other formats, Rasa's are read one by one like those.
Fit fitOfBundle(Input& input) {
    const Result<DataFiles> files = guarded([&] { return dataFilesOf(input); });
    if (!files || files->training.empty()) {
        return Fit::no;
    }
    const bool isBot =
        files->others.isEmpty() || input.options().format == "rasa" || std::ranges::any_of(input.files(), isPartOfBot);
    return isBot ? Fit::certain : Fit::no;
}

} // namespace

Fit fit(Input& input) {
    if (input.isBundle()) {
        return fitOfBundle(input);
    }
    if (sureSyntaxOf(input)) {
        return Fit::certain;
    }
    if (areBareExamples(input.firstRecords())) {
        return Fit::likely;
    }
    return isYamlName(input.extension()) && input.bundle().kind() == Bundle::Kind::file ? Fit::byName : Fit::no;
}

DataFiles dataFilesOf(Input& input) {
    DataFiles files;
    if (!input.isBundle()) {
        files.training.push_back({.name = input.files().front(), .syntax = syntaxOf(input)});
        return files;
    }
    for (const QString& name : input.files()) {
        const QString extension = extensionOf(name);
        Input part(input, name);
        const bool mayHoldData = isYamlName(extension) || isMarkdownName(extension) || extension == u"json";
        if (const std::optional<Syntax> syntax = mayHoldData ? sureSyntaxOf(part) : std::nullopt) {
            files.training.push_back({.name = name, .syntax = *syntax});
        } else if (isAmong(extension, {u"csv", u"tsv", u"xlsx", u"json", u"jsonl", u"ndjson", u"conll", u"zip"})) {
            files.others << name;
        }
    }
    setAsideAllButTraining(input.bundle(), files);
    return files;
}

QString fileAt(const Bundle& bundle, const QString& from, QString path) {
    constexpr qsizetype longestPath = 1024;
    // The path starts at the project, which may lie above the bundle.
    for (path = QDir::cleanPath(path.replace(u'\\', u'/')); !path.isEmpty() && path.size() <= longestPath;
         path = path.section(u'/', 1)) {
        for (const QString& folder : foldersAround(from)) {
            if (bundle.has(folder + path) && folder + path != from) {
                return folder + path;
            }
        }
    }
    return {};
}

} // namespace gleaner::rasa
