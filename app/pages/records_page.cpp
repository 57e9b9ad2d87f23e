#include "app/pages/records_page.h"

#include "app/pages/choosers.h"
#include "app/pages/plain_table.h"
#include "core/art/theme.h"
#include "core/file/safe_file.h"
#include "core/play/game_names.h"
#include "core/record/recording_file.h"
#include "core/store/game_files.h"
#include "editor/widgets/messages.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QTabWidget>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace {

QStringList cellsOf(const StoredGame &stored)
{
    if (!stored.summary)
        return {stored.summary.error()};
    const GameSummary &game = *stored.summary;
    QStringList description{describeGame(game.mode, game.packName, game.grade, game.together)};
    if (game.players.size() > 1 && !kindOf(game.mode).versus)
        description << RecordsPage::tr("%n player(s)", nullptr, int(game.players.size()));
    if (!game.label.ranked)
        description << RecordsPage::tr("Practice");
    const GameSummary::Standing &player =
        kindOf(game.mode).versus ? game.players[0]
                                 : *std::ranges::max_element(game.players, {}, &GameSummary::Standing::score);
    return {description.join(" · "), QString::number(player.level + 1),
            scoreText(game.mode, player.score, game.players.last().score), clockText(game.tick),
            QLocale().toString(game.filing.written.toLocalTime(), QLocale::ShortFormat)};
}

QString titleOf(const ScoreTable &table, const QList<ScoreTable> &all)
{
    const TableKey &key = table.key;
    const ModeKind &mode = kindOf(*key.knownMode());
    QString title = describeGame(mode.id, table.packName, key.grade, key.together);
    const auto isNamesake = [&](const ScoreTable &other) {
        return other.packName == table.packName && other.key.mode == key.mode && other.key.pack != key.pack;
    };
    if (key.pack != QLatin1String(mode.ownPack) && std::ranges::any_of(all, isNamesake))
        title += " · #" + key.pack.left(4); // Another pack, or another draft of it.
    if (key.speedPercent != 100)
        title = RecordsPage::tr("%1 · speed %2%").arg(title, QString::number(key.speedPercent));
    return key.isOfThisEra() ? title : RecordsPage::tr("%1 · scoring %2").arg(title, QString::number(key.era));
}

} // namespace

RecordsPage::RecordsPage(const Records &records, const TableKey &first)
    : Page(tr("Scores and saved games"), 580), m_tabs(new QTabWidget)
{
    setWorld(4);
    m_tabs->setAccessibleName(accessibleName());
    m_open = addButton({}, [this] { openCurrent(); });
    m_export = addButton(tr("Export replay…"), [this] { exportCurrent(); });
    m_delete = addButton(tr("Delete"), [this] { deleteCurrent(); });

    m_tabs->addTab(scoresPage(records, first), tr("Scores"));
    for (PlainTable *table : {gamesPage(tr("Replays"), keptReplays), gamesPage(tr("Saved games"), unfinishedGames)})
        m_tabs->addTab(table, table->accessibleName());
    for (const PlainTable *table : std::as_const(m_tables)) {
        connect(table, &QTableWidget::currentCellChanged, this, &RecordsPage::syncButtons);
        connect(table, &QTableWidget::doubleClicked, m_open, &QPushButton::click);
    }
    connect(m_tabs, &QTabWidget::currentChanged, this, &RecordsPage::syncButtons);

    setBody(m_tabs);
    syncButtons();
}

