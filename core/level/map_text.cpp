#include "core/level/map_text.h"

#include "core/level/grid.h"
#include "core/level/wrapping.h"
#include "core/text.h"

// The readers below throw MapFailure, and splitMap catches it.
namespace {

using Lines = std::vector<Marks>;

constexpr qsizetype longestText = 1 << 17; // Far more than any spelling of the largest grid needs.
constexpr std::u32string_view cellSeparators = U",;\t";

/// In every row, so that one stray comma is a slip and not another spelling.
bool haveSeparatedCells(const Lines &rows)
{
    const auto hasAny = [](const Marks &row) {
        return std::ranges::any_of(cellSeparators, [&](char32_t c) { return row.has(c); });
    };
    return std::ranges::any_of(rows, hasAny) && std::ranges::all_of(rows, [&](const Marks &row) {
               return row.trimmed().size() <= 1 || hasAny(row.trimmed());
           });
}

void doubt(MapRows &map, bool doubtful, const char *warning)
{
    if (doubtful && !map.warnings.contains(Text::tr(warning)))
        map.warnings << Text::tr(warning);
}

bool isBlankColumn(const MapRows &map, int column)
{
    return std::ranges::all_of(map.rows, [column](const MapRows::Row &row) {
        return column >= int(row.cells.size()) || row.cells[column].isBlank();
    });
}

bool isSpacedOut(const MapRows &map)
{
    const int width = map.width();
    for (int column = 1; column < width; column += 2) {
        if (!isBlankColumn(map, column))
            return false;
    }
    return width > 2;
}

void addSeparatedCells(MapRows &map, const Lines &rows, std::u32string_view separators)
{
    for (std::size_t i = 0; i < rows.size() && i <= maxGridSide; ++i) {
        std::vector<Mark> &cells = map.rows.emplace_back(MapRows::Row{{}, rows[i].offset}).cells;
        for (Marks field : rows[i].splitAt(separators)) {
            field = field.trimmed().isBetween('"') ? field.trimmed().without(1, 1) : field.trimmed();
            cells.push_back(field.empty() ? Mark{' ', field.offset} : field[0]);
            if (field.size() > 1)
                throw map.failureAt(int(i), int(cells.size()) - 1, crowdedCell());
        }
    }
}

void addRows(MapRows &map, const Lines &rows)
{
    if (haveSeparatedCells(rows)) {
        addSeparatedCells(map, rows, cellSeparators);
        doubt(map, isBlankColumn(map, map.width() - 1) && !isBlankColumn(map, 0),
              QT_TRANSLATE_NOOP("Text", "The separator that ends every row is read as an empty last column. Remove it, "
                                        "or write a dot after it"));
        return;
    }
    for (std::size_t i = 0; i < rows.size() && i <= maxGridSide; ++i)
        map.rows.push_back({{rows[i].begin(), rows[i].end()}, rows[i].offset});
    doubt(map, map.width() > 0 && isBlankColumn(map, 0),
          QT_TRANSLATE_NOOP("Text",
                            "The spaces that start every row are read as empty cells. Remove them, or write dots"));
    doubt(map, isSpacedOut(map),
          QT_TRANSLATE_NOOP("Text", "The spaces between the symbols are read as empty cells. Remove them to close the "
                                    "gaps, or write dots to keep them"));
}

bool isRule(const Marks &line)
{
    return line.has('-') && line.consistsOf(U"-|:+ ");
}

bool isFramed(const Marks &line)
{
    return line.trimmed().isBetween('|');
}

bool isTable(const Lines &lines)
{
    const auto belongs = [](const Marks &line) { return isFramed(line) || isRule(line) || line.trimmed().empty(); };
    return lines.size() > 1 && (std::ranges::all_of(lines, belongs) || (isRule(lines[1]) && lines[1].has('|')));
}

/// Each line is a row, and bars frame it or part its cells.
void addTable(MapRows &map, Lines lines)
{
    std::erase_if(lines, [](const Marks &line) { return line.trimmed().empty(); });
    if (lines.size() > 1 && isRule(lines[1]) && lines[0].consistsOf(U"| ")) // Markdown demands a heading.
        lines.erase(lines.begin());
    std::erase_if(lines, isRule);
    for (Marks &line : lines)
        line = isFramed(line) ? line.trimmed().without(1, 1) : line;
    if (std::ranges::any_of(lines, [](const Marks &line) { return line.has('|'); })) {
        addSeparatedCells(map, lines, U"|");
        return;
    }
    const bool padded = std::ranges::all_of(lines, [](const Marks &line) { return line.isBetween(' '); });
    for (Marks &line : lines)
        line = line.without(int(padded), int(padded));
    addRows(map, lines);
}

/// A space on both sides of every bar belongs to the bars, unless the line starts with one too.
bool hasSpacedBars(const Marks &line)
{
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto isSpacing = [&](std::size_t at) { return line[at].symbol == ' ' || line[at].symbol == '|'; };
        if (line[i].symbol == '|' && (i == 0 || !isSpacing(i - 1) || (i + 1 < line.size() && !isSpacing(i + 1))))
            return false;
    }
    return line.has('|') && !line.startsWith(' ');
}

