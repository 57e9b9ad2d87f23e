#include "editor/panels/level_list_model.h"

#include "core/art/level_picture.h"
#include "editor/widgets/messages.h"

#include <QWidget>

namespace editor {

LevelListModel::LevelListModel(const Document &document, QWidget *view)
    : QAbstractListModel(view), m_document(document), m_view(view)
{
}

QVariant LevelListModel::data(const QModelIndex &index, int role) const
{
    const Pack &pack = m_document.pack();
    const int row = index.row();
    if (row < 0 || row >= pack.levels.size())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return pack.levels[row].name.isEmpty()
                   ? pack.titleOf(row)
                   : tr("%1. %2").arg(QString::number(row + 1), pack.titleOf(row).simplified());
    case Qt::ToolTipRole:
        return plainToolTip((pack.titleOf(row) + '\n' + pack.authorOf(row)).trimmed());
    case Qt::DecorationRole:
        return thumbnail(row);
    default:
        return {};
    }
}

void LevelListModel::followDocument()
{
    const int count = int(m_document.pack().levels.size());
    if (count == m_count) {
        Q_EMIT dataChanged(index(0), index(count - 1));
        return;
    }
    beginResetModel();
    m_count = count;
    endResetModel();
}

QPixmap LevelListModel::thumbnail(int row) const
{
    const Level &level = m_document.pack().levels[row];
    const double ratio = m_view->devicePixelRatioF();
    if (const Thumbnail *kept = m_thumbnails[row];
        kept && kept->level == level && kept->picture.devicePixelRatio() == ratio)
        return kept->picture;
    QPixmap picture = QPixmap::fromImage(levelPicture(level, qRound(thumbnailWidth * ratio), m_sprites));
    picture.setDevicePixelRatio(ratio);
    m_thumbnails.insert(row, new Thumbnail{level, picture});
    return picture;
}

} // namespace editor
