#pragma once

namespace gleaner {

/// Installs the messages of the user's language, over the English plural forms. Needs the application object.
void installTranslations();

} // namespace gleaner
