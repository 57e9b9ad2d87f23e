#include "core/level/lbreakout_set.h"

#include "core/text.h"

namespace {

constexpr Grid setGrid{14, 18};

/// LBreakout's characters, each above ours. Any other character is an empty cell there too.
struct Alphabet {
    QStringView theirs;
    QStringView ours;

    QChar translate(QChar symbol) const
    {
        const qsizetype index = symbol == '.' ? -1 : theirs.indexOf(symbol);
        return index < 0 ? '.' : ours[index];
    }
};

// clang-format off
constexpr Alphabet brickAlphabet{u"E#@abcvxyzdefghijk*!FGHIJK",
                                 u"=#@123IJKHROGBYMWS*+GBYMWS"};
constexpr Alphabet dropAlphabet{u"012345g+-lbsm*Wwp<>}{fdc~j&!?",
                                u"012345GWNLBSE*KFP<>MUZDC~J&!?"};
// clang-format on

bool isLineBreak(QChar c)
{
    return c == '\n' || c == '\r';
}

/// Hands out the lines of a set, and throws Failure where one is not what the format demands.
class Lines
{
public:
    explicit Lines(QStringView text) : m_rest(text) {}

    int number() const { return m_number; }
    QStringView rest() const { return m_rest; }

    QStringView next()
    {
        ++m_number;
        if (m_rest.isEmpty())
            throw Failure{Text::tr("the file ends in the middle of the level")};
        const QStringView line(m_rest.begin(), std::ranges::find_if(m_rest, isLineBreak));
        m_rest = m_rest.mid(line.size() + (m_rest.sliced(line.size()).startsWith(u"\r\n") ? 2 : 1));
        return line;
    }

    void expect(QStringView marker)
    {
        if (!next().startsWith(marker))
            throw Failure{Text::tr("\"%1\" was expected").arg(marker)};
    }

    QString nextTitle()
    {
        return next().toString().removeIf([](QChar c) { return c.category() == QChar::Other_Control; }).trimmed();
    }

    template <typename Take>
    void readGrid(QStringView marker, const Alphabet &alphabet, Take take)
    {
        expect(marker);
        for (int row = 0; row < setGrid.rows; ++row) {
            const QStringView line = next();
            if (line.size() < setGrid.columns)
                throw Failure{Text::tr("row %1 is shorter than %2 characters").arg(row + 1).arg(setGrid.columns)};
            for (int column = 0; column < setGrid.columns; ++column)
                take(Cell{column, row}, alphabet.translate(line[column]));
        }
    }

private:
    QStringView m_rest;
    int m_number = 0;
};

Level readLevel(Lines &lines)
{
    Level level(setGrid);
    level.placesDrops = true;
    lines.expect(u"Level:");
    level.author = lines.nextTitle();
    level.name = lines.nextTitle();
    lines.readGrid(u"Bricks:", brickAlphabet,
                   [&](Cell cell, QChar symbol) { level.set(cell, {*brickFromSymbol(symbol)}); });
    lines.readGrid(u"Bonus:", dropAlphabet,
                   [&](Cell cell, QChar symbol) { level.set(cell, {level.at(cell).brick, *dropFromSymbol(symbol)}); });
    return level;
}

} // namespace

Result<PackFile> readLBreakoutSet(QStringView text, const QString &name)
{
    PackFile file{.pack = {.name = name}, .source = PackSource::LBreakout};
    QList<Level> &levels = file.pack.levels;
    Lines lines(text);
    const auto skipBlankLines = [&] {
        while (!lines.rest().isEmpty() && isLineBreak(lines.rest()[0]))
            lines.next();
    };
    const qsizetype finalBlanks = text.end() - text.trimmed().end();
    try {
        skipBlankLines();
        if (lines.rest().startsWith(u"Version:"))
            lines.next();
        do {
            if (levels.size() == maxLevels)
                return tooManyLevels();
            skipBlankLines();
            levels << readLevel(lines);
        } while (lines.rest().size() > finalBlanks);
    } catch (const Failure &failure) {
        const QString fault =
            Text::tr("level %1, line %2: %3")
                .arg(QString::number(levels.size() + 1), QString::number(lines.number()), failure.message);
        if (levels.isEmpty())
            return Failure{fault};
        file.warnings << Text::tr("%1; it and the rest of the set are left out").arg(fault);
    }
    return file;
}
