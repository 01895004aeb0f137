#include "core/formats/known_formats.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/labelled/tool_rows.h"
#include "core/formats/output_bundle.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QDir>

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss joinedIntents{
    "joined_intents",
    QT_TRANSLATE_N_NOOP(
        "Tr", "%Ln row(s) have intents joined by “#”. The whole is one intent, as models of such corpora take it.")};
constexpr Loss trimmedSpan{"trimmed_spans",
                           QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) begin or end with white space, which was left out.")};
constexpr Loss tokenlessRow{
    "without_tokens",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) have only control characters, which make no token, and were left out."),
    true};

constexpr QLatin1StringView textFile("seq.in");
constexpr QLatin1StringView tagFile("seq.out");
constexpr QLatin1StringView intentFile("label");

/// What stands before "seq.in" in the name of such a file, such as "atis/" or "atis/train.".
std::optional<QString> stemOf(const QString& path) {
    const QString stem = path.left(path.size() - textFile.size());
    const bool isApart = stem.isEmpty() || QStringLiteral("/._-").contains(stem.back());
    return path.endsWith(textFile) && isApart ? std::optional(stem) : std::nullopt;
}

QStringList namesFor(const QString& part) {
    return part == intentFile ? QStringLiteral("label labels label.txt labels.txt seq.label").split(u' ')
                              : QStringList{part};
}

/// The three files of one folder, read side by side.
class Parallel {
public:
    /// `open` gives nothing for a file that is not there.
    Parallel(const std::function<std::optional<LineReader>(const QString&)>& open, RowSink& sink)
        : m_texts(open(textFile)), m_tags(open(tagFile)), m_intents(open(intentFile)), m_sink(sink) {}

    void read(const std::string& metadata, double fraction) {
        if (!m_texts) {
            return;
        }
        m_sink.enter(m_texts->name(), fraction);
        for (std::int64_t line = 1; hasLine(m_texts) || hasLine(m_tags) || hasLine(m_intents); ++line) {
            m_fault.clear();
            m_ended.clear();
            const std::string text = next(m_texts);
            const std::string tags = next(m_tags);
            Record record{{.text = {}, .meaning = {.intent = next(m_intents)}, .metadata = metadata}};
            m_sink.note(joinedIntents, line, record.meaning.intent.find('#', 1) != std::string::npos ? 1 : 0);
            if (!m_fault.isEmpty()) {
                m_sink.reject(m_fault, line);
            } else if (!isBlank(text) || !isBlank(tags) || !isBlank(record.meaning.intent)) {
                take(record, {.text = text}, {.text = tags}, line);
            }
        }
    }

private:
    static bool hasLine(std::optional<LineReader>& lines) { return lines && lines->peek(); }

    std::string next(std::optional<LineReader>& lines) {
        if (!lines) {
            return {};
        }
        const std::optional<LineReader::Line> line = lines->peek();
        if (!line) {
            m_ended = QFileInfo(lines->name()).fileName();
            return {};
        }
        std::string text(line->text);
        lines->advance();
        if (const QString fault = faultInBytes(text); !fault.isEmpty()) {
            m_fault = Tr::tr("in %1: %2").arg(QFileInfo(lines->name()).fileName(), fault);
        }
        return text;
    }

    void take(Record& record, const Row& textLine, const Row& tagLine, std::int64_t line) {
        if (!m_ended.isEmpty()) { // The missing line may be any of those above, and all after it have shifted.
            m_sink.refuse(Tr::tr("“%1” has fewer lines than the files beside it").arg(m_ended), line);
        }
        std::vector<TextToken> tokens = tokensOf(textLine);
        record.text = layOut(tokens);
        if (m_tags) {
            const std::vector<TextToken> cells = tokensOf(tagLine);
            if (cells.size() != tokens.size()) {
                m_sink.reject(Tr::tr("the numbers of tokens and tags differ: %1 here, and %2 in seq.out")
                                  .arg(tokens.size())
                                  .arg(cells.size()),
                              line);
                return;
            }
            std::vector<std::string_view> tags(cells.size());
            std::ranges::transform(cells, tags.begin(), &TextToken::text);
            addTaggedSpans(tokens, tags, record.meaning.slots.emplace());
        }
        m_sink.accept(record, line);
    }

    std::optional<LineReader> m_texts;
    std::optional<LineReader> m_tags;
    std::optional<LineReader> m_intents;
    RowSink& m_sink;
    QString m_fault;
    QString m_ended;
};

bool isPart(const QString& path) {
    const QFileInfo file(path);
    const bool isBeside = file.fileName() == tagFile || file.fileName() == intentFile;
    return isBeside ? file.dir().exists(textFile) : stemOf(path).has_value();
}

