#include "app/cli/synopsis.h"

namespace gleaner::cli {
namespace {

using namespace Qt::StringLiterals;

std::vector<Synopsis::Argument> optionsOf(const Synopsis& command) {
    std::vector<Synopsis::Argument> options = command.arguments;
    std::erase_if(options, std::not_fn(&Synopsis::Argument::isOption));
    options.push_back({.name = u"--threads"_s, .help = u"Threads to compute with"_s, .value = u"N"_s, .choices = {}});
    options.push_back({.name = u"--help"_s, .help = u"Show the options and examples"_s, .value = {}, .choices = {}});
    return options;
}

/// For text that has no backslash of its own, the three shells quote alike.
QString quoted(QString text) {
    return u'\'' + text.replace(u'\'', u"'\\''"_s) + u'\'';
}

} // namespace

QString bashCompletionOf(std::span<const Synopsis> commands) {
    QStringList names;
    QString choices;
    QString options;
    for (const Synopsis& command : commands) {
        names << command.command;
        QStringList own;
        for (const Synopsis::Argument& option : optionsOf(command)) {
            own << option.name;
            if (!option.choices.isEmpty()) {
                choices += u"    %1:%2:*) words=%3 ;;\n"_s.arg(command.command, option.name,
                                                               quoted(option.choices.join(u' ')));
            }
        }
        options += u"    %1:*:-*) words=%2 ;;\n"_s.arg(command.command, quoted(own.join(u' ')));
    }
    return uR"sh(_gleaner_cli() {
    local words=
    case ${COMP_WORDS[1]}:$3:$2 in
%1%2    esac
    ((COMP_CWORD > 1)) || words=%3
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _gleaner_cli gleaner-cli)sh"_s.arg(choices, options,
                                                          quoted(names.join(u' ') + u" --help --version"_s));
}

QString zshCompletionOf(std::span<const Synopsis> commands) {
    QString names;
    QString cases;
    for (const Synopsis& command : commands) {
        names += u"        %1\n"_s.arg(quoted(command.command + u':' + command.summary));
        cases += command.command + u") _arguments"_s;
        for (Synopsis::Argument& option : optionsOf(command)) {
            const QString values = option.choices.isEmpty() ? u"_files"_s : u"(%1)"_s.arg(option.choices.join(u' '));
            cases +=
                u" \\\n    "_s + quoted(u"*%1[%2]%3"_s.arg(option.name, option.help.replace(u']', u"\\]"_s),
                                                           option.value.isEmpty() ? QString() : u": :"_s + values));
        }
        cases += u" \\\n    '*:file:_files' ;;\n"_s;
    }
    return uR"sh(#compdef gleaner-cli
if ((CURRENT == 2)); then
    local -a names=(
%1    )
    _describe command names
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2esac)sh"_s.arg(names, cases);
}

QString fishCompletionOf(std::span<const Synopsis> commands) {
    QStringList lines;
    for (const Synopsis& command : commands) {
        lines << u"complete -c gleaner-cli -n __fish_use_subcommand -f -a %1 -d %2"_s.arg(command.command,
                                                                                          quoted(command.summary));
        for (const Synopsis::Argument& option : optionsOf(command)) {
            const QString values =
                option.choices.isEmpty() ? u" -r"_s : u" -x -a "_s + quoted(option.choices.join(u' '));
            lines << u"complete -c gleaner-cli -n '__fish_seen_subcommand_from %1' -l %2%3 -d %4"_s.arg(
                command.command, option.name.mid(2), option.value.isEmpty() ? QString() : values, quoted(option.help));
        }
    }
    return lines.join(u'\n');
}

} // namespace gleaner::cli
