#include "core/project/discovering.h"

#include "core/discover/clusters.h"
#include "core/formats/row_check.h"
#include "core/formats/span_text.h"
#include "core/project/snapshot.h"
#include "core/project/turn_matches.h"
#include "core/select/cold_start.h"
#include "core/store/batch_store.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/store/turn_store.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <QRegularExpression>

#include <cmath>

namespace gleaner {
namespace {

/// The texts marked unsupported that wait in no batch, each with the occurrence that has the mark.
std::map<TwinKey, UtteranceId> freeUnsupported(const Database& database) {
    const std::map<TwinKey, UtteranceId> marked = store::unsupportedOccurrences(database);
    std::map<TwinKey, UtteranceId> free;
    const std::vector<store::UnsupportedRequest> requests = store::unsupportedRequests(database);
    for (const store::UnsupportedRequest& request : requests) {
        free[request.twin] = marked.at(request.twin);
    }
    for (const store::UnsupportedRequest& request : requests) {
        if (request.isWaiting) {
            free.erase(request.twin);
        }
    }
    return free;
}

/// With the waiting rows of adopted topics, which would otherwise be found again.
TrainingSet knownRows(const Project& project, const Schema& schema, const Progress& progress) {
    const Database& database = project.database();
    std::vector<Example> waiting;
    for (const Batch& batch : store::loadBatches(database)) {
        if (batch.facts.approach != Approach::cluster || batch.intents.empty()) {
            continue;
        }
        const Label label =
            schema.numbered({.domain = batch.domain, .intent = batch.intents.front()}).value_or(Label());
        for (const BatchItem& item : store::loadItems(database, batch, {}, store::Items::unfinished)) {
            waiting.push_back({.text = store::textOf(database, item.utterance), .label = label});
        }
    }
    const TrainingSet presumed(waiting);
    const TrainingSet labelled = loadAccepted(project, progress).training.fold();
    return waiting.empty() ? labelled : labelled.without(presumed.tokens().twins()).with(presumed);
}

/// Puts clusters into words.
class TopicWriter {
public:
    TopicWriter(const Database& database, const Pool& pool, const Schema& schema,
                const std::map<TwinKey, UtteranceId>& unsupported, const TurnMatches* matches)
        : m_database(database), m_pool(pool), m_schema(schema), m_unsupported(unsupported), m_matches(matches) {
        for (const auto& [id, intent] : schema.intents) {
            m_names.insert(twinKeyOf(intent.name));
        }
    }

    Topic write(const discover::Cluster& cluster, double allOccurrences) {
        constexpr std::size_t mostExamples = 10;
        Topic topic{.utterances = std::llround(cluster.utterances),
                    .occurrences = std::llround(cluster.occurrences),
                    .share = cluster.occurrences / allOccurrences,
                    .novelty = cluster.novelty,
                    .nearest = m_schema.named(cluster.nearest),
                    .likeness = cluster.likeness,
                    .rows = variedRows(cluster)};
        double unsupported = 0;
        for (const discover::Member& member : cluster.members) {
            unsupported += member.isUnsupported ? member.utterances : 0;
        }
        topic.unsupported = std::llround(unsupported);
        for (const discover::Phrase& phrase : cluster.phrases) {
            topic.phrases.push_back(spelt(phrase));
        }
        // From the most typical to the least, so that the lead sees how far the cluster reaches.
        const std::size_t examples = std::min(mostExamples, cluster.members.size());
        for (std::size_t example = 0; example < examples; ++example) {
            topic.examples.push_back(textOf(cluster.members[example * cluster.members.size() / examples].row));
        }
        topic.name = freshName(cluster.gist ? qt(spelt(*cluster.gist)) : QString());
        topic.domain = domainFor(topic);
        return topic;
    }

private:
    [[nodiscard]] std::string textOf(PoolRow row) const { return store::textOf(m_database, m_pool.utterance(row)); }

    std::string spelt(const discover::Phrase& phrase) {
        const std::string text = textOf(phrase.row);
        const std::span<const Token> tokens = m_tokenizer.split(text).subspan(phrase.first, phrase.length);
        return qt(gleaner::textOf(text, tokens.front().start, tokens.back().end)).simplified().toLower().toStdString();
    }

