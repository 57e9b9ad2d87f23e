#pragma once

#include "app/dialogs/browser_models.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;
class QLineEdit;
class QListView;
class QSortFilterProxyModel;

/// Every pack on this computer, with its levels. The packs are read in the background while it is open.
class LevelBrowser : public QDialog
{
    Q_OBJECT

public:
    LevelBrowser(const Records &records, QWidget *parent);
    ~LevelBrowser() override;

    bool loading() const { return !m_scan.isFinished(); }
    QSize sizeHint() const override { return {980, 660}; }

Q_SIGNALS:
    void playRequested(const ShelvedPack &pack, int level);
    void editRequested(const ShelvedPack &pack, int level);

private:
    void layOut();
    void chooseFirstIfNone();
    void showPack();
    void showLevel();

    PackListModel *m_packs;
    QSortFilterProxyModel *m_found;
    PackLevelsModel *m_levels;
    QLineEdit *m_search;
    QListView *m_packView;
    QListView *m_levelView;
    QLabel *m_note;
    QPushButton *m_play = nullptr;
    QPushButton *m_edit = nullptr;
    QFutureWatcher<ShelvedPack> m_scan;
};
