#include "app/cli/terminal.h"

#include "core/formats/output_file.h"
#include "core/task/platform.h"
#include "core/task/tr.h"

#include <condition_variable>
#include <iostream>
#include <span>
#include <utility>

namespace gleaner::cli {
namespace {

struct Terminal {
    std::mutex mutex;
    bool showsBar = false;
    std::atomic<Progress*> interruptible = nullptr;
};

Terminal& terminal() {
    static Terminal state;
    return state;
}

/// Replaces the bar, if one is showing.
void writeError(const std::string& text, bool isBar) {
    const std::scoped_lock lock(terminal().mutex);
    std::cerr << (std::exchange(terminal().showsBar, isBar) ? "\r\033[K" : "") + text;
}

QString printable(QString text, Lines lines = Lines::flatten) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && (character != u'\n' || lines == Lines::flatten)) {
            character = character.isSpace() ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
        }
    }
    return text;
}

QString barFor(const Progress::State& state) {
    constexpr int width = 24;
    QString line = printable(state.stage).left(44);
    if (state.fraction >= 0) {
        const int filled = std::min(width, static_cast<int>(state.fraction * width));
        line += QStringLiteral(" [%1] %2%").arg(QString(filled, u'#').leftJustified(width)).arg(100 * filled / width);
    }
    return line;
}

extern "C" void onInterrupt(int /*signal*/) {
    if (Progress* progress = terminal().interruptible) {
        progress->cancel();
    }
}

} // namespace

void say(const QString& message, Lines lines) {
    writeError(printable(message, lines).toStdString() + '\n', false);
}

void listRows(const BadRows& rows, std::size_t most) {
    const auto shown = std::span(rows.listed).first(std::min(most, rows.listed.size()));
    for (const BadRow& row : shown) {
        say(describe(row));
    }
    if (const std::int64_t unlisted = rows.count - std::ssize(shown); unlisted > 0) {
        say(Tr::tr("… and %L1 more.").arg(unlisted));
    }
}

void printLine(std::string_view line) {
    writeError({}, false);
    OutputFile output(QStringLiteral("-"));
    output.writeLine(line);
    output.commit();
}

void printProse(const QString& text) {
    constexpr qsizetype width = 100;
    for (QString rest = printable(text); !rest.isEmpty();) {
        const qsizetype space = rest.size() > width ? rest.lastIndexOf(u' ', width) : -1;
        printLine(rest.left(space).toStdString());
        rest = space < 0 ? QString() : rest.mid(space + 1);
    }
}

void printTable(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    std::vector<bool> isNumeric;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        isNumeric.resize(widths.size());
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
            if (!row[column].isEmpty()) {
                isNumeric[column] = column > 0 && (row[column].front().isDigit() ||
                                                   QStringLiteral("-–<").contains(row[column].front()));
            }
        }
    }
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            cells << (isNumeric[column] ? cell.rightJustified(widths[column])
                                        : cell.leftJustified(column + 1 < row.size() ? widths[column] : 0));
        }
        printLine(cells.join(QStringLiteral("  ")).toStdString());
    }
}

ProgressBar::ProgressBar() {
    terminal().interruptible = &m_progress;
    platform::onFirstInterrupt(onInterrupt); // Ending at once, on a second one, is safe too.
    if (!platform::isStandardErrorATerminal()) {
        return;
    }
    m_painter = std::jthread([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any pause;
        while (!pause.wait_for(lock, stop, std::chrono::milliseconds(150), [&] { return stop.stop_requested(); })) {
            writeError(barFor(m_progress.state()).toStdString(), true);
        }
        writeError({}, false);
    });
}

ProgressBar::~ProgressBar() {
    terminal().interruptible = nullptr;
}

} // namespace gleaner::cli
