#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/formats.h"
#include "core/formats/json_writer.h"
#include "core/project/exporting.h"
#include "core/task/tr.h"

namespace gleaner::cli {

void sayLosses(const Losses& losses) {
    for (const Losses::Entry& entry : losses.entries()) {
        const QString place = entry.line > 0 ? QStringLiteral("%1:%2").arg(entry.file).arg(entry.line) : entry.file;
        say(place.isEmpty() ? entry.sentence() : Tr::tr("%1 The first is at %2.").arg(entry.sentence(), place));
    }
}

void declareFormats(const Command& command) {
    command.run([](Progress&) {
        std::vector<QStringList> table;
        for (const Format* format : formats()) {
            const QString abilities =
                format->rewrite != nullptr ? Tr::tr("read, written, written back") : Tr::tr("read, written");
            table.push_back(
                {qt(format->name), Tr::tr(format->title), format->write != nullptr ? abilities : Tr::tr("read")});
        }
        std::ranges::sort(table);
        printTable(table);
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
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("FILE", given->file,
                 "A .jsonl, .csv, .tsv, .xlsx, .yml or .conll file, or any name with --format; add .gz to compress it",
                 Command::required);
    command.choice("--what", given->part, keysOf(parts), "train by default");
    command.format(given->request.format, "By default, what the file's name implies");
    command.text("--snapshot", given->request.snapshot, "The training data as it was in this snapshot");
    command.flag("--force", given->request.overwrite, "Replace the file even if it is not an earlier export");
    command.json(given->json);
    command.run([given](Progress& progress) {
        given->request.file = qt(given->file);
        given->request.part = parts.at(given->part);
        if (given->json && given->file == "-") {
            fail(Tr::tr("The rows and the report cannot both go to standard output."));
        }
        const Exported exported = required(exportRows(openProject(given->project), given->request, progress));
        say((QStringList{Tr::tr("Exported %Ln row(s).", nullptr, static_cast<int>(exported.rows))} + exported.remarks())
                .join(u' '));
        sayLosses(exported.losses);
        if (given->json) {
            printLine(JsonObject()
                          .count("rows", exported.rows)
                          .count("negatives", exported.negatives)
                          .raw("losses", jsonOf(exported.losses))
                          .json());
        }
    });
}

} // namespace gleaner::cli
