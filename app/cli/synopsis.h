#pragma once

#include <QStringList>

#include <span>
#include <vector>

// The command line as the parser has it, and what is written from that.
namespace gleaner::cli {

struct Synopsis {
    struct Argument {
        QString name; ///< With dashes, unless it is positional.
        QString help;
        QString value; ///< What stands for its value, or empty for a flag.
        QStringList choices;
        bool isRequired = false;

        [[nodiscard]] bool isOption() const { return name.startsWith(u'-'); }
    };

    QString command;
    QString summary;
    QString examples;
    std::vector<Argument> arguments;
};

/// In roff.
QString manPageOf(std::span<const Synopsis> commands);
QString bashCompletionOf(std::span<const Synopsis> commands);
QString zshCompletionOf(std::span<const Synopsis> commands);
QString fishCompletionOf(std::span<const Synopsis> commands);

} // namespace gleaner::cli
