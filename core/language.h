#pragma once

#include <QStringList>

/// The codes of the languages that Brickbat speaks, such as "de".
QStringList languageCodes();

/// Translates Brickbat's and Qt's own strings from now on. An empty code means the system's language.
void useLanguage(const QString &code);
