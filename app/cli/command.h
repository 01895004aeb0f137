#pragma once

#include "core/model/threshold.h"
#include "core/project/project.h"
#include "core/task/progress.h"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
} // namespace CLI

namespace gleaner::cli {

/// Declares one command's arguments. It keeps the parser, which is slow to compile, in one file.
class Command {
public:
    using Action = std::function<void(Progress&)>;

    enum Need : std::uint8_t { optional, required };

    Command(CLI::App& parser, Action& chosen);

    /// A name without dashes is positional.
    void text(const std::string& name, std::string& value, const std::string& help, Need need = optional) const;
    void files(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    /// Given once for each value.
    void each(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    /// Separated by commas.
    void list(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help) const;
    void number(const std::string& name, std::int64_t& value, std::int64_t least, std::int64_t most,
                const std::string& help, Need need = optional) const;
    void flag(const std::string& name, bool& value, const std::string& help) const;

    /// From 0, as `amountIn` reads it.
    void amount(const std::string& name, std::optional<double>& value, double most, const std::string& help) const;
    /// As many, between commas, as `parts` names.
    void amounts(const std::string& name, std::vector<double>& values, const std::string& parts, double most,
                 const std::string& help) const;
    void threshold(const std::string& name, std::optional<Threshold>& value, const std::string& help) const;

    /// Positional if it is required.
    void batch(std::int64_t& number, Need need = required) const;
    void project(std::string& path) const {
        text("PROJECT", path, "The .gleaner file, or a postgresql:// address", required);
    }
    void json(bool& value) const { flag("--json", value, "Print JSON instead of a table"); }
    void format(std::string& value, const std::string& help) const;

    /// What to do once the arguments are parsed. A failure is a `fail`.
    void run(Action action) const;

private:
    CLI::App* m_parser;
    Action* m_chosen;
};

struct CommandEntry {
    const char* name;
    const char* summary;
    const char* examples;
    void (*declare)(const Command&);
};

/// Parses the arguments, runs the command that they name, and returns the exit status.
int runCommandLine(int argc, const char* const* argv, std::span<const CommandEntry> commands);

/// "0.5" or "50%".
std::optional<double> amountIn(QString typed);

/// If the command changes the project, a backup follows it where one is due.
Project openProject(const std::string& path);

template <class Value>
std::vector<std::string> keysOf(const std::map<std::string, Value>& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

} // namespace gleaner::cli
