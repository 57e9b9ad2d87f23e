#include "app/pages/level_browser.h"

#include "app/pages/thumbnail_delegate.h"
#include "core/art/level_picture.h"
#include "core/background_pool.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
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

} // namespace

LevelBrowser::LevelBrowser(const Records &records)
    : Page(tr("Levels"), 860), m_packs(new PackListModel(records, this)), m_found(new QSortFilterProxyModel(this)),
      m_levels(new PackLevelsModel(this)), m_search(new QLineEdit), m_packView(thumbnailView(tr("Packs"), m_found)),
      m_levelView(thumbnailView(tr("Levels"), m_levels)), m_note(new QLabel)
{
    m_found->setSourceModel(m_packs);
    m_found->setFilterRole(PackListModel::searchRole);
    m_found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    layOut();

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
}

void LevelBrowser::layOut()
{
    m_search->setPlaceholderText(tr("Search packs, levels and authors"));
    m_search->setAccessibleName(m_search->placeholderText());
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
    m_edit = addButton(tr("Open in the editor"), request(&LevelBrowser::editRequested));

    auto *body = new QWidget;
    auto *layout = new QGridLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_packView, 1, 0);
    layout->addWidget(m_levelView, 0, 1, 2, 1);
    layout->addWidget(m_note, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    for (QListView *view : {m_packView, m_levelView})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->setRowStretch(1, 1);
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
    m_play->setEnabled(level >= 0 && m_levels->isReached(level));
    if (level < 0)
        m_note->setText(m_levels->shelved().error);
    else if (!m_levels->isReached(level))
        m_note->setText(tr("Clear level %1 to reach this one.").arg(level));
    else
        m_note->setText(pack.authorOf(level).isEmpty()
                            ? pack.titleOf(level).left(100)
                            : tr("%1, by %2").arg(pack.titleOf(level).left(100), pack.authorOf(level).left(100)));
    if (level >= 0 && !m_levels->bestText(level).isEmpty())
        m_note->setText(m_note->text() + " · " + m_levels->bestText(level));
    if (!pack.description.isEmpty())
        m_note->setText(m_note->text() + '\n' + pack.description.simplified().left(200));
}
