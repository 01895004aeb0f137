#pragma once

namespace gleaner {

/// Makes SQLite's locks survive other code in this process opening and closing the same file. Call it before the
/// first connection; calling it again does nothing.
///
/// SQLite takes POSIX locks, and the kernel drops all of those when any descriptor of the file is closed. A file dialog
/// does just that to find each file's type. Another program would then think itself the last user of the project and
/// delete the write-ahead log, and every later save of ours would be lost.
void protectFileLocks();

} // namespace gleaner
