#include "core/project/import_reader.h"

#include "core/enrich/mark.h"
#include "core/formats/formats.h"
#include "core/formats/input_limits.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/model/schema.h"
#include "core/project/fallbacks.h"
#include "core/store/import_store.h"
#include "core/store/purge_store.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner {
namespace {

constexpr Loss otherLanguage{"other_language",
                             QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) are in another language, and were left out."), true};
constexpr Loss otherSplit{
    "other_split", QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) belong to another part of their corpus, and were left out."),
    true};
constexpr Loss testSplit{"test_split",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) that their file marks for testing are training rows "
                                                   "here. To keep them apart, import each split on its own.")};
constexpr Loss emptyAnswer{
    "empty_answers",
    QT_TRANSLATE_N_NOOP(
        "Tr", "%Ln further answer(s) to a task have no label or cannot count in this role, and were left out.")};

/// Ends a preview's reading.
struct SeenEnough : std::exception {};

/// The key, if any, which suggests that the row's labels are a bot's predictions.
std::string signOfPrediction(const Row& row) {
    for (const JsonField& field : fieldsOf(row.metadata)) {
        const std::string key = plainKey(field.name);
        const auto has = [&](std::string_view part) { return key.find(part) != std::string::npos; };
        // A batch's own rows have a number as "score"; in a table, where all cells are strings, it is somebody else's.
        const bool isScore = key == "score" ? field.type == JsonField::Type::string : has("score");
        if (has("confidence") || has("probab") || has("predict") || has("certainty") || key == "conf" ||
            key == "prob" || isScore) {
            return field.name;
        }
    }
    return {};
}

/// Why the labels cannot simply be taken for training, or an empty string.
QString doubtAbout(const Record& record, const Format& format) {
    if (record.isTurn) {
        return Tr::tr("this is a log, so its labels may be a bot's predictions; say that it is for the pool");
    }
    const std::string key = format.kind == Format::Kind::rows ? signOfPrediction(record) : std::string();
    return key.empty() ? QString()
                       : Tr::tr("the row has “%1”, so its labels may be a bot's predictions; say whether "
                                "these rows are for the pool or for training")
                             .arg(qt(key));
}

} // namespace

ImportReader::ImportReader(const Project& project, const ImportRequest& request, PoolTaker toPool, Progress& progress)
    : m_project(project), m_request(request), m_toPool(std::move(toPool)), m_progress(progress),
      m_purged(store::purgedKeys(project.database())),
      m_masker(request.masks, store::maskingSecret(project.database())) {}

void ImportReader::showIn(ImportPreview& preview, std::optional<std::int64_t> mostRecords) {
    m_preview = &preview;
    m_recordsLeft = mostRecords;
}

void ImportReader::read() {
    try {
        for (const QString& file : m_request.files) {
            m_project.requireOtherFile(file);
            readRows(file, m_request.reading, m_findings, std::bind_front(&ImportReader::take, this), m_progress);
            keepLists(file, std::exchange(m_isSourceABot, false));
            ++m_source;
        }
    } catch (const SeenEnough&) {
        m_preview->isWhole = false;
    }
}

Intake ImportReader::finish() && {
    ImportReport& report = m_intake.report;
    report.skipped = std::move(m_findings.badRows);
    resolveDomains(m_project, m_intake.labels, report.skipped);
    for (const IncomingLabel& label : m_intake.labels) {
        report.read += label.isFurtherAnswer ? 0 : 1;
        report.spans += label.spansRead;
        report.negatives += label.isFallback && !label.isFurtherAnswer ? 1 : 0;
    }
    requireFewNames(m_intake.labels);
    setApartSeveralAnnotators();
    m_intents.erase("");
    report.intents = std::ssize(m_intents);
    report.losses = std::move(m_findings.losses);
    report.masked = m_masker.findings();
    for (const Format* format : m_findings.formats) {
        report.formats.emplace_back(format->name);
    }
    m_intake.purgedTexts = std::ssize(m_purged.keys());
    return std::move(m_intake);
}

