#pragma once

#include "app/pages/page.h"
#include "core/store/game_files.h"
#include "core/store/records.h"

class PlainTable;
class QTabWidget;

/// The score tables, the replays that are kept, and the saved games.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    /// Opens on the table of `first`, if there is one.
    RecordsPage(const Records &records, const TableKey &first);

Q_SIGNALS:
    void watchRequested(const QString &path);
    void continueRequested(const QString &path);

private:
    using ListGames = QList<StoredGame> (*)(const std::function<bool()> &);

    QWidget *scoresPage(const Records &records, const TableKey &first);
    PlainTable *gamesPage(const QString &title, ListGames list);
    PlainTable *currentTable() const;
    bool showsSaves() const;
    void openCurrent();
    void exportCurrent();
    void deleteCurrent();
    void syncButtons();

    QTabWidget *m_tabs;
    QList<PlainTable *> m_tables;
    QPushButton *m_open = nullptr;
    QPushButton *m_export = nullptr;
    QPushButton *m_delete = nullptr;
};
