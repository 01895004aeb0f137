#pragma once

#include "core/model/dossier.h"
#include "core/model/schema.h"

#include <QString>

/// An edit never replaces what was saved after its author last looked. It fails as a conflict, which says what that is.
namespace gleaner {

/// In a few words, such as: alarm/set (time: “7 am”).
QString inWords(const Meaning& meaning, std::string_view text);
QString inWords(const Answer& answer, std::string_view text, const Schema& schema);

/// The sentence says what was changed, and the message goes on with the way out.
[[noreturn]] void failAsConflict(const QString& sentence);

} // namespace gleaner
