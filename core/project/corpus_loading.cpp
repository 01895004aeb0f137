#include "core/project/corpus_loading.h"

#include "core/enrich/mark.h"
#include "core/formats/formats.h"
#include "core/project/intent_domains.h"
#include "core/project/row_marks.h"
#include "core/project/snapshot.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/schema_names.h"

namespace gleaner {
namespace {

enum class Split : std::uint8_t { training, validation, test };

Split splitIn(std::string_view metadata) {
    const std::string name = RowMarks(metadata).split;
    if (name.starts_with("dev") || name.starts_with("val") || name == "eval") {
        return Split::validation;
    }
    return name.starts_with("test") ? Split::test : Split::training;
}

/// Numbers the names of rows as they come.
class CorpusBuilder {
public:
    void add(Row& row) {
        if (row.metadata != m_lastMetadata) {
            m_lastSplit = splitIn(row.metadata);
            m_wasGenerated = isMarkedAsGenerated(row.metadata);
            m_lastMetadata = row.metadata;
        }
        if (m_wasGenerated) {
            return;
        }
        if (row.meaning.isLabelled() && row.meaning.domain.empty()) {
            m_withoutDomain.push_back(
                {.split = m_lastSplit, .index = rowsOf(m_lastSplit).size(), .meaning = row.meaning});
            row.meaning = {};
        }
        rowsOf(m_lastSplit).push_back({.text = std::move(row.text), .label = numbered(row.meaning)});
    }

    LabelledCorpus finish() && {
        IntentDomains domains;
        domains.note(m_schema);
        for (Unplaced& row : m_withoutDomain) {
            const Parsed<std::string> domain = domains.of(row.meaning.intent);
            if (!domain) {
                fail(Tr::tr("Cannot use “%1”: %2.").arg(qt(rowsOf(row.split)[row.index].text), domain.error()));
            }
            row.meaning.domain = *domain;
            rowsOf(row.split)[row.index].label = numbered(row.meaning);
        }
        const Split forValidation = rowsOf(Split::test).empty() ? Split::test : Split::training;
        std::ranges::move(rowsOf(Split::validation), std::back_inserter(rowsOf(forValidation)));
        return {.schema = std::move(m_schema),
                .training = std::move(rowsOf(Split::training)),
                .test = std::move(rowsOf(Split::test))};
    }

private:
    struct Unplaced {
        Split split;
        std::size_t index;
        Meaning meaning;
    };

    std::vector<Example>& rowsOf(Split split) { return m_rows.at(static_cast<std::size_t>(split)); }

    static std::int32_t enter(Schema::Entries& entries, const std::string& name, DomainId domain = noId) {
        const auto id = static_cast<std::int32_t>(entries.size()) + 1;
        entries[id] = {.name = name, .domain = domain};
        return id;
    }

    Label numbered(const Meaning& meaning) {
        if (!meaning.isLabelled()) {
            return {};
        }
        Label label{.domain = m_names.domain(meaning.domain)};
        if (label.domain == noId) {
            label.domain = enter(m_schema.domains, meaning.domain);
            m_names.addDomain(label.domain, meaning.domain);
        }
        label.intent = m_names.intent(label.domain, meaning.intent);
        if (label.intent == noId && !meaning.intent.empty()) {
            label.intent = enter(m_schema.intents, meaning.intent, label.domain);
            m_names.addIntent(label.intent, label.domain, meaning.intent);
        }
        if (meaning.slots) {
            std::vector<SlotSpan>& spans = label.slots.emplace();
            spans.reserve(meaning.slots->size());
            for (const Span& span : *meaning.slots) {
                spans.push_back({.start = span.start, .end = span.end, .slot = slotOf(span.label, label.domain)});
            }
        }
        return label;
    }

    SlotId slotOf(const std::string& name, DomainId domain) {
        SlotId slot = m_names.slot(name);
        if (slot == noId) {
            slot = enter(m_schema.slots, name);
            m_names.addSlot(slot, name);
        }
        m_schema.domains[domain].slots.insert(slot);
        return slot;
    }

    Schema m_schema;
    SchemaNames m_names{m_schema};
    std::array<std::vector<Example>, 3> m_rows;
    std::vector<Unplaced> m_withoutDomain;
    std::string m_lastMetadata; // Mostly the next row's too.
    Split m_lastSplit = Split::training;
    bool m_wasGenerated = false;
};

LabelledCorpus corpusOfProject(const QString& path, Progress& progress) {
    progress.begin(Tr::tr("Reading the labels"));
    const Project project = required(Project::open(path));
    const Transaction snapshot(project.database(), Transaction::reading);
    AcceptedRows rows = loadAccepted(project, progress);
    return {.schema = store::loadSchema(project.database()),
            .training = std::move(rows.training).withoutGenerated().examples,
            .test = std::move(rows.test.examples)};
}

LabelledCorpus corpusOfFile(const QString& path, Progress& progress) {
    CorpusBuilder builder;
    readAllRows(path, {}, std::bind_front(&CorpusBuilder::add, &builder), progress);
    return std::move(builder).finish();
}

} // namespace

Result<LabelledCorpus> loadCorpus(const QString& path, Progress& progress) {
    return guarded(
        [&] { return isProjectName(path) ? corpusOfProject(path, progress) : corpusOfFile(path, progress); });
}

} // namespace gleaner
