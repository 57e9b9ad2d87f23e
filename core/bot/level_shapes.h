#pragma once

#include "core/level/grid.h"
#include "core/sim/random.h"

#include <QString>

#include <functional>

/// A place in a shape. A cell and its mirror image are at the same spot, so whatever is drawn by spot is symmetric.
struct Spot {
    int x = 0; ///< From the field's middle, in half cells; never negative.
    int y = 0; ///< In rows, from the shape's top.
};

/// A picture without colours: each spot lies in a numbered band, or in none.
struct Shape {
    static constexpr int noBand = -1;

    QString name;
    int columns = 0;
    int height = 0;
    bool stagger = false;
    std::function<int(Spot)> bandAt;
};

/// One of several families, in proportions of its own. At most 13 rows high.
Shape drawShape(Random &random);
