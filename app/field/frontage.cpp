#include "app/field/frontage.h"

Frontage Frontage::of(QSize pixels, bool startScreen)
{
    pixels = pixels.expandedTo({16, 16});
    const auto with = [&](Around around, double left, double top, double right, double bottom) {
        Viewport viewport =
            Viewport::fitting(pixels, {field::width + 2 * frame + left + right, field::height + frame + top + bottom});
        viewport.origin += (QPointF(frame + left, frame + top) * viewport.scale).toPoint();
        return Frontage{pixels, viewport, around};
    };
    constexpr double narrowestPanel = 122;
    const Frontage narrow = startScreen ? with(Around::Nothing, 0, 0, 0, 0) : with(Around::Strip, 0, stripHeight, 0, 0);
    const Frontage wide = startScreen ? with(Around::Menu, menuWidth, 14, 14, 14)
                                      : with(Around::Panels, narrowestPanel, 0, narrowestPanel, 0);
    // They are worth a slightly smaller field.
    return wide.viewport.scale >= (startScreen ? 0.8 : 0.94) * narrow.viewport.scale ? wide : narrow;
}
