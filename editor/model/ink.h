#pragma once

#include "core/level/level.h"

namespace editor {

enum class Layer { Bricks, Drops, Marks };

/// What a tool lays down: one kind of brick, of drop or of mark. A blank ink erases.
struct Ink {
    Layer layer = Layer::Bricks;
    Tile tile; ///< Only the layer's part is set.

    bool operator==(const Ink &) const = default;

    /// The part of `tile` that lies on `layer`.
    static Ink of(Layer layer, Tile tile);
    static std::optional<Ink> fromSymbol(Layer layer, QChar symbol);
    /// Every kind in the layer's table.
    static QList<Ink> all(Layer layer);

    bool isBlank() const { return tile == Tile{}; }
    QChar symbol() const;
    QString name() const;
    QString description() const;

    /// `other`, with this layer's part replaced.
    Tile over(Tile other) const;
    /// A drop or a mark needs a brick, and goes when the brick is erased.
    void paint(Level &level, Cell cell) const;
};

} // namespace editor
