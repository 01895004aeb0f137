#pragma once

#include <QFile>

#include <chrono>

// What neither Qt nor the standard library has a portable call for.
namespace gleaner::platform {

/// Returns whether the open file's bytes are on the disk. If not, `errno` has the cause.
bool syncToDisk(const QFile& file);

/// Or a program that this one starts would hold on to the socket.
void keepFromChildren(qintptr socket);
/// Until it has news, or with `orRoom` takes more. Returns false if the time ran out.
bool waitForSocket(qintptr socket, std::chrono::milliseconds most, bool orRoom = false);

bool isStandardErrorATerminal();
/// The first Ctrl+C calls the handler and breaks off a wait for input. A second one ends the program.
void onFirstInterrupt(void (*handler)(int));

} // namespace gleaner::platform
