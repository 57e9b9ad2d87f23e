#pragma once

#include <QColor>

enum class Theme { Modern, Arcade, HighContrast };

/// How bricks are drawn.
struct Look {
    Theme theme = Theme::Modern;
    bool colourMarks = false; ///< Plain bricks carry a mark for their colour. In high contrast they always do.

    bool operator==(const Look &) const = default;
};

/// The colours that the field, its menus and its cards share.
namespace ink {
constexpr QRgb night = 0xff0b0e1a;
constexpr QRgb panel = 0xff161b2e;
constexpr QRgb text = 0xfff2f5fb;
constexpr QRgb dimText = 0xffa3aec9;
constexpr QRgb accent = 0xffffc940;
constexpr QRgb cool = 0xff4fd6ff;
constexpr QRgb pull = 0xffc58bff;
constexpr QRgb good = 0xff5fe08a;
constexpr QRgb danger = 0xffff5563;
} // namespace ink

/// From `from` at 0 to `to` at 1.
inline QColor mix(const QColor &from, const QColor &to, float share)
{
    const auto blend = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(blend(from.redF(), to.redF()), blend(from.greenF(), to.greenF()),
                            blend(from.blueF(), to.blueF()));
}

inline QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}
