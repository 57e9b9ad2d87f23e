#include "core/level/brick_map.h"

#include "core/text.h"

namespace {

using Rows = QList<QStringView>;

bool isLineBreak(QChar c)
{
    return c == '\n' || c == '\r';
}

QStringView withoutFinalBlankLines(QStringView map)
{
    qsizetype end = map.size();
    for (qsizetype i = map.size(); i > 0 && map[i - 1].isSpace(); --i) {
        if (isLineBreak(map[i - 1]))
            end = i - 1;
    }
    return map.first(end);
}

/// Whether the spaces beside each bar only set the rows apart, as in "RR | BB", or are cells, as in " RR | BB ".
bool hasSpacedBars(QStringView map, const Rows &rows)
{
    for (qsizetype i = map.indexOf('|'); i >= 0; i = map.indexOf('|', i + 1)) {
        const bool spaceBefore = i > 0 && map[i - 1] == ' ';
        while (i + 1 < map.size() && map[i + 1] == '|') // Empty rows, as in "RR || BB".
            ++i;
        if (!spaceBefore || (i + 1 < map.size() && !map[i + 1].isSpace()))
            return false;
    }
    const bool even = std::ranges::all_of(rows, [&](QStringView row) { return row.size() == rows[0].size(); });
    return !(even && (map.startsWith(' ') || map.endsWith(' ')));
}

/// Views into `map`. Stops one row past the limit.
Rows splitRows(QStringView map)
{
    map = withoutFinalBlankLines(map);
    if (map.endsWith(u" | "))
        map.chop(1);
    Rows rows;
    for (qsizetype start = 0; start < map.size() && rows.size() <= maxGridSide;) {
        qsizetype end = start;
        while (end < map.size() && map[end] != '|' && !isLineBreak(map[end]))
            ++end;
        rows << map.sliced(start, end - start);
        // A bar, a line break, or a bar that ends its line: each parts two rows once.
        for (const char separator : {'|', '\r', '\n'})
            end += int(end < map.size() && map[end] == separator);
        start = end;
    }
    if (hasSpacedBars(map, rows)) {
        for (QStringView &row : rows) {
            const bool afterBar = row.begin() != map.begin() && row.begin()[-1] == '|';
            const bool beforeBar = row.end() != map.end() && *row.end() == '|';
            row = row.sliced(int(afterBar && !row.isEmpty())); // mid() would lose an empty row's place.
            row.chop(int(beforeBar && !row.isEmpty()));
        }
    }
    return rows;
}

/// A failure whose offset counts from the first row, which is where a map's text starts.
MapFailure failureAt(const Rows &rows, Cell cell, const QString &cause)
{
    return {
        Text::tr("row %1, column %2: %3").arg(QString::number(cell.row + 1), QString::number(cell.column + 1), cause),
        qsizetype(quintptr(rows[cell.row].data()) - quintptr(rows[0].data())) / qsizetype(sizeof(QChar)) + cell.column};
}

QString quoted(QStringView from)
{
    const QStringView symbol = from.first(from[0].isHighSurrogate() && from.size() > 1 ? 2 : 1);
    QString code = QString("U+%1").arg(uint(symbol.toUcs4().value(0)), 4, 16, QChar('0')).toUpper();
    if (symbol.size() == 1 && !symbol[0].isPrint())
        return code;
    // The code exposes look-alikes from other alphabets.
    return symbol[0].unicode() < 128 ? QString("\"%1\"").arg(symbol) : QString("\"%1\" (%2)").arg(symbol, code);
}

MapFailure tooLarge(const Rows &rows, Cell cell)
{
    return failureAt(rows, cell, Text::tr("the map is past the limit of %1 x %1 cells").arg(maxGridSide));
}

/// Gives each symbol to `take`, which answers with the cause if it refuses one.
template <typename Take>
std::optional<MapFailure> readCells(const Rows &rows, Take take)
{
    for (int row = 0; row < rows.size(); ++row) {
        if (row == maxGridSide)
            return tooLarge(rows, {0, row});
        for (int column = 0; column < rows[row].size(); ++column) {
            if (column == maxGridSide)
                return tooLarge(rows, {column, row});
            if (const QString cause = take(Cell{column, row}, rows[row].sliced(column)); !cause.isNull())
                return failureAt(rows, {column, row}, cause);
        }
    }
    return std::nullopt;
}

template <typename Symbol>
QString writeMap(const Level &level, Symbol symbolOf)
{
    const Grid &grid = level.grid();
    QString map;
    map.reserve(grid.size() + grid.rows);
    for (int row = 0; row < grid.rows; ++row) {
        if (row > 0)
            map += '|';
        for (int column = 0; column < std::max(1, grid.rowLength(row)); ++column)
            map += QLatin1Char(symbolOf(level.at({column, row})));
    }
    return map;
}

} // namespace

Result<Level, MapFailure> parseBrickRows(const Rows &rows, bool stagger)
{
    Grid grid{0, int(std::min<qsizetype>(rows.size(), maxGridSide)), stagger};
    for (int row = 0; row < grid.rows; ++row) {
        const bool overhangs =
            grid.isShifted(row) && !rows[row].isEmpty() && brickFromSymbol(rows[row].last()) != Brick::None;
        grid.columns = std::max(grid.columns, int(std::min<qsizetype>(rows[row].size() + int(overhangs), maxGridSide)));
    }
    if (grid.columns == 0 && rows.size() <= maxGridSide)
        return MapFailure{Text::tr("the map is empty; it needs rows of bricks such as RRRR|BBBB")};

    Level level(grid);
    const auto failure = readCells(rows, [&](Cell cell, QStringView rest) {
        const std::optional<Brick> brick = brickFromSymbol(rest[0]);
        if (!brick)
            return Text::tr("%1 is not a brick symbol").arg(quoted(rest));
        if (brick != Brick::None && !grid.contains(cell))
            return Text::tr("a shifted row holds at most %1 bricks").arg(maxGridSide - 1);
        level.set(cell, {*brick});
        return QString();
    });
    if (failure)
        return *failure;
    return level;
}

Result<Level, MapFailure> withDropRows(Level level, const Rows &rows)
{
    level.placesDrops = true;
    level.grid().forEachCell([&](Cell cell) { level.set(cell, {level.at(cell).brick}); });
    const auto failure = readCells(rows, [&](Cell cell, QStringView rest) {
        const std::optional<Drop> drop = dropFromSymbol(rest[0]);
        if (!drop)
            return Text::tr("%1 is not a drop symbol").arg(quoted(rest));
        if (drop != Drop::None && !level.grid().contains(cell))
            return Text::tr("this drop lies outside the brick map");
        level.set(cell, {level.at(cell).brick, *drop});
        return QString();
    });
    if (failure)
        return *failure;
    return level;
}

Result<Level, MapFailure> parseBrickMap(QStringView map, bool stagger)
{
    return parseBrickRows(splitRows(map), stagger);
}

Result<Level, MapFailure> withDropMap(Level level, QStringView map)
{
    return withDropRows(std::move(level), splitRows(map));
}

QString brickMap(const Level &level)
{
    return writeMap(level, [](Tile tile) { return kindOf(tile.brick).symbol; });
}

QString dropMap(const Level &level)
{
    return writeMap(level, [](Tile tile) { return kindOf(tile.drop).symbol; });
}