void ImportReader::take(Record& record, const Whence& whence) {
    if (m_intake.ordinals == limits::rowsInImport) {
        fail(describe(whence.because(Tr::tr("one import can hold %L1 rows").arg(limits::rowsInImport))));
    }
    if (m_recordsLeft && (*m_recordsLeft)-- == 0) {
        throw SeenEnough();
    }
    m_isSourceABot = m_isSourceABot || whence.format->kind == Format::Kind::bot;
    const bool needsMarks =
        m_preview != nullptr || record.meaning.isLabelled() || !m_request.language.empty() || !m_request.split.empty();
    const RowMarks marks(needsMarks ? std::string_view(record.metadata) : std::string_view());
    if (!isWanted(record, marks, whence)) {
        return;
    }
    const Role role = roleOf(record, whence);
    if (record.isFurtherAnswer && (role == Role::pool || role == Role::negatives || !record.meaning.isLabelled())) {
        m_findings.losses.note(emptyAnswer, 1, whence.file, whence.line);
        return;
    }
    const bool hasOwnLabels = !record.isGuess || record.isTurn;
    if (hasOwnLabels && record.meaning.isLabelled()) {
        m_intents.insert(record.meaning.intent);
        m_intents.insert(record.otherIntents.begin(), record.otherIntents.end());
    }
    if (role != Role::pool) {
        m_findings.losses.note(testSplit, role == Role::train && marks.split == "test" ? 1 : 0, whence.file,
                               whence.line);
        keepLabel(record, role, whence);
        return;
    }
    if (record.meaning.isLabelled() && record.meaning.domain.empty()) {
        record.meaning.domain = m_request.domain;
    }
    show(record, role);
    ImportReport& report = m_intake.report;
    ++report.read;
    report.spans += hasOwnLabels ? record.spansRead : 0;
    const bool isDoomed = m_findings.badRows.count > 0 && !m_request.skipBad && m_preview == nullptr;
    if (isDoomed || m_toPool(record, m_intake.ordinals)) { // A doomed import is only read for its faults.
        ++report.toPool;
    } else {
        ++report.repeatedTurns;
    }
    ++m_intake.ordinals; // Also for a repeated turn, whose row comes here if the earlier import is undone.
}

/// Also masks what is to stay.
bool ImportReader::isWanted(Record& record, const RowMarks& marks, const Whence& whence) {
    if (m_preview != nullptr) {
        constexpr std::size_t mostKinds = 200;
        for (const auto& [counts, name] :
             {std::pair(&m_preview->languages, &marks.language), std::pair(&m_preview->splits, &marks.split)}) {
            if (!name->empty() && (counts->size() < mostKinds || counts->contains(*name))) {
                ++(*counts)[*name];
            }
        }
        m_preview->isLog = m_preview->isLog || record.isTurn;
    }
    const std::string& language = m_request.language;
    const bool isForeign =
        !language.empty() && !marks.language.empty() && !RowMarks::isSameLanguage(marks.language, language);
    if (isForeign || (!m_request.split.empty() && !marks.split.empty() && marks.split != plainKey(m_request.split))) {
        m_findings.losses.note(isForeign ? otherLanguage : otherSplit, 1, whence.file, whence.line);
        return false;
    }
    bool isPurged = m_purged.contains(record.text);
    m_purged.scrub(record);
    if (!isPurged && m_request.masks.appliesTo(record.isTurn)) {
        m_masker.mask(record);
        isPurged = m_purged.contains(record.text);
    }
    if (!language.empty() && marks.language.empty()) {
        record.metadata = JsonObject().text(rowKey::language, language).merge(record.metadata).json();
    }
    m_intake.report.purged += isPurged ? 1 : 0;
    return !isPurged;
}

Role ImportReader::roleOf(const Record& record, const Whence& whence) {
    if (!m_request.role && isWrittenAsWork(record)) {
        const bool canStartOver = m_intake.ordinals == 0 && !m_request.files.contains(u"-");
        fail({.message = describe(whence.because(Tr::tr("the row is one person's work, and no trusted label"))),
              .kind = canStartOver ? Error::Kind::isWork : Error::Kind::needsRole});
    }
    if (m_request.role || !record.meaning.isLabelled() || (record.isGuess && !record.isTurn)) {
        return m_request.role.value_or(Role::pool);
    }
    const QString doubt = doubtAbout(record, *whence.format);
    if (doubt.isEmpty()) {
        return Role::train;
    }
    if (m_preview == nullptr) {
        fail({.message = describe(whence.because(doubt)), .kind = Error::Kind::needsRole});
    }
    m_preview->doubt = m_preview->doubt.isEmpty() ? describe(whence.because(doubt)) : m_preview->doubt;
    return Role::pool;
}

