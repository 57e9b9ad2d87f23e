#pragma once

#include <QChar>

#include <array>
#include <optional>

/// Looks up the rows of a table of bricks or drops by symbol.
template <typename Id>
class SymbolIndex
{
public:
    /// The table's first row is the empty cell, and row n has id n.
    template <typename Table>
    consteval explicit SymbolIndex(const Table &table)
    {
        m_rows.fill(-1);
        m_rows[' '] = 0;
        int row = 0;
        for (const auto &kind : table) {
            const auto symbol = uchar(kind.symbol);
            if (int(kind.id) != row || m_rows[symbol] >= 0)
                throw "a row is out of order, or its symbol is taken";
            m_rows[symbol] = row;
            if (symbol >= 'A' && symbol <= 'Z')
                m_rows[symbol - 'A' + 'a'] = row;
            ++row;
        }
    }

    std::optional<Id> find(QChar symbol) const
    {
        const char16_t code = symbol.unicode();
        if (code >= m_rows.size() || m_rows[code] < 0)
            return std::nullopt;
        return Id(m_rows[code]);
    }

private:
    std::array<int, 128> m_rows{};
};
