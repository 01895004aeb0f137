#include "core/project/adviser.h"

#include "core/learn/model_archive.h"
#include "core/learn/similar_texts.h"
#include "core/project/background_loading.h"
#include "core/project/people.h"
#include "core/project/snapshot.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/published_model_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

constexpr std::size_t mostRows = 60'000;
/// It retrains every few answers, and these bring most of what the pool has to give.
constexpr std::size_t mostUnlabelled = 8000;

constexpr std::size_t mostRowsAtOnce = 10'000;
constexpr std::size_t roughRows = 6000;

/// The places of each intent's newest rows, up to an equal share of `most`. Real rows go first.
std::vector<std::uint32_t> newestAmong(std::span<const Example> examples, const auto& origins, std::size_t most) {
    std::map<IntentId, std::size_t> taken;
    for (const Example& example : examples) {
        taken[example.label.intent] = 0;
    }
    const std::size_t share = std::max<std::size_t>(50, most / taken.size());
    std::vector<std::uint32_t> kept;
    for (const bool isGenerated : {false, true}) {
        for (auto row = static_cast<std::uint32_t>(examples.size()); row-- > 0;) {
            if (origins.isGenerated(row) == isGenerated && ++taken[examples[row].label.intent] <= share) {
                kept.push_back(row);
            }
        }
    }
    std::ranges::sort(kept);
    return kept;
}

/// Keeps retraining to seconds however many labels there are.
TrainingSet newestOf(const TrainingSet& training) {
    return training.only(newestAmong(training.examples(), training, mostRows));
}

/// Generated rows train, but are no guide for an annotator.
TrainingSet realOf(TrainingSet training) {
    std::vector<TwinKey> generated;
    for (std::size_t row = 0; row < training.examples().size(); ++row) {
        if (training.isGenerated(row)) {
            generated.push_back(training.tokens().twins()[row]);
        }
    }
    return generated.empty() ? std::move(training) : training.without(generated);
}

std::shared_ptr<const NluModel> modelOf(const TrainingSet& training, const Background& background, Progress& progress) {
    if (std::ranges::all_of(training.examples(), [](const Example& example) { return example.label.domain == noId; })) {
        return nullptr;
    }
    return training.examples().size() > mostRows ? std::make_unique<NluModel>(newestOf(training), background, progress)
                                                 : std::make_unique<NluModel>(training, background, progress);
}

} // namespace

struct Adviser::Knowledge {
    Knowledge(std::shared_ptr<const NluModel> trained, TrainingSet labelled, const Progress& progress)
        : model(std::move(trained)), training(realOf(std::move(labelled))), similar(training.corpus(), progress) {
        for (std::uint32_t row = 0; row < training.examples().size(); ++row) {
            const Label& label = training.examples()[row].label;
            for (const NameId name : namesIn(label)) {
                rowsWith[name].push_back(row);
                if (name.kind == NameKind::slot) {
                    ++slotsOfIntent[label.intent][name.id];
                }
            }
        }
    }

    std::shared_ptr<const NluModel> model;
    TrainingSet training;
    SimilarTexts similar;
    std::map<NameId, std::vector<std::uint32_t>> rowsWith;
    std::map<IntentId, std::map<SlotId, std::int64_t>> slotsOfIntent;
};

Adviser::Adviser(std::unique_ptr<const Knowledge> knowledge, Revision revision, bool isRough)
    : m_knowledge(std::move(knowledge)), m_revision(revision), m_isRough(isRough) {}

Adviser::~Adviser() = default;

Result<std::shared_ptr<const Adviser>> Adviser::train(const Project& project, Progress& progress, Haste haste) {
    return guarded([&] {
        const Revision revision = project.revision();
        AcceptedRows rows = loadAccepted(project, progress);
        const bool isRough = haste == Haste::great && rows.training.examples.size() > mostRowsAtOnce;
        if (isRough) {
            rows.training.keep(newestAmong(rows.training.examples, rows.training, roughRows));
        }
        TrainingSet training = std::move(rows.training).fold();
        std::vector<TwinKey> hidden = store::goldTwins(project.database());
        std::ranges::copy(rows.test.twins, std::back_inserter(hidden));
        if (store::originOf(
                project.database())) { // A batch file's imported labels are others' answers, there to be judged.
            store::visitImportedTwins(
                project.database(), [](TwinKey) { return true; },
                [&](const AcceptedLabel& label, const store::Utterance&) { hidden.push_back(label.twin); });
        }
        Background background = loadBackground(project, progress);
        background.texts.resize(std::min(background.texts.size(), mostUnlabelled));
        if (!hidden.empty()) {
            background = background.without(hidden);
            training = training.without(hidden);
        }
        progress.checkCancelled();
        std::shared_ptr<const NluModel> model = modelOf(training, background, progress);
        return std::make_shared<const Adviser>(
            std::make_unique<const Knowledge>(std::move(model), std::move(training), progress), revision, isRough);
    });
}

