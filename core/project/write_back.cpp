#include "core/project/write_back.h"

#include "core/formats/bundle_update.h"
#include "core/formats/formats.h"
#include "core/project/bots.h"
#include "core/project/places.h"
#include "core/project/write_back_additions.h"
#include "core/project/write_back_edits.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/unified_diff.h"
#include "core/text/utf8.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace gleaner {
namespace {

store::Bot chosenBot(const Project& project, BotId id) {
    std::vector<store::Bot> bots = store::loadBots(project.database());
    if (id != 0) {
        std::erase_if(bots, [&](const store::Bot& bot) { return bot.id != id; });
    } else if (std::ranges::any_of(bots, canWriteBack)) {
        std::erase_if(bots, std::not_fn(canWriteBack));
        if (bots.size() > 1) {
            fail(Tr::tr("The project has several bots. Name one by its number."));
        }
    }
    if (bots.empty()) {
        fail(id != 0 ? Tr::tr("There is no bot %1.").arg(id) : Tr::tr("No bot has been imported for training."));
    }
    const store::Bot& bot = bots.front();
    if (bot.isReplaced) {
        fail(Tr::tr("Another bot has been imported from %1 since.").arg(bot.path));
    }
    if (!QFileInfo::exists(bot.path)) {
        fail(Tr::tr("%1 is no longer there. If it has moved, import it from its new place as bot %2.")
                 .arg(bot.path, QString::number(bot.id)));
    }
    Input input(bot.path, {.format = bot.format, .encoding = bot.encoding});
    if (!canWriteBack(bot) || formatOf(input) == nullptr) {
        fail(Tr::tr("%1 cannot be written back, since that takes a Rasa bot or a Dialogflow agent. Export it instead.")
                 .arg(bot.path));
    }
    return bot;
}

Baseline baselineOf(BotId bot, std::span<const Tracked> tracked) {
    Baseline baseline;
    for (const Tracked& example : tracked) {
        if (example.bot == bot) {
            baseline.push_back(&example);
        }
    }
    return baseline;
}

void rewrite(std::span<const PlannedEdit> planned, WriteBackPlan& plan) {
    std::vector<BotEdit> edits(planned.size());
    std::ranges::transform(planned, edits.begin(), &PlannedEdit::edit);
    Input input(plan.bot.path, {.format = plan.bot.format, .encoding = plan.bot.encoding});
    plan.files = formatNamed(plan.bot.format).rewrite(input, edits, plan.losses);
    std::erase_if(plan.files, [](const FileChange& file) { return file.before == file.after; });
    std::ranges::sort(plan.files, {}, &FileChange::name);
}

BotReading readRehearsed(const Project& project, const Baseline& baseline, const WriteBackPlan& plan,
                         Progress& progress) {
    const QTemporaryDir scratch = cacheOf(project).scratch();
    const BundleUpdate update(plan.bot.path, plan.bot.encoding, plan.files);
    return {project, plan.bot, baseline, update.rehearseIn(scratch.path()), progress};
}

QString listOf(std::span<const std::string> names) {
    constexpr std::size_t most = 10;
    QStringList list;
    std::ranges::transform(names.first(std::min(most, names.size())), std::back_inserter(list), qt);
    return list.join(QStringLiteral(", ")) + (names.size() > most ? QStringLiteral(", …") : QString());
}

/// Whether an example that was changed in Gleaner has given way to one of the same intent and length.
bool mayBeMaskedByPattern(std::span<const BotChange> changes) {
    std::set<std::pair<std::string_view, std::int32_t>> added;
    for (const BotChange& change : changes) {
        if (change.kind == BotChange::Kind::added) {
            added.emplace(change.after.intent, countCodePoints(change.text));
        }
    }
    return std::ranges::any_of(changes, [&](const BotChange& change) {
        return change.kind == BotChange::Kind::removed && change.isOverruled &&
               added.contains({change.before.intent, countCodePoints(change.text)});
    });
}

} // namespace

QString WriteBackPlan::summary() const {
    return files.empty() ? Tr::tr("There is nothing to write back.")
                         : Tr::tr("In %Ln file(s): %L1 added, %L2 relabelled and %L3 removed.", nullptr,
                                  static_cast<int>(files.size()))
                               .arg(added)
                               .arg(relabelled)
                               .arg(removed);
}