QStringList stemsIn(const Bundle& bundle) {
    QStringList stems;
    for (const QString& name : bundle.names()) {
        if (const auto stem = stemOf(name)) {
            stems << *stem;
        }
    }
    return stems;
}

Fit fit(Input& input) {
    const bool fits = input.isBundle() ? !stemsIn(input.bundle()).isEmpty()
                                       : input.bundle().kind() == Bundle::Kind::file && isPart(input.name());
    return fits ? Fit::certain : Fit::no;
}

void readBundle(const Bundle& bundle, RowSink& sink) {
    const QStringList stems = stemsIn(bundle);
    qsizetype unread = bundle.names().size();
    for (double done = 0; const QString& stem : stems) {
        const auto open = [&](const QString& part) -> std::optional<LineReader> {
            for (const QString& name : namesFor(part)) {
                if (bundle.has(stem + name)) {
                    --unread;
                    return bundle.open(stem + name);
                }
            }
            return std::nullopt;
        };
        JsonObject metadata;
        if (const QString name = stem.left(stem.size() - 1).section(u'/', -1); isSplitName(name)) {
            metadata.text(rowKey::split, name.toLower().toStdString());
        }
        Parallel(open, sink).read(metadata.jsonOrEmpty(), done++ / static_cast<double>(stems.size()));
    }
    sink.enter(bundle.path());
    sink.note(loss::fileBeside, 0, unread);
}

void read(Input& input, RowSink& sink) {
    const std::optional<QString> stem = stemOf(input.name());
    if (fit(input) == Fit::no || (!input.isBundle() && !stem)) {
        fail(Tr::tr("%1 is neither a file seq.in nor a folder with one. Name one of those, and the files beside it are "
                    "read too.")
                 .arg(input.name()));
    }
    if (input.isBundle()) {
        readBundle(input.bundle(), sink);
        return;
    }
    const auto open = [&](const QString& part) -> std::optional<LineReader> {
        for (const QString& name : namesFor(part)) {
            if (const QString path = stem.value_or(QString()) + name; QFileInfo(path).isFile()) {
                return LineReader(path, input.options().encoding);
            }
        }
        return std::nullopt;
    };
    Parallel(open, sink).read({}, -1);
}

void noteChanges(const Row& row, std::span<const TextToken> tokens, Losses& losses) {
    noteUnheld(row, {}, losses);
    noteSplitTokens(tokens, losses);
    losses.note(loss::spacing, joined(tokensOf({.text = row.text})) != row.text ? 1 : 0);
    for (const Span& span : row.meaning.spans()) {
        const auto own = tokensIn(span, tokens);
        const bool isWhole = !own.empty() && own.front().start == span.start && own.back().end == span.end;
        losses.note(trimmedSpan, isWhole ? 0 : 1);
    }
}

void write(const Outgoing& outgoing, const QString& path, Losses& losses) {
    std::map<std::string, std::set<std::string>> domainsOfIntent;
    outgoing.rows([&](const Row& row) { domainsOfIntent[row.meaning.intent].insert(row.meaning.domain); });
    OutputBundle bundle(path);
    OutputFile texts = bundle.add(textFile);
    OutputFile tags = bundle.add(tagFile);
    OutputFile intents = bundle.add(intentFile);
    std::set<std::string> respelt;
    outgoing.rows([&](const Row& row) {
        const std::vector<TextToken> tokens = tokensOf(row);
        if (tokens.empty()) {
            losses.note(tokenlessRow, 1);
            return;
        }
        noteChanges(row, tokens, losses);
        std::string line;
        for (const TextToken& token : tokens) {
            const std::string tag = tagOf(token);
            line.append(line.empty() ? "" : " ").append(tag);
            if (token.opensSpan && !tag.ends_with(token.span->label)) {
                respelt.insert(token.span->label);
            }
        }
        const auto& [domain, intent, slots] = row.meaning;
        const bool needsDomain = !intent.empty() && !domain.empty() && domainsOfIntent[intent].size() > 1;
        texts.writeLine(joined(tokens));
        tags.writeLine(line);
        intents.writeLine(needsDomain ? *respelt.insert(domain + '_' + intent).first : intent);
    });
    losses.note(loss::respeltName, std::ssize(respelt));
    texts.commit();
    tags.commit();
    intents.commit();
    bundle.commit();
}

} // namespace

const Format seqFolderFormat{.name = "seq",
                             .title = "seq.in, seq.out, label",
                             .extensions = "/",
                             .kind = Format::Kind::labelled,
                             .fit = fit,
                             .read = read,
                             .write = write};

} // namespace gleaner
