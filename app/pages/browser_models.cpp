#include "app/pages/browser_models.h"

#include "core/art/glyph.h"
#include "core/art/level_picture.h"
#include "core/art/medal_art.h"
#include "core/play/game_names.h"
#include "editor/widgets/messages.h"

#include <QPainter>

void ThumbnailModel::setThumbnailWidth(int width)
{
    if (std::exchange(m_width, width) != width)
        forgetThumbnails();
}

QIcon ThumbnailModel::thumbnail(int row, const Level &level, bool locked, std::optional<Medals> medals) const
{
    if (const QIcon *known = m_icons.object(row))
        return *known;
    QImage picture = levelPicture(level, m_width, m_sprites);
    if (locked) {
        QPainter painter(&picture);
        painter.fillRect(picture.rect(), withAlpha(ink::panel, 110));
        const double size = picture.height() / 4.0;
        paintGlyph(painter, {picture.width() - 1.1 * size, picture.height() - 1.1 * size, size, size}, lockGlyph,
                   ink::text);
    }
    if (medals) {
        QPainter painter(&picture);
        const double size = picture.height() / 4.0;
        paintMedals(painter, {size / 8, picture.height() - 1.1 * size, size, size}, *medals);
    }
    QIcon icon(QPixmap::fromImage(picture));
    m_icons.insert(row, new QIcon(icon));
    return icon;
}

PackListModel::PackListModel(const Records &records, QObject *parent) : ThumbnailModel(parent), m_records(records) {}

void PackListModel::append(const ShelvedPack &shelved)
{
    beginInsertRows({}, int(m_packs.size()), int(m_packs.size()));
    m_packs << shelved;
    endInsertRows();
}

Progress PackListModel::progress(int row) const
{
    return m_records.progress(m_packs[row].key, m_packs[row].levelIds);
}

void PackListModel::arrange(Order order, const QStringList &favourites)
{
    m_order = order;
    m_favourites = favourites;
    if (!m_packs.isEmpty())
        Q_EMIT dataChanged(index(0), index(int(m_packs.size()) - 1));
}

void PackListModel::setDifficulty(int row, double difficulty)
{
    m_difficulties[row] = difficulty;
    Q_EMIT dataChanged(index(row), index(row));
}

double PackListModel::rankOf(int row) const
{
    const auto levels = double(m_packs[row].pack.levels.size());
    switch (m_order) {
    case Order::Length:
        return levels == 0 ? maxLevels + 1 : levels;
    case Order::Difficulty:
        return m_difficulties.value(row, 99);
    case Order::Progress:
        return 1 - progress(row).cleared() / std::max(1.0, levels);
    case Order::Shelf:
        break;
    }
    return 0;
}

QString PackListModel::progressText(int row) const
{
    const ShelvedPack &shelved = m_packs[row];
    const int levels = int(shelved.pack.levels.size());
    if (levels == 0)
        return tr("Cannot be read");
    const qsizetype cleared = progress(row).cleared();
    QStringList parts{cleared == 0 ? tr("%n level(s)", nullptr, levels) : tr("%1/%2 cleared").arg(cleared).arg(levels)};
    if (m_difficulties.contains(row))
        parts << tr("difficulty %L1/10").arg(m_difficulties[row], 0, 'f', 1);
    if (cleared > 0)
        parts << tr("%n medal(s)", nullptr, progress(row).medals());
    if (const qint64 best = m_records.bestScore(shelved.key); best > 0)
        parts << tr("best %L1").arg(best);
    return parts.join(" · ");
}

QVariant PackListModel::data(const QModelIndex &index, int role) const
{
    const ShelvedPack &shelved = m_packs[index.row()];
    const QString name = shelved.key == u"campaign" ? kindOf(Mode::Campaign).name() : shelved.pack.name.simplified();
    if (role == Qt::DisplayRole)
        return QString((m_favourites.contains(shelved.key) ? "★ " : "") + name + '\n' + shelved.authors.simplified() +
                       '\n' + progressText(index.row()));
    if (role == Qt::DecorationRole)
        return thumbnail(index.row(), shelved.pack.levels.value(0), false);
    if (role == Qt::ToolTipRole)
        return plainToolTip(QStringList{name, shelved.authors, shelved.pack.description.left(400),
                                        progressText(index.row()), shelved.path}
                                .join('\n')
                                .trimmed());
    if (role == sortRole) // Favourites lead, and the shelf's own order settles ties.
        return rankOf(index.row()) + (m_favourites.contains(shelved.key) ? 0 : 2 * maxLevels) + index.row() * 1e-8;
    if (role != searchRole)
        return {};
    QStringList words{name, shelved.authors};
    for (const Level &level : shelved.pack.levels)
        words << level.name;
    return words.join('\n');
}

void PackLevelsModel::show(const ShelvedPack &shelved, const Progress &progress)
{
    beginResetModel();
    m_shelved = shelved;
    m_progress = progress;
    forgetThumbnails();
    endResetModel();
}

QVariant PackLevelsModel::data(const QModelIndex &index, int role) const
{
    const int level = index.row();
    const Pack &pack = m_shelved.pack;
    if (role == Qt::DisplayRole)
        return QString("%1  %2").arg(QString::number(level + 1), shortened(pack.levels[level].name));
    if (role == Qt::DecorationRole)
        return thumbnail(level, pack.levels[level], !lockOf(level).isEmpty(),
                         m_progress.levels[level].cleared() ? std::optional(m_progress.levels[level].medals)
                                                            : std::nullopt);
    if (role == Qt::ToolTipRole)
        return plainToolTip((pack.titleOf(level) + '\n' + pack.authorOf(level)).trimmed());
    return {};
}