QWidget *RecordsPage::scoresPage(const Records &records, const TableKey &first)
{
    auto *table = new PlainTable(tr("Scores"), {tr("Place"), tr("Name"), tr("Score"), tr("Level"), tr("Date")}, 1);
    m_tables << table;
    auto *choice = new Chooser(tr("Score table"));
    QList<ScoreTable> tables = records.tables;
    tables.removeIf([](const ScoreTable &scores) { return !scores.key.knownMode(); });
    for (const ScoreTable &scores : std::as_const(tables))
        choice->addItem(titleOf(scores, tables));
    choice->setCurrentIndex(-1);
    connect(choice, &QComboBox::currentIndexChanged, table, [table, tables](int index) {
        table->setRowCount(0);
        for (const ScoreEntry &entry : tables[index].entries) {
            table->addRow({QString::number(table->rowCount() + 1), shortened(entry.name),
                           scoreText(*tables[index].key.knownMode(), entry.score, entry.conceded),
                           QString::number(entry.level), QLocale().toString(entry.date, QLocale::ShortFormat)},
                          {}, replayPath(entry.game));
        }
        for (int column = 0; column < table->columnCount() && table->rowCount() > 0; ++column)
            table->item(0, column)->setForeground(QColor(ink::accent));
        table->setCurrentCell(0, 0);
    });
    const auto wanted = std::ranges::find(tables, first, &ScoreTable::key);
    choice->setCurrentIndex(wanted == tables.end() ? choice->count() - 1 : int(wanted - tables.begin()));

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(choice);
    layout->addWidget(table);
    if (tables.isEmpty())
        choice->hide();
    return page;
}

PlainTable *RecordsPage::gamesPage(const QString &title, ListGames list)
{
    auto *table = new PlainTable(title, {tr("Game"), tr("Level"), tr("Score"), tr("Time"), tr("Date")}, 0);
    m_tables << table;
    auto *watcher = new QFutureWatcher<QList<StoredGame>>(table);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, table, [table, watcher] {
        for (const StoredGame &game : watcher->result())
            table->addRow(cellsOf(game), {}, game.path);
        table->setCurrentCell(0, 0);
    });
    connect(this, &QObject::destroyed, watcher, &QFutureWatcherBase::cancel);
    // Not on the background pool, where it would wait for the bots.
    watcher->setFuture(QtConcurrent::run([list](QPromise<QList<StoredGame>> &promise) {
        promise.addResult(list([&] { return !promise.isCanceled(); }));
    }));
    return table;
}

PlainTable *RecordsPage::currentTable() const
{
    return m_tables[m_tabs->currentIndex()];
}

bool RecordsPage::showsSaves() const
{
    return currentTable() == m_tables.last();
}

void RecordsPage::syncButtons()
{
    m_open->setText(showsSaves() ? tr("Continue") : tr("Watch"));
    m_open->setAccessibleName(m_open->text());
    m_delete->setVisible(showsSaves());
    for (QPushButton *button : {m_open, m_export, m_delete})
        button->setEnabled(QFileInfo::exists(currentTable()->currentPath()));
}

void RecordsPage::openCurrent()
{
    Q_EMIT closeRequested();
    if (showsSaves())
        Q_EMIT continueRequested(currentTable()->currentPath());
    else
        Q_EMIT watchRequested(currentTable()->currentPath());
}

void RecordsPage::exportCurrent()
{
    QFileDialog dialog(this, tr("Export replay"), QDir::homePath(), tr("Brickbat replays (*.brickbat)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("brickbat");
    dialog.selectFile(QFileInfo(currentTable()->currentPath()).lastModified().toString("yyyy-MM-dd-hhmm") +
                      ".brickbat");
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Written anew, since a save may keep its levels in another file.
    const Result<Recording> game = loadRecording(currentTable()->currentPath());
    if (const Status written =
            game ? saveRecording(dialog.selectedFiles()[0], *game, {.written = QDateTime::currentDateTimeUtc()})
                 : game.failure();
        !written)
        showError(this, written.error());
}

void RecordsPage::deleteCurrent()
{
    if (ask(this, tr("Delete this saved game for good?"),
            {{QMessageBox::Cancel}, {QMessageBox::Discard, tr("Delete")}}) != QMessageBox::Discard)
        return;
    QFile file(currentTable()->currentPath());
    if (file.remove())
        currentTable()->removeRow(currentTable()->currentRow());
    else
        showError(this, fileFailure(file.fileName(), file.errorString()).message);
    syncButtons();
}
