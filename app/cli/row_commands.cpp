#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/catalogue.h"
#include "core/project/purging.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <limits>

namespace gleaner::cli {
namespace {

/// In the order of `RowStatus`.
constexpr std::array statusNames{"pool", "waiting",  "skipped", "train",   "test",    "unsupported",
                                 "junk", "negative", "deleted", "pending", "disputed"};

void printRows(const Project& project, Rows rows) {
    OutputFile output(QStringLiteral("-"));
    const Chunks chunks{.total = rows.size(), .size = 4096};
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
        const Rows part = rows.subspan(chunks.begin(chunk), chunks.end(chunk) - chunks.begin(chunk));
        for (const ListedRow& listed : required(listRows(project, part))) {
            JsonObject row;
            row.text("text", listed.row.text)
                .meaning(listed.row.meaning)
                .text("status", statusNames.at(static_cast<std::size_t>(listed.status)));
            if (listed.flag) {
                row.text("flag", *listed.flag);
            }
            output.writeLine(row.merge(listed.row.metadata).json());
        }
    }
    output.commit();
}

} // namespace

void declareSearch(const Command& command) {
    struct Arguments {
        std::string project;
        RowFilter filter;
        std::string status;
        std::int64_t limit = std::numeric_limits<std::int64_t>::max();
    };
    std::vector<std::string> statuses(statusNames.begin(), statusNames.end());
    statuses.insert(statuses.end(), {"flagged", "gold"});
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("QUERY", given->filter.query, "Words or parts of words, and whole phrases in double quotes",
                 Command::required);
    command.choice("--status", given->status, statuses, "By default, all rows, even the deleted ones");
    command.number("--limit", given->limit, 1, given->limit, "Print only so many");
    command.run([given](Progress& progress) {
        given->filter.onlyFlagged = given->status == "flagged";
        given->filter.onlyGold = given->status == "gold";
        for (std::size_t status = 0; status < statusNames.size(); ++status) {
            if (given->status == statusNames.at(status)) {
                given->filter.statuses.insert(static_cast<RowStatus>(status));
            }
        }
        const Project project = openProject(given->project);
        const auto rows = required(required(Catalogue::load(project, progress))->find(given->filter, progress)).rows;
        printRows(project, Rows(rows).first(std::min(rows.size(), static_cast<std::size_t>(given->limit))));
        say(Tr::tr("Found %Ln row(s).", nullptr, static_cast<int>(rows.size())));
    });
}

void declarePurge(const Command& command) {
    struct Arguments {
        std::string project;
        std::string file;
        std::string format;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("FILE", given->file, "The texts, in any format that import reads", Command::required);
    command.format(given->format, "By default, what the file's name and first lines imply");
    command.run([given](Progress& progress) {
        say(required(purgeFile(openProject(given->project), qt(given->file), given->format, progress)).sentence());
    });
}

} // namespace gleaner::cli
