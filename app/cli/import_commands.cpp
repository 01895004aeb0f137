#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_lines.h"
#include "core/project/importing.h"
#include "core/project/past_imports.h"
#include "core/project/undoing.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

#include <QDateTime>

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
    for (const QString& remark : report.remarks()) {
        say(remark);
    }
    printBotChanges(report.bots);
    sayLosses(report.losses);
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
    std::int64_t masked = 0;
    for (const MaskFinding& finding : report.masked) {
        masked += finding.count;
    }
    object.count("negatives", report.negatives)
        .count("annotations", report.annotations)
        .count("lists", report.lists)
        .count("repeated_turns", report.repeatedTurns)
        .count("masked", masked)
        .count("import", report.revision)
        .raw("formats", jsonOf(report.formats))
        .raw("losses", jsonOf(report.losses))
        .raw("bots", jsonOfBots(report.bots));
    json ? printLine(object.json()) : printTable(table);
}

void printImports(std::span<const PastImport> imports, bool json) {
    std::vector<std::string> objects;
    std::vector<QStringList> table{{Tr::tr("Import"),
                                    Tr::tr("When"),
                                    Tr::tr("By"),
                                    Tr::tr("Pool"),
                                    Tr::tr("Labels"),
                                    Tr::tr("Answers"),
                                    Tr::tr("Files"),
                                    {}}};
    for (const PastImport& import : imports) {
        const QDateTime when = QDateTime::fromMSecsSinceEpoch(import.at);
        objects.push_back(JsonObject()
                              .count("import", import.revision)
                              .text("at", when.toUTC().toString(Qt::ISODate).toStdString())
                              .text("by", import.person)
                              .raw("files", jsonStrings(import.files))
                              .count("pool", import.poolRows)
                              .count("labels", import.labels)
                              .count("answers", import.answers)
                              .truth("undone", import.isUndone)
                              .json());
        table.push_back({QString::number(import.revision), when.toString(u"yyyy-MM-dd hh:mm"), qt(import.person),
                         counted(import.poolRows), counted(import.labels), counted(import.answers),
                         import.files.join(QStringLiteral(", ")), import.isUndone ? Tr::tr("undone") : QString()});
    }
    json ? printLine(JsonObject().raw("imports", jsonArray(objects)).json()) : printTable(table);
}

std::map<std::string, std::string> columnsIn(std::span<const std::string> pairs) {
    std::map<std::string, std::string> columns;
    for (const std::string& pair : pairs) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string::npos) {
            fail(Tr::tr("Write --column as in text=Utterance, not “%1”.").arg(qt(pair)));
        }
        columns[plainKey(pair.substr(0, sign))] = pair.substr(sign + 1);
    }
    return columns;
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
        std::vector<std::string> columns;
        bool masks = false;
        bool masksNothing = false;
        bool isTrial = false;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.files("FILE", given->files,
                  "Files, folders or archives in any of the `formats`, or a batch file that has come back");
    command.choice("--as", given->role, choices, "By default, labelled rows are train and the others pool");
    command.format(given->request.reading.format, "By default, what the file's name and content imply");
    command.text("--encoding", given->request.reading.encoding, "Such as windows-1252, for text that is not Unicode");
    command.text("--sheet", given->request.reading.sheet, "Of a workbook");
    command.each("--column", given->columns, "Which column of a table is what, as in text=Utterance");
    command.text("--language", given->request.language,
                 "Leave out rows in other languages, and mark the rest with this");
    command.text("--split", given->request.split, "Take only this part of a corpus, such as test");
    command.flag("--mask", given->masks, "Replace e-mail addresses, phone and card numbers, as is done in logs");
    command.flag("--no-mask", given->masksNothing, "Leave them, even in logs");
    command.each("--mask-pattern", given->request.masks.patterns, "Also mask what this regular expression matches");
    command.number("--bot", given->request.bot, 1, std::numeric_limits<BotId>::max(),
                   "The imported bot that this is a later state of, if it has moved");
    command.flag("--dry-run", given->isTrial, "Report what would happen, and store nothing");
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
        if (given->masksNothing && (given->masks || !given->request.masks.patterns.empty())) {
            fail(Tr::tr("--no-mask does not go with --mask or --mask-pattern."));
        }
        given->request.masks.isOn = given->masks || given->masksNothing ? std::optional(given->masks) : std::nullopt;
        given->request.reading.columns = columnsIn(given->columns);
        const Project project = openProject(given->project);
        if (!given->isTrial) {
            printReport(required(importFiles(project, given->request, progress)), given->json);
            return;
        }
        const ImportPreview preview = required(previewImport(project, given->request, std::nullopt, progress));
        requireUsable(given->request, preview.report);
        preview.doubt.isEmpty() ? printReport(preview.report, given->json)
                                : fail({.message = preview.doubt, .kind = Error::Kind::needsRole});
    });
}

void declareImports(const Command& command) {
    struct Arguments {
        std::string project;
        Revision toUndo = 0;
        Revision toRedo = 0;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    constexpr Revision latest = std::numeric_limits<Revision>::max();
    command.project(given->project);
    command.number("--undo", given->toUndo, 1, latest, "Take back the import with this number");
    command.number("--redo", given->toRedo, 1, latest, "Bring back an import that was undone");
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        for (const auto& [revision, turn] : {std::pair(given->toUndo, &undo), std::pair(given->toRedo, &redo)}) {
            if (revision != 0 &&
                std::ranges::count(required(pastImports(project)), revision, &PastImport::revision) == 0) {
                fail(Tr::tr("There is no import %1.").arg(revision));
            }
            if (revision != 0) {
                required(turn(project, revision, progress));
            }
        }
        printImports(required(pastImports(project)), given->json);
    });
}

} // namespace gleaner::cli