    [[nodiscard]] std::vector<Topic::Row> variedRows(const discover::Cluster& cluster) const {
        std::vector<Pick> candidates(cluster.members.size());
        std::ranges::transform(cluster.members, candidates.begin(),
                               [](const discover::Member& member) { return Pick{.row = member.row}; });
        std::vector<Topic::Row> rows;
        rows.reserve(candidates.size());
        for (const Pick& pick : mostVaried(m_pool, candidates, candidates.size())) {
            const TwinKey twin = m_pool.twin(pick.row);
            // A second answer must replace the mark, which may be on any occurrence.
            const auto mark = m_unsupported.find(twin);
            const bool isMarked = mark != m_unsupported.end();
            const UtteranceId usual =
                m_matches != nullptr ? m_matches->occurrenceOf(pick.row) : m_pool.utterance(pick.row);
            rows.push_back({.utterance = isMarked ? mark->second : usual, .twin = twin, .isUnsupported = isMarked});
        }
        return rows;
    }

    std::string freshName(QString gist) {
        constexpr qsizetype longest = 40;
        const QRegularExpression breaks(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
        const QString stem = gist.remove(u'\'').remove(u'’').left(longest).split(breaks, Qt::SkipEmptyParts).join(u'_');
        const std::string plain = stem.isEmpty() ? "intent" : stem.toStdString();
        std::string name = plain;
        for (int number = 2; !m_names.insert(twinKeyOf(name)).second; ++number) {
            name = plain + '_' + std::to_string(number);
        }
        return name;
    }

    /// A topic that is like no known intent is likely to begin a domain of its own.
    [[nodiscard]] std::string domainFor(const Topic& topic) const {
        constexpr double leastLikeness = 0.3;
        if (m_schema.domains.size() <= 1) {
            return m_schema.domains.empty() ? defaultDomain : m_schema.domains.begin()->second.name;
        }
        return topic.likeness >= leastLikeness ? topic.nearest.domain : topic.name;
    }

    const Database& m_database;
    const Pool& m_pool;
    const Schema& m_schema;
    const std::map<TwinKey, UtteranceId>& m_unsupported;
    const TurnMatches* m_matches; ///< Null without limits.
    std::set<TwinKey> m_names;
    Tokenizer m_tokenizer;
};

std::vector<BatchItem> freeRowsOf(const Project& project, const Topic& topic, std::int64_t size) {
    const KeyIndex<TwinKey> closed(closedTwins(project));
    const std::map<TwinKey, UtteranceId> unsupported = freeUnsupported(project.database());
    std::set<ImportId> imports;
    for (const store::Import& import : store::poolImports(project.database())) {
        imports.insert(import.id);
    }
    const std::vector<UtteranceId> returned = distinctRows(store::returnedUtterances(project.database()));
    std::vector<BatchItem> items;
    for (const Topic::Row& row : topic.rows) {
        const bool isInPool =
            imports.contains(importOf(row.utterance)) || std::ranges::binary_search(returned, row.utterance);
        if (row.isUnsupported ? unsupported.contains(row.twin) : isInPool && !closed.contains(row.twin)) {
            items.push_back(
                {.utterance = row.utterance,
                 .twin = row.twin,
                 .scores = {.reason = row.isUnsupported ? PickReason::offeredAgain : PickReason::passedFilter}});
        }
    }
    store::fillInTexts(project.database(), items);
    std::erase_if(items, [](const BatchItem& item) { return twinKeyOf(item.text) != item.twin; }); // Purged.
    // Until they are answered again, the marked rows train against the new intent.
    std::ranges::stable_partition(items,
                                  [](const BatchItem& item) { return item.scores.reason == PickReason::offeredAgain; });
    items.resize(static_cast<std::size_t>(std::clamp<std::int64_t>(size, 0, std::ssize(items))));
    return items;
}

} // namespace

Result<Discovery> discoverTopics(const Project& project, std::int64_t count, Progress& progress,
                                 const TurnFilter& filter) {
    return guarded([&] {
        required(check(filter));
        progress.begin(Tr::tr("Reading the labels"));
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        const Schema schema = store::loadSchema(database);
        const TrainingSet known = knownRows(project, schema, progress);
        const PoolParts parts = poolPartsOf(project);
        const Pool pool = loadPool(project, parts, progress);
        OpenRows open(pool, closedTwins(project));
        std::unique_ptr<TurnMatches> matches;
        std::unique_ptr<OpenRows> beyond;
        if (!filter.isEmpty() && pool.size() > 0) {
            matches = std::make_unique<TurnMatches>(project, parts, pool, filter, progress);
            beyond = std::make_unique<OpenRows>(open);
            for (PoolRow row = 0; row < pool.size(); ++row) {
                if (open.contains(row)) {
                    (matches->contains(row) ? *beyond : open).close(row);
                }
            }
        }
        const std::vector<std::uint32_t> counts =
            matches ? std::vector(matches->counts().begin(), matches->counts().end()) : pool.counts();
        const std::map<TwinKey, UtteranceId> marks = freeUnsupported(database);
        std::vector<PoolRow> unsupported;
        for (const auto& [twin, utterance] : marks) {
            if (const PoolRow row = pool.find(twin); row != notFound && counts[row] > 0) {
                unsupported.push_back(row);
            }
        }
        const discover::Findings findings = discover::findNewClusters({.pool = pool,
                                                                       .open = open,
                                                                       .training = known,
                                                                       .counts = counts,
                                                                       .unsupported = unsupported,
                                                                       .beyondLimits = beyond.get()},
                                                                      static_cast<std::size_t>(count), progress);
        Discovery discovery{.searched = open.count() + std::ssize(unsupported),
                            .sampled = findings.sampled,
                            .isLimited = matches != nullptr};
        TopicWriter writer(database, pool, schema, marks, matches.get());
        for (const discover::Cluster& cluster : findings.clusters) {
            progress.checkCancelled();
            discovery.topics.push_back(writer.write(cluster, findings.occurrences));
        }
        return discovery;
    });
}

Result<Edited> adoptTopic(const Project& project, const Topic& topic, const Adoption& adoption) {
    return guarded([&] {
        const std::string intentName = requiredName(adoption.intent, Tr::tr("Name an intent and its domain."));
        const std::string domainName = requiredName(adoption.domain, Tr::tr("Name an intent and its domain."));
        // Under this name, a selection that is running starts again and does not pick the same rows.
        store::Change change(project.database(), project.person(), "select");
        store::requireLead(change);
        const BatchContents contents{.batch = {.keywords = topic.phrases,
                                               .requested = adoption.size,
                                               .facts = {.approach = Approach::cluster, .passed = topic.utterances}},
                                     .items = freeRowsOf(project, topic, adoption.size)};
        if (contents.items.empty()) {
            fail(Tr::tr("The rows of this cluster have been taken or removed meanwhile. Search again."));
        }
        store::SchemaWriter writer(project.database());
        const DomainId domain = writer.domain(domainName);
        const IntentId intent = writer.intent(domain, intentName);
        writer.publish(change);
        const BatchId batch = store::addBatch(change, contents, domain, std::span(&intent, 1));
        change.setSubject(batch);
        change.commit();
        return Edited{.revision = change.revision(), .rows = std::ssize(contents.items), .batch = batch};
    });
}

QString summaryOf(const Discovery& discovery) {
    if (discovery.searched == 0) {
        return discovery.isLimited ? Tr::tr("No open utterance is within these limits.")
                                   : Tr::tr("The pool has no open utterances to search. Import some first.");
    }
    const int searched = static_cast<int>(discovery.searched);
    if (discovery.topics.empty()) {
        return Tr::tr("No cluster among the %Ln unlabelled utterance(s) stands apart from the known intents.", nullptr,
                      searched);
    }
    return discovery.sampled < discovery.searched
               ? Tr::tr("Searched a sample of %L1 from %Ln unlabelled utterance(s). Sizes are estimates for them all.",
                        nullptr, searched)
                     .arg(discovery.sampled)
               : Tr::tr("Searched %Ln unlabelled utterance(s).", nullptr, searched);
}

QString nearestIntentOf(const Topic& topic) {
    const Meaning& nearest = topic.nearest;
    if (!nearest.isLabelled()) {
        return dash();
    }
    return nearest.intent.empty() ? qt(nearest.domain) : qt(nearest.domain) + QStringLiteral(": ") + qt(nearest.intent);
}

QString phrasesOf(const Topic& topic) {
    QStringList phrases;
    std::ranges::transform(topic.phrases, std::back_inserter(phrases), qt);
    return phrases.join(QStringLiteral(" · "));
}

} // namespace gleaner
