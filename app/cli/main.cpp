#include "app/cli/application.h"
#include "app/cli/commands.h"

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
     "  gleaner-cli import bot.gleaner held-out.jsonl --as test --skip-bad\n"
     "  gleaner-cli import bot.gleaner ann.jsonl --as annotations --annotator ann",
     declareImport},
    {"export", "Write the accepted training rows, or another part",
     "  gleaner-cli export bot.gleaner train.jsonl\n"
     "  gleaner-cli export bot.gleaner - --what test --format csv",
     declareExport},
    {"imports", "List the imports, or undo one as a whole",
     "  gleaner-cli imports bot.gleaner\n"
     "  gleaner-cli imports bot.gleaner --undo 12",
     declareImports},
    {"formats", "List the formats that are read and written", "  gleaner-cli formats", declareFormats},
    {"bots", "List the bots that were imported", "  gleaner-cli bots bot.gleaner", declareBots},
    {"write-back", "Show how an imported bot would change, and change it",
     "  gleaner-cli write-back bot.gleaner\n"
     "  gleaner-cli write-back bot.gleaner --apply",
     declareWriteBack},
    {"status", "Count what the project holds", "  gleaner-cli status bot.gleaner --json", declareStatus},
    {"check", "Verify the stored data, and name what is damaged", "  gleaner-cli check bot.gleaner", declareCheck},
    {"backups", "List the automatic backups, or make one", "  gleaner-cli backups bot.gleaner --now", declareBackups},
    {"restore", "Make a new project of a backup", "  gleaner-cli restore bot.gleaner restored.gleaner", declareRestore},
    {"snapshots", "List, save or compare named snapshots of the training data",
     "  gleaner-cli snapshots bot.gleaner --save release-4\n"
     "  gleaner-cli snapshots bot.gleaner --compare release-4\n"
     "  gleaner-cli export bot.gleaner train.jsonl --snapshot release-4",
     declareSnapshots},
    {"move", "Move a project to a PostgreSQL server, or back to a file",
     "  gleaner-cli move bot.gleaner postgresql://lea@db.example.org/bot\n"
     "  gleaner-cli move postgresql://lea@db.example.org/bot back.gleaner",
     declareMove},
    {"publish", "Train the model that gives a server's annotators their suggestions",
     "  gleaner-cli publish postgresql://lea@db.example.org/bot", declarePublish},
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
    {"people", "List or add people, and set someone's votes aside",
     "  gleaner-cli people bot.gleaner --add ann,bo,cy\n"
     "  gleaner-cli people bot.gleaner --set-aside cy",
     declarePeople},
    {"assign", "Set how many people answer each row of a batch, and who",
     "  gleaner-cli assign bot.gleaner 3 --annotations 3 --threshold 2/3 --stop-early\n"
     "  gleaner-cli assign bot.gleaner 4 --double 20 --checks 5 --people ann,bo",
     declareAssign},
    {"gold", "Mark labelled rows as known answers, for checks and qualifying rounds",
     "  gleaner-cli import bot.gleaner verified.csv --as train\n"
     "  gleaner-cli gold bot.gleaner verified.csv",
     declareGold},
    {"qualify", "Start a qualifying round of gold rows", "  gleaner-cli qualify bot.gleaner --size 10 --pass 80%",
     declareQualify},
    {"send", "Write a batch as a file for someone without access to the project",
     "  gleaner-cli send bot.gleaner 3 for-dee.gleaner --to dee\n"
     "  gleaner-cli import bot.gleaner for-dee.gleaner",
     declareSend},
    {"agreement", "Report how far people agree, and how each is doing", "  gleaner-cli agreement bot.gleaner --batch 3",
     declareAgreement},
    {"accept", "Compare thresholds for accepting labels, or apply one",
     "  gleaner-cli accept bot.gleaner\n"
     "  gleaner-cli accept bot.gleaner --threshold 3/4 --weighted",
     declareAccept},
    {"search", "Print the rows that contain some words",
     "  gleaner-cli search bot.gleaner 'tickets \"next friday\"'\n"
     "  gleaner-cli search bot.gleaner '' --status flagged",
     declareSearch},
    {"purge", "Erase the texts of a file from the project for good, and keep them out",
     "  gleaner-cli search bot.gleaner '\"jane doe\"' > found.jsonl\n"
     "  gleaner-cli purge bot.gleaner found.jsonl",
     declarePurge},
    {"audit", "Print the training rows that are most likely to be wrong, each with a reason and a fix",
     "  gleaner-cli audit bot.gleaner --top 50\n"
     "  gleaner-cli audit bot.gleaner --only spans > suspects.jsonl",
     declareAudit},
    {"discover", "List the clusters of the pool that fit no known intent, or make an intent and a batch of one",
     "  gleaner-cli discover bot.gleaner\n"
     "  gleaner-cli discover bot.gleaner --take lost_card --intent report_loss --domain cards > batch.jsonl",
     declareDiscover},
    {"predict", "Train on all labels, and print the model's reading of each row",
     "  gleaner-cli predict bot.gleaner questions.txt --n-best 3\n"
     "  echo '{\"text\": \"wake me at 7\"}' | gleaner-cli predict bot.gleaner -",
     declarePredict},
    {"test-set", "Store a stratified sample of all traffic as a blind batch, and print its rows",
     "  gleaner-cli test-set bot.gleaner --size 500", declareTestSet},
    {"evaluate", "Show where a model is wrong",
     "  gleaner-cli evaluate bot.gleaner --json\n"
     "  gleaner-cli evaluate bot.gleaner --model rasa --report errors.html",
     declareEvaluate},
    {"threshold", "Find the confidence threshold that costs least",
     "  gleaner-cli threshold bot.gleaner --incorrect 5 --unknown 1\n"
     "  gleaner-cli threshold predictions.csv --sale 10,50%,10% --json",
     declareThreshold},
    {"costs", "List, save or remove named cost models",
     "  gleaner-cli costs bot.gleaner --save shop --incorrect 8 --unknown 1 --intent-costs refund=50:2", declareCosts},
    {"models", "List, import or remove other models' predictions",
     "  gleaner-cli models bot.gleaner --import results --name rasa", declareModels},
    {"curves", "Train on sets that double in size, and find each one's cheapest threshold",
     "  gleaner-cli curves bot.gleaner --report curves.html", declareCurves},
    {"rounds", "Show what each selection picked, and why", "  gleaner-cli rounds bot.gleaner --batch 3", declareRounds},
    {"progress", "Show what the rounds have brought, and whether to go on", "  gleaner-cli progress bot.gleaner",
     declareProgress},
    {"report", "Write all of these results as one HTML file",
     "  gleaner-cli report bot.gleaner report.html\n"
     "  gleaner-cli report bot.gleaner report.html --model rasa --charts charts",
     declareReport},
    {"simulate", "Compare strategies on a labelled corpus by hiding its labels",
     "  gleaner-cli simulate corpus.jsonl --domain music,event --strategy rand-uniform,majority-crf\n"
     "  gleaner-cli simulate bot.gleaner --domain music/like_song --start 20 --size 25 --seeds 5 --one-round",
     declareSimulate},
    {"aggregate", "Turn a table of votes into one label for each item",
     "  gleaner-cli aggregate votes.csv --threshold 3/5\n"
     "  gleaner-cli aggregate votes.csv --rule weighted --stop-early",
     declareAggregate},
    {"sequences", "List every ordering of every subset of some parameters",
     "  gleaner-cli sequences origin destination vehicle\n"
     "  gleaner-cli sequences city zip date time seats --required date --exclusive city+zip --longest 3 --cover",
     declareSequences},
    {"design", "Print a crowd job's design as JSON, from an API description or a project",
     "  gleaner-cli design petstore.yaml --domain pets > pets.json\n"
     "  gleaner-cli design bot.gleaner --domain weather > weather.json\n"
     "  gleaner-cli design bot.gleaner --job pets > pets.json",
     declareDesign},
    {"job", "List the crowd jobs, or store, start, pause and monitor one",
     "  gleaner-cli job bot.gleaner pets --design pets.json\n"
     "  gleaner-cli job bot.gleaner pets --pilot 20\n"
     "  gleaner-cli job bot.gleaner pets --report pets.html",
     declareJob},
    {"job-export", "Write a crowd job's open tasks, or its payments, as CSV",
     "  gleaner-cli job-export bot.gleaner pets tasks.csv\n"
     "  gleaner-cli job-export bot.gleaner pets pay.csv --what payments",
     declareJobExport},
    {"job-import", "Validate and store the phrasings or judgments that a platform collected",
     "  gleaner-cli job-import bot.gleaner pets results.csv\n"
     "  gleaner-cli job-import bot.gleaner pets batch.csv --worker Who --answers 'Reply*' --intent find_pets",
     declareJobImport},
    {"serve", "Give the running crowd jobs' tasks to workers over HTTP", "  gleaner-cli serve bot.gleaner --port 8080",
     declareServe},
    {"enrich", "Make more training rows from the accepted ones, or from a grammar",
     "  gleaner-cli enrich bot.gleaner --count 2000 --seed 1\n"
     "  gleaner-cli enrich bot.gleaner --values city=cities15000.txt --keep",
     declareEnrich},
    {"values", "List, add or remove the lists of slot values that the model learns from",
     "  gleaner-cli values bot.gleaner --add city=cities15000.txt", declareValues},
});

} // namespace

int main(int argc, char** argv) {
    const Application application(argv[0]);
    return runCommandLine(argc, argv, commands);
}
