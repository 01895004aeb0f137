#pragma once

#include <QLocale>

namespace gleaner {

/// The codes of the languages that there are messages in, such as "de" and "zh_CN".
QStringList translatedLanguages();
/// The one for that language and script, or else "en".
QString translationFor(const QLocale& locale);

/// Sets the language of the user's messages. Needs the application object.
void installTranslations(const QLocale& locale = QLocale::English);
/// Sets that of `ToWorker`, for all threads.
void setWorkersLanguage(const QLocale& locale);

} // namespace gleaner
