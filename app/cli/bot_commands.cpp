#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_arrays.h"
#include "core/project/bots.h"
#include "core/project/write_back.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner::cli {
namespace {

using Changes = std::span<const BotChange>;

constexpr std::array kindKeys{"added", "relabelled", "removed"};

std::int64_t countOf(Changes changes, BotChange::Kind kind) {
    return std::ranges::count(changes, kind, &BotChange::kind);
}

std::int64_t countOverruled(Changes changes) {
    return std::ranges::count(changes, true, &BotChange::isOverruled);
}

/// Those that Gleaner has changed too come first, so that a long list does not hide them.
void listChanges(Changes changes, const QString& ifOverruled) {
    constexpr std::size_t most = 50;
    std::size_t listed = 0;
    for (const bool isOverruled : {true, false}) {
        for (const BotChange& change : changes) {
            if (change.isOverruled == isOverruled && listed++ < most) {
                say(QStringLiteral("  ") + sentenceOf(change) + (isOverruled ? u' ' + ifOverruled : QString()));
            }
        }
    }
    if (listed > most) {
        say(QStringLiteral("  ") + Tr::tr("… and %L1 more.").arg(listed - most));
    }
}

std::string jsonOfChanges(Changes changes) {
    return jsonObjects(changes, [](JsonObject& object, const BotChange& change) {
        object.text("change", kindKeys.at(static_cast<std::size_t>(change.kind))).text("text", change.text);
        if (change.kind != BotChange::Kind::added) {
            object.raw("before", JsonObject().meaning(change.before).json());
        }
        if (change.kind != BotChange::Kind::removed) {
            object.raw("after", JsonObject().meaning(change.after).json());
        }
        object.truth("overruled", change.isOverruled);
    });
}

std::string jsonOfPlan(const WriteBackPlan& plan, bool isApplied) {
    std::vector<std::string> files(plan.files.size());
    std::ranges::transform(plan.files, files.begin(), [](const FileChange& file) { return file.name.toStdString(); });
    JsonObject domains;
    for (const auto& [domain, rows] : plan.leftOut.otherDomains) {
        domains.count(domain, rows);
    }
    return JsonObject()
        .count("bot", plan.bot.id)
        .text("path", plan.bot.path.toStdString())
        .truth("written", isApplied && !files.empty())
        .count("added", plan.added)
        .count("relabelled", plan.relabelled)
        .count("removed", plan.removed)
        .raw("files", jsonOf(files))
        .raw("new_intents", jsonOf(plan.newIntents))
        .raw("emptied_intents", jsonOf(plan.emptiedIntents))
        .raw("changed_in_bot", jsonOfChanges(plan.changedInBot))
        .raw("left_out", JsonObject()
                             .count("undecided", plan.leftOut.undecided)
                             .count("tested", plan.leftOut.tested)
                             .count("generated", plan.leftOut.generated)
                             .count("other_bots", plan.leftOut.otherBots)
                             .count("other_languages", plan.leftOut.otherLanguages)
                             .count("clashing", plan.leftOut.clashing)
                             .raw("other_domains", domains.json())
                             .json())
        .raw("losses", jsonOf(plan.losses))
        .text("diff", plan.diff)
        .json();
}

/// Tabs and line endings stay, so that `patch` can take it.
void printDiff(std::string_view diff) {
    QString text = qt(diff);
    for (qsizetype place = 0; place < text.size(); ++place) {
        const QStringView rest = QStringView(text).sliced(place);
        if (rest.front().category() == QChar::Other_Control && !rest.startsWith(u'\t') && !rest.startsWith(u'\n') &&
            !rest.startsWith(u"\r\n")) {
            text[place] = QChar::ReplacementCharacter;
        }
    }
    if (!text.isEmpty()) {
        printLine(text.chopped(1).toStdString());
    }
}

} // namespace

void declareBots(const Command& command) {
    struct Arguments {
        std::string project;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.json(given->json);
    command.run([given](Progress&) {
        std::vector<std::string> objects;
        std::vector<QStringList> table{
            {Tr::tr("Bot"), Tr::tr("Format"), Tr::tr("Examples"), Tr::tr("Write-back"), Tr::tr("Path")}};
        for (const KnownBot& bot : required(knownBots(openProject(given->project)))) {
            objects.push_back(JsonObject()
                                  .count("bot", bot.id)
                                  .text("path", bot.path.toStdString())
                                  .text("format", bot.format)
                                  .count("examples", bot.examples)
                                  .truth("write_back", bot.canWriteBack)
                                  .json());
            table.push_back({QString::number(bot.id), qt(bot.format), counted(bot.examples),
                             bot.canWriteBack ? Tr::tr("yes") : Tr::tr("no"), bot.path});
        }
        given->json ? printLine(JsonObject().raw("bots", jsonArray(objects)).json()) : printTable(table);
    });
}

void declareWriteBack(const Command& command) {
    struct Arguments {
        std::string project;
        WriteBackRequest request;
        bool applies = false;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("BOT", given->request.bot, 1, std::numeric_limits<BotId>::max(),
                   "Its number in `bots`, if there are several");
    command.flag("--apply", given->applies, "Change the files; without this, only the diff is shown");
    command.list("--domain", given->request.domains, "Also add the training rows of these domains");
    command.flag("--generated", given->request.withGenerated, "Also add the rows that enrichment has made");
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        const WriteBackPlan plan = required(planWriteBack(project, given->request, progress));
        if (given->applies) {
            required(applyWriteBack(project, plan, progress));
        }
        given->json ? printLine(jsonOfPlan(plan, given->applies)) : printDiff(plan.diff);
        say(plan.summary());
        for (const QString& remark : plan.remarks()) {
            say(remark);
        }
        if (!plan.changedInBot.empty()) {
            say(Tr::tr("Changed in the bot:"));
            listChanges(plan.changedInBot, Tr::tr("It was changed in Gleaner too."));
        }
        if (!plan.files.empty()) {
            say(given->applies ? Tr::tr("Written to %1.").arg(plan.bot.path)
                               : Tr::tr("Nothing is written yet. Add --apply to change %1.").arg(plan.bot.path));
        }
    });
}

void printBotChanges(std::span<const BotChanges> bots) {
    for (const BotChanges& bot : bots) {
        listChanges(bot.changes, Tr::tr("What was done in Gleaner stands."));
    }
}

std::string jsonOfBots(std::span<const BotChanges> bots) {
    return jsonObjects(bots, [](JsonObject& object, const BotChanges& bot) {
        object.count("bot", bot.bot).text("path", bot.path);
        for (std::size_t kind = 0; kind < kindKeys.size(); ++kind) {
            object.count(kindKeys.at(kind), countOf(bot.changes, static_cast<BotChange::Kind>(kind)));
        }
        object.count("overruled", countOverruled(bot.changes)).raw("changes", jsonOfChanges(bot.changes));
    });
}

} // namespace gleaner::cli
