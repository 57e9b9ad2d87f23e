#pragma once

#include "core/level/level.h"

#include <QImage>

/// Whatever Qt's image plugins read, upright. A large picture is read at a smaller size. Errors name the file.
Result<QImage> loadPicture(const QString &path);
bool isPictureFile(const QString &path);

struct PictureFit {
    Grid grid;
    bool keepsShape = true; ///< Else the picture is stretched over the grid.
    bool skipsBackground = true;
    bool keepsBlack = false; ///< As silver bricks, for a silhouette.
};

/// A picture that is to become a level.
class Artwork
{
public:
    explicit Artwork(const QImage &picture);

    /// For pixel art, however it was enlarged, a cell for each of its pixels.
    const PictureFit &suggestedFit() const { return m_suggested; }
    /// Each cell gets the plain brick whose colour is nearest to most of it. Clear and near-black parts stay empty.
    Level toLevel(const PictureFit &fit) const;

private:
    QImage m_picture;
    QImage m_figure; ///< With the background cleared.
    PictureFit m_suggested;
};
