#pragma once

#include "app/pages/browser_models.h"
#include "app/pages/page.h"
#include "app/preferences.h"

#include <QFutureWatcher>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QSortFilterProxyModel;

/// Every pack on this computer, with its levels. The packs are read in the background while it is open.
class LevelBrowser : public Page
{
    Q_OBJECT

public:
    LevelBrowser(const Records &records, Settings &settings);
    ~LevelBrowser() override;

    bool loading() const { return !m_scan.isFinished(); }
    void takeFocus() override;

Q_SIGNALS:
    void playRequested(const ShelvedPack &pack, int level);
    void editRequested(const ShelvedPack &pack, int level);

private:
    void layOut();
    void rescale() override;
    void fitLevels();
    bool eventFilter(QObject *watched, QEvent *event) override;
    void chooseFirstIfNone();
    void arrange();
    void ratePacks();
    void toggleFavourite();
    void surprise();
    void showPack();
    void showLevel();

    Settings &m_settings;
    PackListModel *m_packs;
    QSortFilterProxyModel *m_found;
    PackLevelsModel *m_levels;
    QLineEdit *m_search;
    QListView *m_packView;
    QListView *m_levelView;
    QLabel *m_note;
    QComboBox *m_order;
    QPushButton *m_favourite = nullptr;
    QPushButton *m_play = nullptr;
    QPushButton *m_edit = nullptr;
    QFutureWatcher<ShelvedPack> m_scan;
    QFutureWatcher<double> m_ratings;
    bool m_rated = false;
};
