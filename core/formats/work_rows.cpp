#include "core/formats/work_rows.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/row_check.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QDateTime>

#include <array>

namespace gleaner {
namespace {

// Each is in the order of its enum. Other spellings follow the first after a space.
using Words = std::span<const std::string_view>;
constexpr auto verdicts = std::to_array<std::string_view>({"labelled labeled", "unsupported", "junk", "skipped skip"});
constexpr auto skipReasons =
    std::to_array<std::string_view>({"none", "needs_context", "several_intents", "other_language"});
constexpr auto opinions =
    std::to_array<std::string_view>({"no n 0 0.0 false reject", "yes y 1 1.0 true accept", "unsure ? ignore"});
constexpr auto objections = std::to_array<std::string_view>({"none", "intent", "slots slot", "language"});
constexpr std::string_view taskKey = "to_do";
constexpr auto tasks = std::to_array<std::string_view>({"annotate", "judge"});

template <class Enum>
std::string_view wordFor(Enum value, Words words) {
    const std::string_view spellings = words[static_cast<std::size_t>(value)];
    return spellings.substr(0, spellings.find(' '));
}

std::optional<std::size_t> placeOf(const JsonField& field, Words words) {
    const std::string word = ' ' + plainKey(field.display()) + ' ';
    const auto found = std::ranges::find_if(words, [&](std::string_view spellings) {
        return (' ' + std::string(spellings) + ' ').find(word) != std::string::npos;
    });
    return found != words.end() ? std::optional(static_cast<std::size_t>(found - words.begin())) : std::nullopt;
}

/// Reads the keys that describe work, and keeps the first fault.
class FactReader {
public:
    explicit FactReader(std::string_view metadata) : m_fields(fieldsOf(metadata)) {}

    /// None if it is missing or blank.
    std::optional<JsonField> take(std::string_view key) {
        const auto found =
            std::ranges::find(m_fields, key, [](const JsonField& field) { return plainKey(field.name); });
        if (found == m_fields.end()) {
            return std::nullopt;
        }
        JsonField field = std::move(*found);
        m_fields.erase(found);
        return field.type == JsonField::Type::null || isBlank(field.display()) ? std::nullopt
                                                                               : std::optional(std::move(field));
    }

    template <class Enum>
    std::optional<Enum> take(std::string_view key, Words words) {
        const std::optional<JsonField> field = take(key);
        const std::optional<std::size_t> place = field ? placeOf(*field, words) : std::nullopt;
        if (field && !place && fault.isEmpty()) {
            QStringList known;
            for (std::size_t word = 0; word < words.size(); ++word) {
                known << qt(wordFor(word, words));
            }
            fault = Tr::tr("“%1” is “%2”, but must be one of these: %3")
                        .arg(qt(key), qt(field->display()).left(50), known.join(QStringLiteral(", ")));
        }
        return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
    }

    [[nodiscard]] std::string rest() const {
        JsonObject object;
        for (const JsonField& field : m_fields) {
            object.raw(field.name, field.json);
        }
        return object.jsonOrEmpty();
    }

    QString fault;

private:
    std::vector<JsonField> m_fields;
};

std::string personIn(FactReader& facts) {
    for (const char* key : {"annotator", "worker", "judge", "rater", "coder"}) {
        if (const std::optional<JsonField> field = facts.take(key)) {
            std::string name = field->display();
            facts.fault += tidyAndCheckName(name);
            return name;
        }
    }
    return {};
}

} // namespace

Row rowOf(Work work) {
    JsonObject facts;
    // A `vote` among the user's own keys must not make a judgment of an annotation.
    if (work.isToJudge || !work.isAnswered() || work.row.metadata.find("vote") != std::string::npos) {
        facts.text(taskKey, tasks.at(work.isToJudge ? 1 : 0));
    }
    if (work.isToJudge) {
        facts.text("vote", work.judgment ? wordFor(work.judgment->opinion, opinions) : "");
        const Objection reason = work.judgment.value_or(Judgment()).reason;
        facts.text("reason", reason != Objection::none ? wordFor(reason, objections) : "");
    }
    if (!work.isToJudge || work.verdict != Verdict::labelled) {
        facts.text("verdict", work.isToJudge || work.isAnswered() ? wordFor(work.verdict, verdicts) : "");
    }
    facts.text("annotator", work.person);
    if (work.at != 0) {
        facts.text("annotated_at", QDateTime::fromMSecsSinceEpoch(work.at).toUTC().toString(Qt::ISODate).toStdString());
    }
    if (work.reason != SkipReason::none) {
        facts.text("skip_reason", wordFor(work.reason, skipReasons));
    }
    if (work.flag) {
        facts.text("flag", *work.flag);
    }
    if (work.batch != 0) {
        facts.count("batch", work.batch);
    }
    work.row.metadata = facts.merge(work.row.metadata).json();
    return std::move(work.row);
}

bool isWrittenAsWork(const Row& row) {
    const auto has = [&](std::string_view part) { return row.metadata.find(part) != std::string::npos; };
    return (has("annotate") || has("judge")) && FactReader(row.metadata).take<int>(taskKey, tasks);
}

Parsed<Work> workIn(Row row, bool isToJudge) {
    FactReader facts(row.metadata);
    Work work{.verdict = facts.take<Verdict>("verdict", verdicts).value_or(Verdict::labelled),
              .reason = facts.take<SkipReason>("skip_reason", skipReasons).value_or(SkipReason::none),
              .person = personIn(facts)};
    const std::optional<std::size_t> task = placeOf(facts.take(taskKey).value_or(JsonField()), tasks);
    work.wasSent = task.has_value();
    if (const auto opinion = task == 0 ? std::nullopt : facts.take<Opinion>("vote", opinions)) {
        const std::optional<JsonField> reason = facts.take("reason"); // Other tools have reasons of their own.
        const std::size_t objection = reason && opinion == Opinion::no ? placeOf(*reason, objections).value_or(0) : 0;
        work.judgment = {.opinion = *opinion, .reason = static_cast<Objection>(objection)};
    }
    work.isToJudge = task ? task == 1 : isToJudge || work.judgment;
    if (const std::optional<JsonField> flag = facts.take("flag"); flag && placeOf(*flag, opinions) != 0) {
        work.flag =
            placeOf(*flag, opinions) == 1 ? std::string() : flag->display(); // A column of yes and no has no comments.
    }
    // A spreadsheet may have respelt these two, and work can do without them.
    work.batch =
        static_cast<BatchId>(std::clamp(qt(facts.take("batch").value_or(JsonField()).display()).toDouble(), 0.0, 1e15));
    const QDateTime at =
        QDateTime::fromString(qt(facts.take("annotated_at").value_or(JsonField()).display()), Qt::ISODate);
    work.at = at.isValid() && at < QDateTime::currentDateTime() ? at.toMSecsSinceEpoch() : 0;
    if (!facts.fault.isEmpty()) {
        return tl::make_unexpected(facts.fault);
    }
    work.row = std::move(row);
    work.row.metadata = facts.rest();
    if (work.verdict != Verdict::labelled) {
        work.row.meaning = {};
    }
    return work;
}

} // namespace gleaner
