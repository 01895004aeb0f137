#include "app/cli/command.h"

#include "app/cli/synopsis.h"
#include "app/cli/terminal.h"
#include "core/agree/threshold_text.h"
#include "core/formats/formats.h"
#include "core/project/backups.h"
#include "core/project/crowd_jobs.h"
#include "core/store/drivers/server_address.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <CLI/CLI.hpp>
#include <ranges>

namespace gleaner::cli {
namespace {

enum ExitStatus : std::uint8_t { done = 0, failed = 1, wrongUsage = 2 };

QString wayOutOf(const Error& error) {
    switch (error.kind) {
    case Error::Kind::badRows:
        return Tr::tr("Add --skip-bad to import the other rows.");
    case Error::Kind::needsRole:
        return Tr::tr("Say what the rows are for: --as pool, --as train or --as annotations.");

    case Error::Kind::needsKeywords:
        return Tr::tr("For a new target, add --keywords or --new.");
    case Error::Kind::fileExists:
        return Tr::tr("Add --force to replace it.");
    case Error::Kind::needsLogin:
        return Tr::tr("A password goes in ~/.pgpass or in the variable PGPASSWORD.");
    default:
        return {};
    }
}

/// The parser would read 010 as eight.
std::string asDecimal(const std::string& number) {
    return number.empty() ? number : number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

/// Names that are not UTF-8 must not reach the store.
std::string asValidText(const std::string& argument) {
    return qt(argument).toStdString();
}

double checkedAmount(const std::string& option, const QString& typed, double most) {
    const std::optional<double> value = amountIn(typed);
    if (!value || *value < 0 || *value > most) {
        throw CLI::ValidationError(option, Tr::tr("“%1” is not a number from 0 to %L2, with a point for decimals")
                                               .arg(typed)
                                               .arg(most, 0, 'f', 0)
                                               .toStdString());
    }
    return *value;
}

/// The project that the command has opened, and its revision at that time.
std::optional<std::pair<QString, Revision>>& opened() {
    static std::optional<std::pair<QString, Revision>> project;
    return project;
}

void backUpIfChanged(Progress& progress) {
    if (const auto& before = opened()) {
        const Result<void> made = Project::open(before->first).and_then([&](const Project& project) {
            return project.revision() == before->second ? Result<void>() : backUpIfDue(project, progress);
        });
        if (!made) {
            say(Tr::tr("It is saved, but no backup was made. %1").arg(made.error().message));
        }
    }
}

/// So that no message can repeat one, whatever it takes the argument for.
std::vector<std::string> withoutPasswords(std::span<const char* const> arguments) {
    std::vector<std::string> plain;
    for (const std::string_view argument : arguments | std::views::reverse) { // The parser wants them so.
        const std::size_t value = argument.starts_with("--") ? argument.find('=') + 1 : 0;
        const QString address = qt(argument.substr(value));
        plain.push_back(isServerAddress(address)
                            ? std::string(argument.substr(0, value)) + withoutPassword(address).toStdString()
                            : std::string(argument));
    }
    return plain;
}

Synopsis synopsisOf(const CommandEntry& entry) {
    CLI::App parser;
    parser.set_help_flag();
    Command::Action unused;
    entry.declare(Command(parser, unused));
    Synopsis synopsis{
        .command = qt(entry.name), .summary = qt(entry.summary), .examples = qt(entry.examples), .arguments = {}};
    for (const CLI::Option* option : parser.get_options()) {
        const QString value = option->get_items_expected_max() > 0 ? qt(option->get_type_name()) : QString();
        synopsis.arguments.push_back(
            {.name = qt(option->get_name()),
             .help = qt(option->get_description()),
             .value = value,
             .choices = value.startsWith(u'{') ? value.sliced(1).section(u'}', 0, 0).split(u',') : QStringList(),
             .isRequired = option->get_required()});
    }
    return synopsis;
}

void addDescribing(CLI::App& parser, std::span<const CommandEntry> commands, Command::Action& chosen) {
    static const std::map<std::string, QString (*)(std::span<const Synopsis>)> writers{
        {"man", manPageOf}, {"bash", bashCompletionOf}, {"zsh", zshCompletionOf}, {"fish", fishCompletionOf}};
    const auto choose = [commands, &chosen](const std::string& kind) {
        chosen = [commands, write = writers.at(kind)](Progress& /*progress*/) {
            std::vector<Synopsis> all(commands.size());
            std::ranges::transform(commands, all.begin(), synopsisOf);
            printLine(write(all).toStdString());
        };
    };
    parser.add_option_function<std::string>("--describe", choose, "Print the man page, or a shell's completion")
        ->check(CLI::IsMember(keysOf(writers)));
}

} // namespace

Command::Command(CLI::App& parser, Action& chosen) : m_parser(&parser), m_chosen(&chosen) {}

void Command::text(const std::string& name, std::string& value, const std::string& help, Need need) const {
    m_parser->add_option(name, value, help)->required(need == required)->transform(asValidText);
}

void Command::files(const std::string& name, std::vector<std::string>& values, const std::string& help) const {
    m_parser->add_option(name, values, help)->required();
}

void Command::each(const std::string& name, std::vector<std::string>& values, const std::string& help) const {
    m_parser->add_option(name, values, help)->allow_extra_args(false);
}

void Command::list(const std::string& name, std::vector<std::string>& values, const std::string& help) const {
    m_parser->add_option(name, values, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("A,B")
        ->transform(asValidText);
}

void Command::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help) const {
    const CLI::Validator isChoice = CLI::IsMember(choices, CLI::ignore_case);
    m_parser->add_option(name, value, help)
        ->transform(CLI::Validator(isChoice).description(""))
        ->type_name(isChoice.get_description());
}

void Command::number(const std::string& name, std::int64_t& value, std::int64_t least, std::int64_t most,
                     const std::string& help, Need need) const {
    m_parser->add_option(name, value, help)
        ->required(need == required)
        ->transform(asDecimal)
        ->check(CLI::Range(least, most).description(""));
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const {
    m_parser->add_flag(name, value, help);
}

void Command::amount(const std::string& name, std::optional<double>& value, double most,
                     const std::string& help) const {
    const auto take = [&value, name, most](const std::string& typed) { value = checkedAmount(name, qt(typed), most); };
    m_parser->add_option_function<std::string>(name, take, help)->type_name("NUMBER");
}

void Command::amounts(const std::string& name, std::vector<double>& values, const std::string& parts, double most,
                      const std::string& help) const {
    const auto take = [&values, name, parts, most](const std::string& typed) {
        if (std::ranges::count(typed, ',') != std::ranges::count(parts, ',')) {
            throw CLI::ValidationError(name, Tr::tr("give it as %1").arg(qt(parts)).toStdString());
        }
        for (const QString& part : qt(typed).split(u',')) {
            values.push_back(checkedAmount(name, part, most));
        }
    };
    m_parser->add_option_function<std::string>(name, take, help)->type_name(parts);
}

void Command::threshold(const std::string& name, std::optional<Threshold>& value, const std::string& help) const {
    const auto take = [&value, name](const std::string& typed) {
        const Result<Threshold> parsed = parseThreshold(qt(typed));
        if (!parsed) {
            throw CLI::ValidationError(name, parsed.error().message.toStdString());
        }
        value = *parsed;
    };
    m_parser->add_option_function<std::string>(name, take, help)->type_name("SHARE");
}

void Command::batch(std::int64_t& number, Need need) const {
    this->number(need == required ? "BATCH" : "--batch", number, 1, std::numeric_limits<std::int64_t>::max(),
                 need == required ? "Its number" : "Only this batch", need);
}

void Command::format(std::string& value, const std::string& help) const {
    std::vector<std::string> names;
    for (const Format* format : formats()) {
        names.emplace_back(format->name);
    }
    std::ranges::sort(names);
    choice("--format", value, names, help);
}

void Command::run(Action action) const {
    m_parser->callback([chosen = m_chosen, action = std::move(action)] { *chosen = action; });
}

int runCommandLine(int argc, const char* const* argv, std::span<const CommandEntry> commands) {
    CLI::App parser("Gleaner picks the utterances worth labelling for a voice assistant or chatbot.", "gleaner-cli");
    parser.set_version_flag("--version", "gleaner-cli " GLEANER_VERSION);
    parser.require_subcommand(0, 1);
    parser.footer("A file named - is standard input or output, as rows.\n"
                  "Exit status: 0 done, 1 bad input or a failed operation, 2 wrong usage.\n"
                  "For a command's options and examples: gleaner-cli COMMAND --help\n");
    Command::Action chosen;
    addDescribing(parser, commands, chosen);
    int threads = static_cast<int>(threadCount());
    for (const CommandEntry& entry : commands) {
        CLI::App* command = parser.add_subcommand(entry.name, entry.summary)->group("Commands");
        command->footer(std::string("Examples:\n") + entry.examples + '\n');
        entry.declare(Command(*command, chosen));
        command->add_option("--threads", threads, "Threads to compute with; all cores by default")
            ->check(CLI::Range(1, 256).description(""));
    }
    try {
        parser.parse(withoutPasswords(std::span(argv, argc).subspan(1)));
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? done : wrongUsage;
    }
    if (!chosen) {
        say(qt(parser.help()), Lines::keep);
        return wrongUsage;
    }

    setThreadCount(threads);
    const Result<void> result = guarded([&] {
        ProgressBar bar;
        chosen(bar.progress());
        backUpIfChanged(bar.progress());
    });
    if (!result) {
        listRows(result.error().badRows);
        say(result.error().message);
        if (const QString wayOut = wayOutOf(result.error()); !wayOut.isEmpty()) {
            say(wayOut);
        }
    }
    return result ? done : failed;
}

std::optional<double> amountIn(QString typed) {
    typed = typed.trimmed();
    const bool isPercent = typed.endsWith(u'%');
    bool isNumber = false;
    const double value = typed.chopped(isPercent ? 1 : 0).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(isPercent ? value / 100 : value) : std::nullopt;
}

Project openProject(const std::string& path) {
    Project project = gleaner::required(Project::open(qt(path)));
    addressWorkersOf(project);
    opened() = opened().value_or(std::pair(project.path(), project.revision()));
    return project;
}

} // namespace gleaner::cli
