#pragma once

#include "core/art/viewport.h"

/// Where the field lies in the window, and what there is room for around it.
struct Frontage {
    /// The figures stand in a strip above the field or in panels on both sides; or the menu stands on its left.
    enum class Around { Nothing, Strip, Panels, Menu };

    // In field units
    static constexpr double frame = 8;
    static constexpr double stripHeight = 34;
    static constexpr double menuWidth = 330;

    static Frontage of(QSize pixels, bool startScreen);

    bool operator==(const Frontage &) const = default;

    /// In field units, from the frame to the window's left edge.
    double roomOnLeft() const { return viewport.origin.x() / viewport.scale - frame; }

    QRect fieldBox() const { return viewport.toPixels(Box{0, 0, field::width, field::height}); }

    QSize pixels;
    Viewport viewport;
    Around around = Around::Nothing;
};
