#include "core/project/bot_sync.h"

#include "core/store/annotation_store.h"
#include "core/store/format.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <unordered_set>

namespace gleaner {
namespace {

/// Of the released rows, those that are no bot's example any more.
std::vector<UtteranceId> rowsToDelete(const std::deque<BotUpdate>& updates, std::span<const Tracked> tracked) {
    std::vector<UtteranceId> rows;
    std::unordered_set<std::int64_t> restated;
    std::unordered_set<UtteranceId> held;
    for (const BotUpdate& update : updates) {
        std::ranges::copy(update.released, std::back_inserter(rows));
        for (const BotUpdate::Entry& entry : update.entries) {
            if (entry.old != nullptr) {
                restated.insert(entry.old->id);
            }
            if (entry.seen != nullptr && !entry.ordinal) {
                held.insert(entry.row);
            }
        }
    }
    for (const Tracked& example : tracked) {
        if (!restated.contains(example.id)) {
            held.insert(example.utterance);
        }
    }
    std::erase_if(rows, [&](UtteranceId row) { return held.contains(row); });
    return distinctRows(std::move(rows));
}

void addChanges(BotUpdate& update, std::vector<BotChanges>& bots) {
    const auto earlier = std::ranges::find(bots, update.bot.id, &BotChanges::bot);
    BotChanges& bot = earlier != bots.end()
                          ? *earlier
                          : bots.emplace_back(BotChanges{.bot = update.bot.id, .path = update.bot.path.toStdString()});
    std::ranges::move(update.changes, std::back_inserter(bot.changes));
}

[[noreturn]] void failAsOvertaken() {
    fail(Tr::tr("The bot's rows were changed while this import ran. Try again."));
}

Answer decisionFor(const Label& label) {
    return {.kind = AnswerKind::decision,
            .verdict = label.domain != noId ? Verdict::labelled : Verdict::unsupported,
            .label = label};
}

/// The bot's changes, as the lead's decisions.
void decide(const store::Change& change, const std::map<UtteranceId, Answer>& decisions, Revision comparedAt,
            Progress& progress) {
    if (decisions.empty()) {
        return;
    }
    const std::string uuid = store::newUuid();
    store::RowStates states(change.database());
    std::vector<store::StoredAnnotation> annotations;
    std::vector<UtteranceId> rows;
    annotations.reserve(decisions.size());
    rows.reserve(decisions.size());
    for (const auto& [row, answer] : decisions) {
        if (states.of(row).revision > comparedAt) {
            failAsOvertaken();
        }
        annotations.push_back(
            {.uuid = uuid + '/' + std::to_string(row), .utterance = rows.emplace_back(row), .answer = answer});
    }
    store::addAnnotations(change, annotations);
    store::Projection(change.database()).update(rows, progress);
}

} // namespace

BotSync::BotSync(const Project& project, const ImportRequest& request) : m_project(project), m_request(request) {}

void BotSync::compare(IncomingLabels& labels, ImportReport& report) {
    m_sources = botSourcesOf(m_request, labels, report.skipped);
    if (m_request.bot != 0 && m_sources.size() != 1) {
        fail(Tr::tr("To be a later state of bot %1, the import must be one bot's file or folder, for training.")
                 .arg(m_request.bot));
    }
    if (m_sources.empty()) {
        return;
    }
    const Database& database = m_project.database();
    const Transaction snapshot(database, Transaction::reading);
    m_comparedAt = store::latestRevision(database);
    const std::vector<store::Bot> bots = store::loadBots(database);
    const ProjectSide& side = m_side.emplace(database);
    for (const BotSource& source : m_sources) {
        BotUpdate update = compareBot(source, recognise(source, m_request, bots, side.tracked), side);
        if (update.bot.id != 0) {
            addChanges(update, report.bots);
        }
        if (update.hasMoved || !update.entries.empty()) {
            m_updates.push_back(std::move(update));
        }
    }
    m_toDelete = rowsToDelete(m_updates, side.tracked);
    std::erase_if(labels, [](const IncomingLabel& label) { return !label.isKept; });
}

bool BotSync::hasNews() const {
    return !m_updates.empty();
}

void BotSync::store(const store::Change& change, ImportId import, const IncomingLabels& labels, Progress& progress) {
    if (!hasNews()) {
        return;
    }
    if (store::latestRevisionOfBots(change.database()) > m_comparedAt) {
        failAsOvertaken();
    }
    store::SchemaWriter schema(change.database());
    store::BotExampleWriter examples(change);
    std::map<UtteranceId, Answer> decisions;
    for (const UtteranceId row : m_toDelete) {
        decisions[row] = {.kind = AnswerKind::decision, .verdict = Verdict::deleted};
    }
    for (const BotUpdate& update : m_updates) {
        const BotId bot = store::noteBotImport(change, update.bot);
        for (const BotUpdate::Entry& entry : update.entries) {
            progress.checkCancelled();
            store::BotExample example = entry.example();
            example.bot = bot;
            if (entry.ordinal) {
                example.utterance = utteranceId(import, *entry.ordinal);
                example.agreed =
                    std::ranges::lower_bound(labels, *entry.ordinal, {}, &IncomingLabel::ordinal)->numbered(schema);
            } else if (entry.agreed) {
                const Label& label = example.agreed.emplace(schema.label(*entry.agreed));
                if (entry.relabelsRow) {
                    decisions[entry.row] = decisionFor(label);
                }
            }
            examples.add(example);
        }
    }
    schema.publish(change);
    decide(change, decisions, m_comparedAt, progress);
}

} // namespace gleaner
