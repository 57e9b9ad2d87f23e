#include "core/level/brick_map.h"

#include "core/text.h"

namespace {

QString quoted(char32_t symbol)
{
    QString code = QString("U+%1").arg(uint(symbol), 4, 16, QChar('0')).toUpper();
    if (!QChar::isPrint(symbol))
        return code;
    // The code exposes look-alikes from other alphabets.
    const QString text = QString::fromUcs4(&symbol, 1);
    return symbol < 128 ? QString("\"%1\"").arg(text) : QString("\"%1\" (%2)").arg(text, code);
}

QChar narrowed(char32_t symbol)
{
    return symbol < 128 ? QChar(symbol) : QChar::Null;
}

/// Pixel art in a chat message is made of coloured squares or circles, and a program's of numbers.
std::optional<Brick> brickOf(char32_t symbol)
{
    constexpr std::u32string_view others = U"🟥🟧🟨🟩🟦🟪🟫⬜⬛🔴🟠🟡🟢🔵🟣🟤⚪⚫0";
    constexpr std::string_view ours = "ROYGBPNW.ROYGBPNW..";
    if (const std::optional<Brick> brick = brickFromSymbol(narrowed(symbol)))
        return brick;
    const std::size_t index = others.find(symbol);
    return index == others.npos ? std::nullopt : brickFromSymbol(QLatin1Char(ours[index]));
}

/// Gives each symbol to `take`, which answers with the cause if it refuses one.
template <typename Take>
std::optional<MapFailure> readCells(const MapRows &map, Take take)
{
    const auto tooLarge = [&](int row, int column) {
        return map.failureAt(row, column, Text::tr("the map is past the limit of %1 x %1 cells").arg(maxGridSide));
    };
    for (int row = 0; row < int(map.rows.size()); ++row) {
        if (row == maxGridSide)
            return tooLarge(row, 0);
        const std::vector<Mark> &cells = map.rows[row].cells;
        for (int column = 0; column < int(cells.size()); ++column) {
            if (column == maxGridSide)
                return tooLarge(row, column);
            if (const QString cause = take(Cell{column, row}, cells[column].symbol); !cause.isNull())
                return map.failureAt(row, column, cause);
        }
    }
    return std::nullopt;
}

/// For a map that is laid over the bricks.
template <typename Id>
Result<Level, MapFailure> withOverlay(Level level, const SplitMap &map, Id Tile::*layer,
                                      std::optional<Id> (*fromSymbol)(QChar), const char *unknown, const char *outside)
{
    if (!map)
        return map.failure();
    const auto put = [&](Cell cell, Id id) {
        Tile tile = level.at(cell);
        tile.*layer = id;
        level.set(cell, tile);
    };
    level.grid().forEachCell([&](Cell cell) { put(cell, Id::None); });
    const auto failure = readCells(*map, [&](Cell cell, char32_t symbol) {
        const std::optional<Id> id = fromSymbol(narrowed(symbol));
        if (!id)
            return Text::tr(unknown).arg(quoted(symbol));
        if (id != Id::None && !level.grid().contains(cell))
            return Text::tr(outside);
        put(cell, *id);
        return QString();
    });
    if (failure)
        return *failure;
    return level;
}

template <typename Symbol>
QString writeMap(const TileMap &level, Symbol symbolOf)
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

Result<Level, MapFailure> parseBrickMap(const SplitMap &map, bool stagger)
{
    if (!map)
        return map.failure();
    const std::vector<MapRows::Row> &rows = map->rows;
    Grid grid{0, std::min(int(rows.size()), maxGridSide), stagger};
    for (int row = 0; row < grid.rows; ++row) {
        const std::vector<Mark> &cells = rows[row].cells;
        const bool overhangs = grid.isShifted(row) && !cells.empty() && brickOf(cells.back().symbol) != Brick::None;
        grid.columns = std::max(grid.columns, std::min(int(cells.size()) + int(overhangs), maxGridSide));
    }
    if (grid.columns == 0 && rows.size() <= maxGridSide)
        return MapFailure{Text::tr("the map is empty; it needs rows of bricks such as RRRR|BBBB")};

    Level level(grid);
    const auto failure = readCells(*map, [&](Cell cell, char32_t symbol) {
        const std::optional<Brick> brick = brickOf(symbol);
        if (!brick)
            return Text::tr("%1 is not a brick symbol").arg(quoted(symbol));
        if (brick != Brick::None && !grid.contains(cell))
            return Text::tr("a shifted row holds at most %1 bricks").arg(maxGridSide - 1);
        level.set(cell, {*brick});
        return QString();
    });
    if (failure)
        return *failure;
    return level;
}

Result<Level, MapFailure> withDropMap(Level level, const SplitMap &map)
{
    level.placesDrops = true;
    return withOverlay(std::move(level), map, &Tile::drop, dropFromSymbol,
                       QT_TRANSLATE_NOOP("Text", "%1 is not a drop symbol"),
                       QT_TRANSLATE_NOOP("Text", "this drop lies outside the brick map"));
}

Result<Level, MapFailure> withMarkMap(Level level, const SplitMap &map)
{
    return withOverlay(std::move(level), map, &Tile::mark, markFromSymbol,
                       QT_TRANSLATE_NOOP("Text", "%1 is not a mark symbol"),
                       QT_TRANSLATE_NOOP("Text", "this mark lies outside the brick map"));
}

QString brickMap(const TileMap &tiles)
{
    return writeMap(tiles, [](Tile tile) { return kindOf(tile.brick).symbol; });
}

QString dropMap(const TileMap &tiles)
{
    return writeMap(tiles, [](Tile tile) { return kindOf(tile.drop).symbol; });
}

QString markMap(const TileMap &tiles)
{
    return writeMap(tiles, [](Tile tile) { return symbolOf(tile.mark); });
}
