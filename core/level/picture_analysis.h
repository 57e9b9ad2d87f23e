#pragma once

#include <QImage>

#include <optional>

// Each takes a picture of Format_ARGB32.

constexpr bool isClear(QRgb colour)
{
    return qAlpha(colour) < 128;
}

/// Pixel art as it was before it was enlarged, if that was at most `most` each way. A margin that is not of whole
/// pixels is left out.
std::optional<QImage> originalOf(const QImage &picture, int most);

struct Figure {
    QImage picture;     ///< Clear wherever the corners' colour reaches the edge. Enclosed areas keep it.
    bool hadBackground; ///< False if that colour is more likely a part of the design, such as two stripes.
};
Figure figureOf(const QImage &picture);
