#pragma once

#include "core/art/sprites.h"
#include "editor/model/document.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace editor {

/// The document's levels, with thumbnails that are painted only when a view asks for them.
class LevelListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int thumbnailWidth = 112;

    /// Thumbnails are sharp on the screen that `view` is on.
    LevelListModel(const Document &document, QWidget *view);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex &index, int role) const override;
    void followDocument();

private:
    struct Thumbnail {
        Level level;
        QPixmap picture;
    };

    QPixmap thumbnail(int row) const;

    const Document &m_document;
    const QWidget *m_view;
    int m_count = 0;
    mutable Sprites m_sprites;
    mutable QCache<int, Thumbnail> m_thumbnails{200};
};

} // namespace editor
