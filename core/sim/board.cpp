#include "core/sim/board.h"

#include <bit>

Board::Board(const Layout &layout)
    : m_layout(layout), m_cellsPerUnit{1 / layout.cellSize.x, 1 / layout.cellSize.y}, m_ballRadius(layout.ballRadius()),
      m_squares(layout.grid.size())
{
}

void Board::put(int square, Square content)
{
    m_required += int(kindOf(content.brick).required()) - int(kindOf(m_squares[square].brick).required());
    m_targets += int(content.mark == TileMark::Target) - int(m_squares[square].mark == TileMark::Target);
    m_squares[square] = content;
    const Cell cell = grid().cell(square);
    const auto mark = [bit = std::uint64_t(1) << cell.column](std::uint64_t &row, bool set) {
        row = set ? row | bit : row & ~bit;
    };
    mark(m_solid[cell.row], content.brick != Brick::None);
    mark(m_visible[cell.row], content.brick != Brick::None && !content.hidden);
}

std::optional<Box> Board::extent() const
{
    std::optional<Box> all;
    for (int row = 0; row < grid().rows; ++row) {
        if (m_solid[row] == 0)
            continue;
        const Box ends = m_layout.box({std::countr_zero(m_solid[row]), row})
                             .united(m_layout.box({int(std::bit_width(m_solid[row])) - 1, row}));
        all = ends.united(all.value_or(ends));
    }
    return all;
}

bool Board::overlaps(Vec centre, double radius) const
{
    const Cell first = m_layout.cellAt(centre - Vec{radius, radius});
    const Cell last = m_layout.cellAt(centre + Vec{radius, radius});
    for (int row = std::max(0, first.row); row <= std::min(last.row, grid().rows - 1); ++row) {
        for (int column = std::max(0, first.column - 1); column <= std::min(last.column + 1, grid().columns - 1);
             ++column) {
            if ((m_solid[row] >> column & 1) != 0 && m_layout.box({column, row}).overlaps(centre, radius))
                return true;
        }
    }
    return false;
}

std::optional<BrickContact> Board::firstContact(const Sweep &sweep, Sight sight) const
{
    std::optional<BrickContact> first;
    forEachRowWithin(sweep.bounds(), sight == Sight::Everything ? m_solid : m_visible,
                     [&](int row, std::uint64_t bits) {
                         for (; bits != 0; bits &= bits - 1) {
                             const Cell cell{std::countr_zero(bits), row};
                             const std::optional<Contact> contact = ::firstContact(sweep, m_layout.box(cell));
                             if (contact && (!first || contact->distance < first->distance))
                                 first = BrickContact{*contact, grid().index(cell)};
                         }
                     });
    return first;
}
