#include "app/cli/commands.h"
#include "core/task/translations.h"

#include <QCoreApplication>

#include <array>

namespace {

using namespace gleaner::cli;

constexpr auto commands = std::to_array<CommandEntry>({
    {"new", "Create a project", "  gleaner-cli new bot.gleaner --language de", declareNew},
    {"demo", "Create a project of synthetic data to try things on",
     "  gleaner-cli demo demo.gleaner\n"
     "  gleaner-cli select demo.gleaner --domain cinema --size 20",
     declareDemo},
    {"import", "Add the rows of files, all or nothing",
     "  gleaner-cli import bot.gleaner traffic.txt.gz --as pool\n"
     "  gleaner-cli import bot.gleaner labels.csv --domain weather\n"
     "  gleaner-cli import bot.gleaner held-out.jsonl --as test --skip-bad",
     declareImport},
    {"export", "Write the accepted training rows, or another part",
     "  gleaner-cli export bot.gleaner train.jsonl\n"
     "  gleaner-cli export bot.gleaner - --what test --format csv",
     declareExport},
    {"status", "Count what the project holds", "  gleaner-cli status bot.gleaner --json", declareStatus},
    {"select", "Pick and store a batch for each domain, and print its rows",
     "  gleaner-cli select bot.gleaner --domain weather,music --size 100\n"
     "  gleaner-cli select bot.gleaner --domain music --intent like_song,rate_song --size 50\n"
     "  gleaner-cli select bot.gleaner --domain cinema --keywords movie,film,showtimes --size 50",
     declareSelect},
    {"batches", "List the batches, or print the rows of one",
     "  gleaner-cli batches bot.gleaner\n"
     "  gleaner-cli batches bot.gleaner --rows 3",
     declareBatches},
    {"discard", "Return a batch's unlabelled utterances to the pool", "  gleaner-cli discard bot.gleaner 3",
     declareDiscard},
    {"search", "Print the rows that contain some words",
     "  gleaner-cli search bot.gleaner 'tickets \"next friday\"'\n"
     "  gleaner-cli search bot.gleaner '' --status flagged",
     declareSearch},
    {"purge", "Erase the texts of a file from the project for good, and keep them out",
     "  gleaner-cli search bot.gleaner '\"jane doe\"' > found.jsonl\n"
     "  gleaner-cli purge bot.gleaner found.jsonl",
     declarePurge},
    {"predict", "Train on all labels, and print the model's reading of each row",
     "  gleaner-cli predict bot.gleaner questions.txt --n-best 3\n"
     "  echo '{\"text\": \"wake me at 7\"}' | gleaner-cli predict bot.gleaner -",
     declarePredict},
    {"evaluate", "Train on all labels, and measure on the test rows", "  gleaner-cli evaluate bot.gleaner --json",
     declareEvaluate},
    {"aggregate", "Turn a table of votes into one label for each item",
     "  gleaner-cli aggregate votes.csv --threshold 3/5\n"
     "  gleaner-cli aggregate votes.csv --rule weighted --stop-early",
     declareAggregate},
});

} // namespace

int main(int argc, char** argv) {
    int ownCount = 1; // Qt is to take none of the arguments.
    const QCoreApplication application(ownCount, argv);
    gleaner::installTranslations();
    return runCommandLine(argc, argv, commands);
}
