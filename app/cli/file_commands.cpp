#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/project/exporting.h"
#include "core/project/importing.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner::cli {
namespace {

void printReport(const ImportReport& report, bool json) {
    if (report.skipped.count > 0) {
        listRows(report.skipped);
        say(report.aboutSkipped());
    }
    if (report.conflicts.count > 0) {
        listRows(report.conflicts, 10);
        say(report.aboutConflicts());
    }
    if (!report.newNames.isEmpty()) {
        say(report.aboutNewNames());
    }
    if (report.leftOut.count > 0) {
        listRows(report.leftOut, 10);
        say(report.aboutLeftOut());
    }
    std::vector<std::tuple<const char*, QString, std::int64_t>> counts{
        {"read", Tr::tr("Rows read"), report.read},
        {"added", report.isWork ? Tr::tr("New answers") : Tr::tr("New texts"), report.added},
        {"duplicates", Tr::tr("Duplicates"), report.duplicates()},
        {"intents", Tr::tr("Intents"), report.intents},
        {"spans", Tr::tr("Spans"), report.spans},
        {"pool", Tr::tr("Rows for the pool"), report.toPool},
        {"conflicts", Tr::tr("Conflicts"), report.conflicts.count},
        {"skipped", Tr::tr("Skipped"), report.skipped.count},
        {"purged", Tr::tr("Left out as purged"), report.purged}};
    if (report.isWork) {
        counts.insert(counts.end(), {{"flags", Tr::tr("New flags"), report.flags},
                                     {"unanswered", Tr::tr("Rows without an answer"), report.unanswered},
                                     {"left_out", Tr::tr("Answers that cannot count"), report.leftOut.count}});
    }
    JsonObject object;
    std::vector<QStringList> table;
    for (const auto& [key, title, count] : counts) {
        object.count(key, count);
        table.push_back({title, counted(count)});
    }
    json ? printLine(object.json()) : printTable(table);
}

} // namespace

void declareImport(const Command& command) {
    static const std::map<std::string, Role> roles{{"pool", Role::pool},
                                                   {"train", Role::train},
                                                   {"test", Role::test},
                                                   {"negatives", Role::negatives},
                                                   {"out-of-scope", Role::test}};
    static const std::map<std::string, WorkKind> work{{"annotations", WorkKind::annotations},
                                                      {"judgments", WorkKind::judgments}};
    std::vector<std::string> choices = keysOf(roles);
    std::ranges::copy(keysOf(work), std::back_inserter(choices));
    struct Arguments {
        std::string project;
        std::vector<std::string> files;
        std::string role;
        ImportRequest request;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.files("FILE", given->files,
                  "JSON Lines, plain lines, CSV or TSV, gzipped or not, or a batch file that has come back");
    command.choice("--as", given->role, choices, "By default, labelled rows are train and the others pool");
    command.format(given->request.format, "By default, what the file's name and first lines imply");
    command.text("--domain", given->request.domain, "The domain of labelled rows that name none");
    command.text("--annotator", given->request.annotator, "Whose annotations or judgments these are");
    command.flag("--skip-bad", given->request.skipBad, "List the bad rows, and import the rest");
    command.json(given->json);
    command.run([given](Progress& progress) {
        std::ranges::transform(given->files, std::back_inserter(given->request.files), qt);
        if (roles.contains(given->role)) {
            given->request.role = roles.at(given->role);
            given->request.isOutOfScope = given->role == "out-of-scope";
        } else if (work.contains(given->role)) {
            given->request.work = work.at(given->role);
        }
        printReport(required(importFiles(openProject(given->project), given->request, progress)), given->json);
    });
}

void declareExport(const Command& command) {
    static const std::map<std::string, ExportPart> parts{
        {"train", ExportPart::train},         {"untested", ExportPart::untested},
        {"test", ExportPart::test},           {"pool", ExportPart::pool},
        {"negatives", ExportPart::negatives}, {"annotations", ExportPart::annotations},
        {"judgments", ExportPart::judgments}};
    struct Arguments {
        std::string project;
        std::string file;
        std::string part = "train";
        ExportRequest request;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("FILE", given->file, "A .jsonl, .csv or .tsv file; add .gz to compress it", Command::required);
    command.choice("--what", given->part, keysOf(parts), "train by default");
    command.format(given->request.format, "By default, what the file's name implies");
    command.flag("--force", given->request.overwrite, "Replace the file even if it is not an earlier export");
    command.run([given](Progress& progress) {
        given->request.file = qt(given->file);
        given->request.part = parts.at(given->part);
        const Exported exported = required(exportRows(openProject(given->project), given->request, progress));
        say((Tr::tr("Exported %Ln row(s).", nullptr, static_cast<int>(exported.rows)) + u' ' +
             exported.aboutUndecided() + u' ' + exported.aboutTested())
                .simplified());
    });
}

} // namespace gleaner::cli
