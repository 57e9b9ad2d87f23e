#include "app/pages/level_browser.h"

#include "app/pages/choosers.h"
#include "app/pages/record_texts.h"
#include "app/pages/thumbnail_delegate.h"
#include "core/art/level_picture.h"
#include "core/background_pool.h"
#include "core/bot/playtest.h"
#include "core/play/game_names.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QRandomGenerator>
#include <QSortFilterProxyModel>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace {

QListView *thumbnailView(const QString &name, QAbstractItemModel *model)
{
    auto *view = new QListView;
    view->setAccessibleName(name);
    view->setModel(model);
    view->setItemDelegate(new ThumbnailDelegate(view));
    view->setUniformItemSizes(true); // Or it would draw every thumbnail to measure it.
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return view;
}

/// From a few games of the average bot, on levels from all through the pack.
double difficultyOf(const ShelvedPack &shelved)
{
    const QList<Level> &levels = shelved.pack.levels;
    const qsizetype samples = std::min<qsizetype>(6, levels.size());
    LevelReport all;
    for (qsizetype i = 0; i < samples; ++i)
        all.games +=
            playtestLevel(levels[(2 * i + 1) * levels.size() / (2 * samples)], {.games = 2, .mostSeconds = 240}).games;
    return samples == 0 ? 0 : all.difficulty();
}

bool hasSomethingToDo(const Level &level)
{
    return level.goal() != Goal::Clear || countAllTiles(level).required > 0;
}

} // namespace

LevelBrowser::LevelBrowser(const Records &records, Settings &settings)
    : Page(tr("Levels"), 860), m_settings(settings), m_packs(new PackListModel(records, this)),
      m_found(new QSortFilterProxyModel(this)), m_levels(new PackLevelsModel(records, this)), m_search(new QLineEdit),
      m_packView(thumbnailView(tr("Packs"), m_found)), m_levelView(thumbnailView(tr("Levels"), m_levels)),
      m_note(new QLabel), m_order(new Chooser(tr("Order of packs")))
{
    m_found->setSourceModel(m_packs);
    m_found->setFilterRole(PackListModel::searchRole);
    m_found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_found->setSortRole(PackListModel::sortRole);
    m_found->sort(0);
    layOut();
    arrange();
    const auto goToFirst = [this] { m_packView->setCurrentIndex(m_found->index(0, 0)); };
    connect(m_order, &QComboBox::currentIndexChanged, this, &LevelBrowser::arrange);
    connect(m_order, &QComboBox::currentIndexChanged, this, goToFirst);
    connect(&m_ratings, &QFutureWatcherBase::finished, this, [this, goToFirst] {
        if (m_order->hasFocus())
            goToFirst();
    });
    connect(&m_scan, &QFutureWatcherBase::finished, this, &LevelBrowser::ratePacks);
    connect(&m_ratings, &QFutureWatcherBase::resultReadyAt, this, [this](int row) {
        if (!m_packs->pack(row).pack.levels.isEmpty())
            m_packs->setDifficulty(row, m_ratings.resultAt(row));
    });

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_found->setFilterFixedString(text.trimmed());
        chooseFirstIfNone();
        showPack();
    });
    connect(m_packView->selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelBrowser::showPack);
    connect(m_levelView->selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelBrowser::showLevel);
    for (const QListView *view : {m_packView, m_levelView})
        connect(view, &QListView::doubleClicked, m_play, &QPushButton::click);
    connect(&m_scan, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_packs->append(m_scan.resultAt(index));
        chooseFirstIfNone();
    });
    m_scan.setFuture(QtConcurrent::run(backgroundPool(), [](QPromise<ShelvedPack> &promise) {
        scanPacks([&](const ShelvedPack &shelved) { return promise.addResult(shelved) && !promise.isCanceled(); });
    }));
    showLevel();
}

LevelBrowser::~LevelBrowser()
{
    m_levelView->viewport()->removeEventFilter(this);
    m_scan.cancel();
    m_ratings.cancel();
}

void LevelBrowser::layOut()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search packs, levels and authors"));
    m_order->addItems({tr("By name"), tr("Shortest first"), tr("Easiest first"), tr("By progress")});
    m_levelView->setViewMode(QListView::IconMode);
    m_levelView->setMovement(QListView::Static);
    m_levelView->setResizeMode(QListView::Adjust);
    m_levelView->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_levelView->viewport()->installEventFilter(this);
    m_note->setObjectName("note");
    m_note->setAlignment(Qt::AlignTop);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);

    const auto request = [this](auto signal) {
        return [this, signal] {
            Q_EMIT closeRequested();
            Q_EMIT(this->*signal)(m_levels->shelved(), m_levelView->currentIndex().row());
        };
    };
    m_play = addButton(tr("Play"), request(&LevelBrowser::playRequested));
    addButton(tr("Surprise me"), [this] { surprise(); });
    m_favourite = addButton(tr("Favourite"), [this] { toggleFavourite(); });
    m_edit = addButton(tr("Edit"), request(&LevelBrowser::editRequested));

    auto *body = new QWidget;
    auto *layout = new QGridLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_order, 1, 0);
    layout->addWidget(m_packView, 2, 0);
    layout->addWidget(m_levelView, 0, 1, 3, 1);
    layout->addWidget(m_note, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    for (QListView *view : {m_packView, m_levelView})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->setRowStretch(2, 1);
    setBody(body);
}