Result<std::shared_ptr<const Adviser>> Adviser::fetch(const Project& project, std::shared_ptr<const Adviser> held) {
    return guarded([&]() -> std::shared_ptr<const Adviser> {
        const Database& database = project.database();
        std::optional<Transaction> snapshot(std::in_place, database, Transaction::reading);
        const store::PublishedModel published = store::publishedModel(database);
        if (published.edition.empty() || (held && held->revision() == published.revision)) {
            return published.edition.empty() ? nullptr : held;
        }
        const std::vector<std::string> parts = store::partsOf(database, published);
        const std::vector<TwinKey> gold = store::goldTwins(database); // Some may be newer than the model.
        snapshot.reset();
        ArchivedModel contents = unarchived(parts);
        return std::make_shared<const Adviser>(
            std::make_unique<const Knowledge>(std::move(contents.model), TrainingSet(contents.examples).without(gold),
                                              Progress()),
            published.revision);
    });
}

Result<void> Adviser::publish(const Project& project, Progress& progress) const {
    return guarded([&] {
        progress.begin(Tr::tr("Publishing the model"));
        const TrainingSet& all = m_knowledge->training;
        const TrainingSet newest = all.examples().size() > mostRows ? newestOf(all) : TrainingSet();
        const std::span<const Example> shown = (newest.examples().empty() ? all : newest).examples();
        store::publishModel(project.database(), m_revision,
                            archived({.model = m_knowledge->model, .examples = {shown.begin(), shown.end()}}));
    });
}

Result<bool> publishAdviser(const Project& project, Publish when, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        if (!project.isOnServer()) {
            fail(Tr::tr("%1 is a file, where each window trains its own model.").arg(project.path()));
        }
        store::requireLead(database, userOf(project).id);
        const store::PublishedModel published = store::publishedModel(database);
        const bool isOutdated =
            when == Publish::ifOutdated && published.revision < store::latestRevisionOfData(database);
        if ((!published.edition.empty() && !isOutdated) || store::countAccepted(database).empty()) {
            return false;
        }
        progress.begin(Tr::tr("Training the model"));
        required(required(Adviser::train(project, progress))->publish(project, progress));
        return true;
    });
}

std::vector<Hypothesis> Adviser::readingsOf(std::string_view text, std::size_t count) const {
    constexpr std::size_t intents = 4;
    if (!m_knowledge->model) {
        return {};
    }
    NluModel::Scratch scratch;
    std::vector<Hypothesis> readings = m_knowledge->model->read(text, intents, scratch, count);
    // The verdict stays in front: spans are quicker to mend under the right intent.
    std::ranges::stable_sort(std::span(readings).subspan(1), std::greater(), &Hypothesis::wholeConfidence);
    readings.resize(std::min(count, readings.size()));
    return readings;
}

std::vector<Example> Adviser::similarTo(std::string_view text, std::size_t count,
                                        const std::set<TwinKey>& hidden) const {
    Tokenizer tokenizer;
    Corpus own;
    own.add(text, tokenizer);
    std::vector<Example> examples;
    for (const std::uint32_t row : m_knowledge->similar.nearest(own.view().words(0), (3 * count) + 1)) {
        const TwinKey twin = m_knowledge->training.tokens().twins()[row];
        if (examples.size() < count && twin != own.twins().front() && !hidden.contains(twin)) {
            examples.push_back(m_knowledge->training.examples()[row]);
        }
    }
    return examples;
}

std::vector<Example> Adviser::examplesOf(NameId name, const std::set<TwinKey>& hidden) const {
    constexpr std::size_t most = 3;
    const auto found = m_knowledge->rowsWith.find(name);
    const auto rows = found == m_knowledge->rowsWith.end() ? std::span<const std::uint32_t>() : found->second;

    std::vector<Example> examples;
    // From the oldest rows at growing distances, so that they stay the same while new labels arrive.
    for (std::size_t place = 0; place < rows.size() && examples.size() < most;
         place = rows.size() > 20 ? (3 * place) + 4 : place + 1) {
        if (!hidden.contains(m_knowledge->training.tokens().twins()[rows[place]])) {
            examples.push_back(m_knowledge->training.examples()[rows[place]]);
        }
    }
    return examples;
}

std::map<SlotId, std::int64_t> Adviser::slotsOf(IntentId intent) const {
    const auto found = m_knowledge->slotsOfIntent.find(intent);
    return found == m_knowledge->slotsOfIntent.end() ? std::map<SlotId, std::int64_t>() : found->second;
}

} // namespace gleaner
