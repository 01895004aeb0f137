#include "app/cli/synopsis.h"

#include <QRegularExpression>

namespace gleaner::cli {
namespace {

using namespace Qt::StringLiterals;

/// Plain hyphens and quotes, so that examples can be pasted.
QString asRoff(QString text) {
    static const QRegularExpression lineStart(u"^(?=\\.)"_s, QRegularExpression::MultilineOption);
    return text.replace(u'\\', u"\\e"_s)
        .replace(u'-', u"\\-"_s)
        .replace(u'\'', u"\\(aq"_s)
        .replace(lineStart, u"\\&"_s);
}

QString sectionOf(const Synopsis& command) {
    QString usage = u"gleaner-cli "_s + command.command;
    QString arguments;
    for (const Synopsis::Argument& argument : command.arguments) {
        QString value;
        if (!argument.isOption()) {
            usage += (argument.isRequired ? u" %1"_s : u" [%1]"_s).arg(argument.name);
        } else if (!argument.value.isEmpty()) {
            value = u" \\fI%1\\fR"_s.arg(asRoff(argument.choices.isEmpty() ? argument.value : u"CHOICE"_s));
        }
        arguments += u".TP\n\\fB%1\\fR%2\n%3%4\n"_s.arg(asRoff(argument.name), value, asRoff(argument.help),
                                                        argument.isOption() && argument.isRequired ? u" (required)"_s
                                                                                                   : QString());
        if (!argument.choices.isEmpty()) {
            arguments += u".br\nOne of: %1\n"_s.arg(asRoff(argument.choices.join(u", ")));
        }
    }
    return u".SS %1\n%2.\n%3.PP\n.EX\n%4\n.EE\n"_s.arg(asRoff(usage), asRoff(command.summary), arguments,
                                                       asRoff(command.examples));
}

} // namespace

QString manPageOf(std::span<const Synopsis> commands) {
    QString page = uR"(.TH GLEANER\-CLI 1 "" "Gleaner %1" "User Commands"
.nh
.ad l
.SH NAME
gleaner\-cli \- build the training data of a voice assistant or chatbot
.SH SYNOPSIS
.B gleaner\-cli
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
Picks the utterances worth labelling, accepts labels by agreement, collects phrasings from a crowd, and measures what
the labels bring. It needs no display, and can work on a project while the window has it open.
.PP
Results go to standard output, and messages to standard error. A file named \- is standard input or output.
Every command takes \fB\-\-help\fR, and \fB\-\-threads\fR \fIN\fR to compute with fewer than all cores.
.SH COMMANDS
)"_s.arg(QLatin1String(GLEANER_VERSION));
    for (const Synopsis& command : commands) {
        page += sectionOf(command);
    }
    return page + uR"(.SH EXIT STATUS
0 when done, 1 for bad input or a failed operation, and 2 for wrong usage.
.SH SEE ALSO
.BR gleaner (1),
and the manual in the folder share/doc/gleaner of the installation.)"_s;
}

} // namespace gleaner::cli