void ImportReader::keepLabel(Record& record, Role role, const Whence& whence) {
    const bool isTurnedDown = !record.isGuess && isFallback(record);
    const bool isOutOfScope = role == Role::test && (m_request.isOutOfScope || isTurnedDown);
    role = role == Role::train && isTurnedDown ? Role::negatives : role;
    QString fault;
    if (role == Role::test && isMarkedAsGenerated(record.metadata)) {
        fault = Tr::tr("the row was generated by enrichment, so it cannot test");
    } else if (isOutOfScope) {
        record.meaning = {};
    } else if (role != Role::negatives && !record.meaning.isLabelled()) {
        fault = Tr::tr("the row has no intent and no span, so it cannot train or test");
    } else if (role != Role::negatives && record.isGuess) {
        fault = Tr::tr("the row has only a model's prediction, so it cannot train or test");
    } else if (record.meaning.isLabelled() && record.meaning.domain.empty() && !isTurnedDown) {
        record.meaning.domain = m_request.domain;
    }
    if (!fault.isEmpty()) {
        m_findings.badRows.add(whence.because(fault));
        return;
    }
    show(record, role);
    m_intake.labels.push_back({.row = {.text = record.text, .meaning = record.meaning, .metadata = record.metadata},
                               .role = role,
                               .ordinal = m_intake.ordinals++,
                               .file = whence.file,
                               .line = whence.line,
                               .source = m_source,
                               .format = whence.format,
                               .person = record.person,
                               .spansRead = record.spansRead,
                               .isFurtherAnswer = record.isFurtherAnswer,
                               .isFallback = isTurnedDown && role == Role::negatives});
}

void ImportReader::keepLists(const QString& file, bool isBot) {
    std::vector<EntityList> lists = std::exchange(m_findings.lists, {});
    for (EntityList& list : lists) {
        std::erase_if(list.entries, [&](const std::string& entry) { return m_purged.contains(entry); });
    }
    std::erase_if(lists, [&](const EntityList& list) {
        return list.entries.empty() || (!m_request.language.empty() && !list.language.empty() &&
                                        !RowMarks::isSameLanguage(list.language, m_request.language));
    });
    if (m_request.masks.appliesTo(false)) {
        std::ranges::for_each(lists, [&](EntityList& list) { m_masker.mask(list); });
    }
    m_intake.report.lists += std::ssize(lists);
    if (isBot || !lists.empty()) {
        const QString source = QFileInfo(file).canonicalFilePath() +
                               (m_request.language.empty() ? QString() : u'\n' + qt(m_request.language));
        m_intake.lists[source.toStdString()] = std::move(lists);
    }
}

void ImportReader::show(const Record& record, Role role) {
    if (m_preview != nullptr && m_preview->rows.size() < ImportPreview::mostRows) {
        m_preview->rows.push_back({.row = static_cast<const Row&>(record), .role = role, .annotator = record.person});
    }
}

/// One person's labels are trusted as they are. Those of several are votes, even where they never meet on a text.
void ImportReader::setApartSeveralAnnotators() {
    const auto isAnswer = [](const IncomingLabel& label) {
        return !label.person.empty() && (label.role == Role::train || label.isFallback);
    };
    IncomingLabels& labels = m_intake.labels;
    const auto first = std::ranges::find_if(labels, isAnswer);
    if (std::none_of(first, labels.end(),
                     [&](const IncomingLabel& label) { return isAnswer(label) && label.person != first->person; })) {
        return;
    }
    for (IncomingLabel& label : labels) {
        if (isAnswer(label)) {
            IncomingWork& one = m_intake.work.emplace_back(Work{.row = std::move(label.row), .person = label.person},
                                                           label.file, label.line);
            one.twin = twinKeyOf(one.row.text);
            if (label.isFallback) {
                one.verdict = Verdict::unsupported;
                one.row.meaning = {};
            }
        }
    }
    std::erase_if(labels, isAnswer);
    requireFewAnswers(m_intake.work);
    m_intake.report.annotations = std::ssize(m_intake.work);
}

std::string guessIn(const Meaning& meaning, bool isFallback) {
    JsonObject guess;
    guess.meaning(meaning);
    return (isFallback ? guess.truth("fallback", true) : guess).jsonOrEmpty();
}

} // namespace gleaner
