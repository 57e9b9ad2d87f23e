#include "app/dialogs/records_dialog.h"

#include "app/dialogs/plain_table.h"
#include "core/background_pool.h"
#include "core/file/safe_file.h"
#include "core/play/game_names.h"
#include "core/play/recording_file.h"
#include "core/store/game_files.h"
#include "editor/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>
#include <QtConcurrentMap>

namespace {

/// The cells of a stored game's row, and last its path.
QStringList describeFile(const QFileInfo &file)
{
    const QString date = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
    const Result<Recording> recording = loadRecording(file.filePath());
    if (!recording)
        return {recording.error(), {}, {}, {}, date, file.filePath()};
    const Game game = recording->stateAt(recording->length());
    const Setup &setup = game.setup;
    QStringList description{describeGame(setup.mode, setup.pack->name, gradeOf(setup))};
    if (setup.players > 1)
        description << RecordsDialog::tr("%n player(s)", nullptr, setup.players);
    if (!recording->label.ranked)
        description << RecordsDialog::tr("Practice");
    return {description.join(" · "),
            QString::number(game.player().level + 1),
            scoreText(setup.mode, game.player().score, game.players.back().score),
            clockText(game.tick),
            date,
            file.filePath()};
}

} // namespace

RecordsDialog::RecordsDialog(const Records &records, const TableKey &first, QWidget *parent)
    : QDialog(parent), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Scores and saved games"));
    m_tabs->setAccessibleName(windowTitle());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_export = buttons->addButton(tr("Export replay…"), QDialogButtonBox::ActionRole);
    m_delete = buttons->addButton(tr("Delete"), QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, &RecordsDialog::openCurrent);
    connect(m_export, &QPushButton::clicked, this, &RecordsDialog::exportCurrent);
    connect(m_delete, &QPushButton::clicked, this, &RecordsDialog::deleteCurrent);

    m_tabs->addTab(scoresPage(records, first), tr("Scores"));
    for (PlainTable *table : {gamesPage(tr("Replays"), keptReplays()), gamesPage(tr("Saved games"), savedGames())})
        m_tabs->addTab(table, table->accessibleName());
    for (const PlainTable *table : std::as_const(m_tables)) {
        connect(table, &QTableWidget::currentCellChanged, this, &RecordsDialog::syncButtons);
        connect(table, &QTableWidget::doubleClicked, m_open, &QPushButton::click);
    }
    connect(m_tabs, &QTabWidget::currentChanged, this, &RecordsDialog::syncButtons);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    m_open->setDefault(true);
    syncButtons();
}

QWidget *RecordsDialog::scoresPage(const Records &records, const TableKey &first)
{
    auto *table = new PlainTable(tr("Scores"), {tr("Place"), tr("Name"), tr("Score"), tr("Level"), tr("Date")}, 1);
    m_tables << table;
    auto *choice = new QComboBox;
    choice->setAccessibleName(tr("Score table"));
    choice->setPlaceholderText(tr("No scores yet"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ScoreTable &scores : records.tables) {
        QString game = describeGame(scores.key.mode, scores.packName, scores.key.grade);
        const auto isNamesake = [&](const ScoreTable &other) {
            return other.packName == scores.packName && other.key.mode == scores.key.mode &&
                   other.key.pack != scores.key.pack;
        };
        if (!modeKeys().contains(scores.key.pack) && std::ranges::any_of(records.tables, isNamesake))
            game += " · #" + scores.key.pack.left(4); // Another pack, or another draft of it.
        choice->addItem(scores.key.speedPercent == 100
                            ? game
                            : tr("%1 · speed %2%").arg(game, QString::number(scores.key.speedPercent)));
    }
    connect(choice, &QComboBox::currentIndexChanged, table, [table, tables = records.tables](int index) {
        table->setRowCount(0);
        for (const ScoreEntry &entry : tables[index].entries) {
            table->addRow({QString::number(table->rowCount() + 1), entry.name,
                           scoreText(tables[index].key.mode, entry.score, entry.conceded), QString::number(entry.level),
                           QLocale().toString(entry.date, QLocale::ShortFormat)},
                          {}, replayPath(entry.game));
        }
        table->setCurrentCell(0, 0);
    });
    const auto wanted = std::ranges::find(records.tables, first, &ScoreTable::key);
    choice->setCurrentIndex(wanted == records.tables.end() ? choice->count() - 1
                                                           : int(wanted - records.tables.begin()));

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(choice);
    layout->addWidget(table);
    return page;
}

PlainTable *RecordsDialog::gamesPage(const QString &title, const QFileInfoList &files)
{
    auto *table = new PlainTable(title, {tr("Game"), tr("Level"), tr("Score"), tr("Time"), tr("Date")}, 0);
    m_tables << table;
    auto *watcher = new QFutureWatcher<QStringList>(table);
    connect(watcher, &QFutureWatcherBase::finished, table, [table, watcher] {
        for (QStringList cells : watcher->future().results()) {
            const QString path = cells.takeLast();
            table->addRow(cells, {}, path);
        }
        table->setCurrentCell(0, 0);
    });
    watcher->setFuture(QtConcurrent::mapped(backgroundPool(), files, describeFile));
    return table;
}

PlainTable *RecordsDialog::currentTable() const
{
    return m_tables[m_tabs->currentIndex()];
}

bool RecordsDialog::showsSaves() const
{
    return currentTable() == m_tables.last();
}

void RecordsDialog::syncButtons()
{
    m_open->setText(showsSaves() ? tr("Continue") : tr("Watch"));
    m_delete->setVisible(showsSaves());
    for (QPushButton *button : {m_open, m_export, m_delete})
        button->setEnabled(QFileInfo::exists(currentTable()->currentPath()));
}

void RecordsDialog::openCurrent()
{
    accept();
    if (showsSaves())
        Q_EMIT continueRequested(currentTable()->currentPath());
    else
        Q_EMIT watchRequested(currentTable()->currentPath());
}

void RecordsDialog::exportCurrent()
{
    QFileDialog dialog(this, tr("Export replay"), QDir::homePath(), tr("Brickbat replays (*.brickbat)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("brickbat");
    dialog.selectFile(QFileInfo(currentTable()->currentPath()).lastModified().toString("yyyy-MM-dd-hhmm") +
                      ".brickbat");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Result<QByteArray> bytes = readFile(currentTable()->currentPath(), maxRecordingBytes);
    if (const Status written = bytes ? writeFile(dialog.selectedFiles()[0], *bytes) : bytes.failure(); !written)
        showError(this, written.error());
}

void RecordsDialog::deleteCurrent()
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
