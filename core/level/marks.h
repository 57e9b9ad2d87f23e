#pragma once

#include <QStringView>

#include <algorithm>
#include <span>
#include <vector>

/// One character of a map, in its plain form, and where it stands in the text.
struct Mark {
    char32_t symbol;
    int offset;

    bool isBlank() const { return symbol == ' ' || symbol == '\t'; }
};

/// Full-width forms and the like become their plain ones, invisible characters go, and every line ends in LF.
std::vector<Mark> marksOf(QStringView text, int firstOffset = 0);

/// A view of some marks: a line, a row or a cell. Even an empty one knows its place.
struct Marks : std::span<const Mark> {
    int offset = 0;

    bool has(char32_t symbol) const { return std::ranges::find(*this, symbol, &Mark::symbol) != end(); }
    bool startsWith(char32_t symbol) const { return !empty() && front().symbol == symbol; }
    bool endsWith(char32_t symbol) const { return !empty() && back().symbol == symbol; }
    bool isBetween(char32_t symbol) const { return size() > 1 && startsWith(symbol) && endsWith(symbol); }
    bool consistsOf(std::u32string_view symbols) const;

    Marks without(std::size_t first, std::size_t last) const;
    Marks withoutLastBlanks() const;
    Marks trimmed() const;
    std::vector<Marks> splitAt(std::u32string_view separators) const;
};
