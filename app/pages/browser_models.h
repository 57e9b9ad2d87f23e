#pragma once

#include "core/art/sprites.h"
#include "core/store/pack_library.h"
#include "core/store/records.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>

/// Draws a thumbnail only when a view asks for it.
class ThumbnailModel : public QAbstractListModel
{
public:
    /// In device pixels.
    void setThumbnailWidth(int width);

protected:
    using QAbstractListModel::QAbstractListModel;

    QIcon thumbnail(int row, const Level &level, bool locked, std::optional<Medals> medals = {}) const;
    void forgetThumbnails() { m_icons.clear(); }

private:
    int m_width = 64;
    mutable Sprites m_sprites;
    mutable QCache<int, QIcon> m_icons{60};
};

class PackListModel : public ThumbnailModel
{
    Q_OBJECT

public:
    /// The pack's name, its authors and the names of its levels.
    static constexpr int searchRole = Qt::UserRole;

    PackListModel(const Records &records, QObject *parent);

    void append(const ShelvedPack &shelved);
    const ShelvedPack &pack(int row) const { return m_packs[row]; }
    Progress progress(int row) const;

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_packs.size()); }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString progressText(int row) const;

    Records m_records;
    QList<ShelvedPack> m_packs;
};

class PackLevelsModel : public ThumbnailModel
{
    Q_OBJECT

public:
    explicit PackLevelsModel(QObject *parent) : ThumbnailModel(parent) {}

    void show(const ShelvedPack &shelved, const Progress &progress);
    const ShelvedPack &shelved() const { return m_shelved; }
    /// The player's best on a level; empty if there is none.
    QString bestText(int level) const;
    /// One's own packs are open throughout.
    bool isReached(int level) const
    {
        return level <= m_progress.reached() || m_shelved.origin == ShelvedPack::Origin::User;
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_shelved.pack.levels.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    ShelvedPack m_shelved;
    Progress m_progress;
};
