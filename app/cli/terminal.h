#pragma once

#include "core/task/error.h"
#include "core/task/progress.h"

#include <QStringList>

#include <thread>

namespace gleaner::cli {

enum class Lines : std::uint8_t { flatten, keep };

/// A message, on standard error. Control characters in users' text never reach the terminal.
void say(const QString& message, Lines lines = Lines::flatten);
void listRows(const BadRows& rows, std::size_t most = BadRows::mostListed);

/// Results, on standard output.
void printLine(std::string_view line);
/// In lines that fit a terminal.
void printProse(const QString& text);
/// The first column is aligned left, and the others right if they hold numbers.
void printTable(const std::vector<QStringList>& rows);

/// Shows the progress on standard error if that is a terminal, and turns an interrupt into a cancellation.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    Progress& progress() { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_painter;
};

} // namespace gleaner::cli
