#pragma once

#include "core/level/level.h"
#include "core/sim/rules.h"
#include "core/sim/sweep.h"

#include <array>
#include <vector>

/// One cell of a level in play.
struct Square {
    Brick brick = Brick::None;
    Drop drop = Drop::None; ///< Stays on an empty square, for a brick that grows there.
    std::uint8_t hitsLeft = 0;
    bool hidden = false; ///< An invisible brick that has not been hit.
    TileMark mark = TileMark::None;

    bool operator==(const Square &) const = default;

    static Square fresh(const Rules &rules, Brick brick, Drop drop, TileMark mark = TileMark::None)
    {
        return {brick, drop, std::uint8_t(rules.of(brick).hits), brick == Brick::Invisible, mark};
    }
};

/// Something that will happen to a square.
struct Timer {
    int square = 0;
    int due = 0; ///< On the board's clock.

    bool operator==(const Timer &) const = default;
};

/// Which bricks count: all that are there, or those that a player can see.
enum class Sight { Everything, Visible };

struct BrickContact : Contact {
    int square = 0;
};

/// The bricks of a level in play.
class Board
{
public:
    Board() = default;
    explicit Board(const Layout &layout);

    bool operator==(const Board &) const = default;

    const Layout &layout() const { return m_layout; }
    const Grid &grid() const { return m_layout.grid; }
    double ballRadius() const { return m_ballRadius; }
    Box box(int square) const { return m_layout.box(grid().cell(square)); }

    /// By Grid::index.
    const std::vector<Square> &squares() const { return m_squares; }
    const Square &operator[](int square) const { return m_squares[square]; }
    void put(int square, Square content);

    /// How many bricks must still go.
    int required() const { return m_required; }
    int targets() const { return m_targets; }
    /// Around the bricks that are left.
    std::optional<Box> extent() const;
    bool overlaps(Vec centre, double radius) const;

    /// In the cells that the box touches.
    bool hasBrickWithin(const Box &box) const
    {
        bool found = false;
        forEachRowWithin(box, m_solid, [&](int, std::uint64_t bits) { found = found || bits != 0; });
        return found;
    }
    /// Looks only at the cells within the sweep's bounds, so keep sweeps short.
    std::optional<BrickContact> firstContact(const Sweep &sweep, Sight sight = Sight::Everything) const;

    int clock = 0;            ///< Ticks of play on this board.
    std::vector<Timer> fuses; ///< Soonest first.
    std::vector<Timer> heals; ///< Soonest first.

private:
    using RowBits = std::array<std::uint64_t, maxGridSide + 1>; // A level has one spare row to grow into.

    /// Gives `visit` each row that has bricks, and the bits of those within the box.
    template <typename Visit>
    void forEachRowWithin(const Box &box, const RowBits &rows, Visit visit) const
    {
        const int lastRow = std::min(grid().rows - 1, int((box.bottom - m_layout.origin.y) * m_cellsPerUnit.y));
        for (int row = std::max(0, int((box.top - m_layout.origin.y) * m_cellsPerUnit.y)); row <= lastRow; ++row) {
            if (rows[row] == 0)
                continue;
            const double left = m_layout.rowLeft(row);
            const int firstColumn = std::clamp(int((box.left - left) * m_cellsPerUnit.x), 0, maxGridSide - 1);
            const int lastColumn = std::clamp(int((box.right - left) * m_cellsPerUnit.x), 0, maxGridSide - 1);
            const std::uint64_t all = ~std::uint64_t(0);
            visit(row, rows[row] & (all << firstColumn) & (all >> (maxGridSide - 1 - lastColumn)));
        }
    }

    Layout m_layout{{}, {}, {field::rowHeight, field::rowHeight}};
    Vec m_cellsPerUnit;
    double m_ballRadius = field::ballRadius;
    std::vector<Square> m_squares;
    RowBits m_solid{};
    RowBits m_visible{};
    int m_required = 0;
    int m_targets = 0;
};