void LevelBrowser::takeFocus()
{
    m_packView->setFocus();
}

void LevelBrowser::rescale()
{
    m_packView->setIconSize({pixels(66), levelPictureHeight(pixels(66))});
    m_packs->setThumbnailWidth(qRound(pixels(66) * devicePixelRatio()));
    m_note->setFixedHeight(pixels(32));
    findChild<QGridLayout *>()->setSpacing(pixels(6));
}

/// The thumbnails fill their rows.
void LevelBrowser::fitLevels()
{
    const int room = m_levelView->viewport()->width() - pixels(10);
    const int cell = room / std::max(1, room / std::max(1, pixels(112)));
    const int width = std::max(8, cell - pixels(8));
    m_levelView->setIconSize({width, levelPictureHeight(width)});
    m_levelView->setGridSize({cell, levelPictureHeight(width) + pixels(26)});
    m_levels->setThumbnailWidth(qRound(width * devicePixelRatio()));
}

bool LevelBrowser::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_levelView->viewport())
        fitLevels();
    return Page::eventFilter(watched, event);
}

void LevelBrowser::arrange()
{
    m_packs->arrange(PackListModel::Order(m_order->currentIndex()), m_settings->favourites);
    ratePacks();
}

/// Only when it is asked for, since the bots must play some of every pack.
void LevelBrowser::ratePacks()
{
    if (m_order->currentIndex() == int(PackListModel::Order::Difficulty) && !loading() && !std::exchange(m_rated, true))
        m_ratings.setFuture(QtConcurrent::mapped(backgroundPool(), QList(m_packs->packs()), difficultyOf));
}

void LevelBrowser::toggleFavourite()
{
    QStringList favourites = m_settings->favourites;
    if (const QString key = m_levels->shelved().key; !favourites.removeOne(key))
        favourites << key;
    m_settings.set(&Preferences::favourites, favourites);
    arrange();
    m_packView->scrollTo(m_packView->currentIndex());
}

/// Plays a level that has not been cleared, of any pack that the search has left, but for the campaign's own.
void LevelBrowser::surprise()
{
    QList<std::pair<int, int>> choices;
    for (int shown = 0; shown < m_found->rowCount(); ++shown) {
        const int row = m_found->mapToSource(m_found->index(shown, 0)).row();
        const ShelvedPack &shelved = m_packs->pack(row);
        const Progress progress = m_packs->progress(row);
        for (int level = 0; level < progress.levels.size() && !Journey::governs(shelved.key); ++level) {
            if (!progress.levels[level].cleared() && hasSomethingToDo(shelved.pack.levels[level]))
                choices.emplace_back(row, level);
        }
    }
    if (choices.isEmpty()) {
        m_note->setText(tr("No level here is still to be cleared."));
        return;
    }
    const auto [row, level] = choices[QRandomGenerator::global()->bounded(choices.size())];
    Q_EMIT closeRequested();
    Q_EMIT playRequested(m_packs->pack(row), level);
}

void LevelBrowser::chooseFirstIfNone()
{
    if (!m_packView->currentIndex().isValid())
        m_packView->setCurrentIndex(m_found->index(0, 0));
}

void LevelBrowser::showPack()
{
    const int row = m_found->mapToSource(m_packView->currentIndex()).row();
    const ShelvedPack shelved = row < 0 ? ShelvedPack{.error = tr("Nothing matches the search.")} : m_packs->pack(row);
    const Progress progress = row < 0 ? Progress() : m_packs->progress(row);
    m_levels->show(shelved, progress);

    // The level that was searched for, or else the next one to play.
    const QList<Level> &levels = shelved.pack.levels;
    const QString sought = m_search->text().trimmed();
    const bool byLevel = !sought.isEmpty() && !shelved.pack.name.contains(sought, Qt::CaseInsensitive);
    const auto match = std::ranges::find_if(
        levels, [&](const Level &level) { return byLevel && level.name.contains(sought, Qt::CaseInsensitive); });
    m_levelView->setCurrentIndex(m_levels->index(match != levels.end()                ? int(match - levels.begin())
                                                 : progress.reached() < levels.size() ? progress.reached()
                                                                                      : 0));
    showLevel();
}

void LevelBrowser::showLevel()
{
    const int level = m_levelView->currentIndex().row();
    const Pack &pack = m_levels->shelved().pack;
    m_edit->setEnabled(level >= 0);
    m_play->setEnabled(level >= 0 && m_levels->lockOf(level).isEmpty());
    m_favourite->setEnabled(level >= 0);
    if (level < 0) {
        m_note->setText(m_levels->shelved().error);
        return;
    }
    const QString title = shortened(pack.titleOf(level));
    QStringList parts{pack.authorOf(level).isEmpty() ? title
                                                     : tr("%1, by %2").arg(title, shortened(pack.authorOf(level))),
                      m_levels->lockOf(level), recordText(pack.levels[level], m_levels->record(level))};
    parts.removeAll(QString());
    m_note->setText(parts.join(" · "));
    if (!pack.description.isEmpty())
        m_note->setText(m_note->text() + '\n' + pack.description.simplified().left(200));
}