QStringList WriteBackPlan::remarks() const {
    QStringList sentences;
    if (!newIntents.empty()) {
        sentences << Tr::tr("The bot still needs to be told how to answer these intents: %1.").arg(listOf(newIntents));
    }
    if (!emptiedIntents.empty()) {
        sentences << Tr::tr("These intents have no examples left, while the rest of the bot may still name them: %1.")
                         .arg(listOf(emptiedIntents));
    }
    const auto say = [&](std::int64_t count, const char* sentence) {
        if (count > 0) {
            sentences << Tr::tr(sentence, nullptr, static_cast<int>(count));
        }
    };
    say(std::ssize(changedInBot),
        QT_TRANSLATE_N_NOOP("Tr", "%Ln example(s) were changed in the bot since it was imported, and stay so. "
                                  "Import it again to take them in."));
    if (!maskedLeft.empty()) {
        sentences << Tr::tr("The labels of these masked examples cannot be written without their stand-ins. Change "
                            "them in the bot by hand: %1.")
                         .arg(listOf(maskedLeft));
    }
    if (mayBeMaskedByPattern(changedInBot)) {
        sentences << Tr::tr("Examples that a pattern masked on import are listed as removed and added in the bot. "
                            "Change their labels there by hand.");
    }
    say(leftOut.undecided,
        QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) are pending, disputed or in conflict with a twin, and stay out."));
    say(leftOut.tested, QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) are test rows too, and stay out."));
    say(leftOut.generated, QT_TRANSLATE_N_NOOP("Tr", "%Ln generated row(s) stay out."));
    say(leftOut.otherBots, QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) belong to other bots."));
    say(leftOut.otherLanguages, QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) are in other languages, and stay out."));
    say(leftOut.clashing,
        QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) stay out, since the bot has their intent's name for another."));
    std::vector<std::string> domains;
    std::int64_t rows = 0;
    for (const auto& [domain, count] : leftOut.otherDomains) {
        domains.push_back(domain);
        rows += count;
    }
    if (rows > 0) {
        sentences << Tr::tr("%Ln row(s) stay out, since the bot lacks their domain: %1.", nullptr,
                            static_cast<int>(rows))
                         .arg(listOf(domains));
    }
    return sentences + losses.sentences();
}

Result<WriteBackPlan> planWriteBack(const Project& project, const WriteBackRequest& request, Progress& progress) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        WriteBackPlan plan{.bot = chosenBot(project, request.bot),
                           .plannedAt = store::latestRevision(project.database())};
        const std::vector<Tracked> tracked = loadTracked(project.database());
        const Baseline baseline = baselineOf(plan.bot.id, tracked);
        const BotReading bot(project, plan.bot, baseline, plan.bot.path, progress);
        progress.begin(Tr::tr("Comparing"));
        std::vector<PlannedEdit> edits = editsOfExamples(bot, baseline, store::loadSchema(project.database()), plan);
        addNewRows(project, request, bot, tracked, edits, plan);
        if (edits.empty()) {
            return plan;
        }
        rewrite(edits, plan);
        checkRewritten(bot, plan.files.empty() ? bot : readRehearsed(project, baseline, plan, progress), edits, plan);
        for (const FileChange& file : plan.files) {
            progress.checkCancelled();
            plan.diff += unifiedDiff(file.name.toStdString(), file.before, file.after);
        }
        return plan;
    });
}

Result<void> applyWriteBack(const Project& project, const WriteBackPlan& plan, Progress& progress) {
    return guarded([&] {
        if (plan.files.empty()) {
            return;
        }
        progress.begin(Tr::tr("Writing back"));
        store::Change change(project.database(), project.person(), "write back", plan.bot.id);
        store::requireLead(change);
        const std::set<std::string> actions = change.actionsSince(plan.plannedAt);
        if (store::latestRevisionOfBots(project.database()) > plan.plannedAt || actions.contains("purge") ||
            actions.contains("undo") || actions.contains("redo")) {
            fail(Tr::tr("The project has changed since it was compared. Nothing was written."));
        }
        store::BotExampleWriter examples(change);
        for (const store::BotExample& example : plan.examples) {
            examples.add(example);
        }
        BundleUpdate(plan.bot.path, plan.bot.encoding, plan.files).apply([&] { change.commit(); });
    });
}

} // namespace gleaner
