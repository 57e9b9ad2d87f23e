#include "core/level/wrapping.h"

#include "core/level/bricks.h"

#include <QStringList>

namespace {

/// What follows an opening fence is a language's name or the first row, and some names spell a row of bricks.
bool isLanguageTag(QStringView word)
{
    static const QStringList names =
        QString("c c# c++ cc cpp cs css go ini js json jsonc php py r rb rs scss sh JSON TEXT Text").split(' ');
    const auto fitsName = [](QChar c) { return c.isLower() || c.isDigit() || QStringView(u"+#-").contains(c); };
    const auto isNoBrick = [](QChar c) { return !brickFromSymbol(c); };
    return word.isEmpty() || names.contains(word) ||
           (std::ranges::all_of(word, fitsName) && std::ranges::any_of(word, isNoBrick));
}

} // namespace

QStringView unwrapped(QStringView text)
{
    QStringView inside = text.trimmed();
    constexpr QStringView quotes = u"\"“”";
    const auto isQuote = [&](QChar c) { return quotes.contains(c); };
    if (inside.size() > 1 && isQuote(inside.front()) && isQuote(inside.back()) &&
        std::ranges::count_if(inside, isQuote) == 2)
        return inside.sliced(1, inside.size() - 2);
    if (!inside.startsWith('`') || !inside.endsWith('`'))
        return text;
    const bool fenced = inside.startsWith(u"```");
    while (inside.startsWith('`'))
        inside = inside.sliced(1);
    while (inside.endsWith('`'))
        inside.chop(1);
    const qsizetype lineEnd = inside.indexOf('\n');
    return fenced && lineEnd >= 0 && isLanguageTag(inside.first(lineEnd).trimmed()) ? inside.sliced(lineEnd + 1)
                                                                                    : inside;
}