Lines rowsOf(MapRows &map, const Marks &line, bool separated)
{
    Lines rows = line.splitAt(U"|");
    const bool endsWithBar = rows.size() > 1 && rows.back().trimmed().empty();
    if (endsWithBar)
        rows.pop_back();
    if (hasSpacedBars(line)) {
        for (Marks &row : rows)
            row = row.without(int(row.startsWith(' ')), int(row.endsWith(' ')));
    } else if (!separated) {
        const auto spaceAtBar = [](const Marks &a, const Marks &b) { return a.endsWith(' ') || b.startsWith(' '); };
        const bool uneven = std::ranges::adjacent_find(rows, std::not_equal_to(), &Marks::size) != rows.end();
        doubt(map, uneven && std::ranges::adjacent_find(rows, spaceAtBar) != rows.end(),
              QT_TRANSLATE_NOOP("Text", "Spaces beside the bars are read as empty cells. To part rows, put one on both "
                                        "sides of every bar, or none; for empty cells, write dots"));
    }
    while (!separated && rows[0].startsWith('\t'))
        rows[0] = rows[0].without(1, 0);
    if (!endsWithBar && !separated)
        rows.back() = rows.back().withoutLastBlanks();
    return rows;
}

/// Bars and line breaks part the rows.
void addLines(MapRows &map, const Lines &lines)
{
    const bool separated = haveSeparatedCells(lines);
    Lines rows;
    for (std::size_t i = 0; i < lines.size() && rows.size() <= maxGridSide; ++i)
        std::ranges::copy(rowsOf(map, lines[i], separated), std::back_inserter(rows));
    addRows(map, rows);
    const auto leavesEmptyRow = [&](const Marks &line) {
        return line.consistsOf(U" ") || (lines.size() > 1 ? line.startsWith('|') : isFramed(line));
    };
    doubt(map, std::ranges::any_of(lines, leavesEmptyRow),
          QT_TRANSLATE_NOOP("Text", "A blank line, or a bar that starts a line, is read as an empty row. Remove it, or "
                                    "write a dot for that row"));
}

/// As a program's source has them: one on each line, in quotes, perhaps with a comma.
std::optional<Lines> quotedRows(const Lines &lines)
{
    Lines rows;
    for (const Marks &line : lines) {
        const Marks quoted = line.trimmed().without(0, int(line.trimmed().endsWith(',')));
        if (!quoted.isBetween('"') || rows.emplace_back(quoted.without(1, 1)).has('"'))
            return std::nullopt;
    }
    return rows;
}

MapFailure tooLong(qsizetype offset)
{
    return {Text::tr("the map is past the limit of %1 x %1 cells").arg(maxGridSide), offset};
}

} // namespace

QString crowdedCell()
{
    return Text::tr("this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line "
                    "breaks part rows");
}

int MapRows::width() const
{
    std::size_t widest = 0;
    for (const Row &row : rows)
        widest = std::max(widest, row.cells.size());
    return int(widest);
}

MapFailure MapRows::failureAt(int row, int column, const QString &cause) const
{
    const Row &found = rows[row];
    return {Text::tr("row %1, column %2: %3").arg(QString::number(row + 1), QString::number(column + 1), cause),
            column < int(found.cells.size()) ? found.cells[column].offset : found.offset};
}

Result<MapRows, MapFailure> splitMap(QStringView text)
try {
    const QStringView inside = unwrapped(text);
    const int start = int(inside.data() - text.data());
    const std::vector<Mark> marks = marksOf(inside.left(longestText), start);
    Lines lines = Marks{marks, start}.splitAt(U"\n");
    while (!lines.empty() && lines.back().consistsOf(U" ,;\t"))
        lines.pop_back();
    MapRows map;
    if (const std::optional<Lines> rows = quotedRows(lines))
        addRows(map, *rows);
    else if (isTable(lines))
        addTable(map, lines);
    else
        addLines(map, lines);
    if (!inside.mid(longestText).trimmed().isEmpty() && map.rows.size() <= maxGridSide && map.width() <= maxGridSide)
        return tooLong(start + longestText);
    return map;
} catch (const MapFailure &failure) {
    return failure;
}

Result<MapRows, MapFailure> splitMap(const QStringList &rows)
try {
    std::vector<std::vector<Mark>> marks;
    Lines lines;
    for (const QString &row : rows) {
        if (row.size() > longestText)
            return tooLong(0);
        lines.push_back({marks.emplace_back(marksOf(row))});
    }
    MapRows map;
    addRows(map, lines);
    return map;
} catch (const MapFailure &failure) {
    return failure;
}
