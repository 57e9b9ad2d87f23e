#pragma once

#include "core/art/sprites.h"
#include "core/store/journey.h"
#include "core/store/pack_library.h"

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

    /// Ascending, for the order that is set.
    static constexpr int sortRole = Qt::UserRole + 1;
    enum class Order { Shelf, Length, Difficulty, Progress };

    PackListModel(const Records &records, QObject *parent);

    void append(const ShelvedPack &shelved);
    const ShelvedPack &pack(int row) const { return m_packs[row]; }
    Progress progress(int row) const;
    const QList<ShelvedPack> &packs() const { return m_packs; }
    void arrange(Order order, const QStringList &favourites);
    void setDifficulty(int row, double difficulty);

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_packs.size()); }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString progressText(int row) const;

    double rankOf(int row) const;

    Order m_order = Order::Shelf;
    QStringList m_favourites;
    QHash<int, double> m_difficulties;
    Records m_records;
    QList<ShelvedPack> m_packs;
};

class PackLevelsModel : public ThumbnailModel
{
    Q_OBJECT

public:
    PackLevelsModel(const Records &records, QObject *parent) : ThumbnailModel(parent), m_journey(records) {}

    void show(const ShelvedPack &shelved, const Progress &progress);
    const ShelvedPack &shelved() const { return m_shelved; }
    const LevelRecord &record(int level) const { return m_progress.levels[level]; }
    /// Why it cannot be played yet; empty if it can.
    QString lockOf(int level) const { return m_journey.lockOf(m_shelved.key, level); }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_shelved.pack.levels.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Journey m_journey;
    ShelvedPack m_shelved;
    Progress m_progress;
};
