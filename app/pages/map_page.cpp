#include "app/pages/map_page.h"

#include "app/pages/record_texts.h"
#include "app/pages/world_view.h"
#include "core/art/glyph.h"
#include "core/art/medal_art.h"
#include "core/art/sprites.h"
#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "editor/widgets/messages.h"

#include <QApplication>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

MapPage::MapPage(GameHost &host, const std::optional<LevelTry> &at)
    : Page({}, 820), m_host(host), m_journey(host.journey()),
      m_first(at.value_or(LevelTry{"campaign", m_journey.current()})), m_tabs(new QTabWidget), m_note(plainLabel())
{
    m_tabs->setAccessibleName(tr("Worlds"));
    const Pack campaign = builtInPack("campaign");
    const QIcon lock = QPixmap::fromImage(paintedImage({64, 64}, [](QPainter &painter, const QRectF &box) {
        paintGlyph(painter, box, lockGlyph, mix(ink::dimText, ink::night, 0.3F));
    }));
    for (int world = 0; world < Journey::worlds; ++world) {
        auto *view = new WorldView(world);
        for (int i = 0; i < Journey::worldSize; ++i) {
            const int level = world * Journey::worldSize + i;
            addLevel(*view, {"campaign", level}, QString("%1  %2").arg(i + 1).arg(campaign.levels[level].name));
        }
        m_tabs->addTab(view, m_journey.isWorldOpen(world) ? QIcon() : lock, QString::number(world + 1));
    }
    addExtras();
    connect(m_tabs, &QTabWidget::currentChanged, this, &MapPage::showWorld);
    m_tabs->setCurrentWidget(m_firstNode->parentWidget());
    showWorld(m_tabs->currentIndex());

    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(m_tabs, 1);
    column->addWidget(m_note);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setWordWrap(true);
    setBody(body);
    const LevelTry next{"campaign", m_journey.current()};
    addButton(tr("Play %1").arg(Journey::placeOf(next.level)), [this, next] { m_host.tryLevel(next); });
    describe(*addButton(tr("Straight through"), [this] { m_host.play({}); }),
             tr("All the levels in a row, on one stock of balls, for the score table."));
    addFootnote(journeyText(m_journey));
}

void MapPage::describe(QWidget &node, const QString &text)
{
    node.setAccessibleDescription(text);
    connect(qApp, &QApplication::focusChanged, &node, [this, &node, text](QWidget *, const QWidget *now) {
        if (now == &node)
            m_note->setText(text);
    });
}

void MapPage::addLevel(WorldView &world, const LevelTry &tried, const QString &caption)
{
    const Pack pack = builtInPack(tried.pack);
    const Level &level = pack.levels[tried.level];
    const LevelRecord record = tried.isOfCampaign() ? m_journey.progress().levels[tried.level]
                                                    : m_host.scores.records().levels.value(levelId(pack, tried.level));
    const QString lock = m_journey.lockOf(tried.pack, tried.level);
    MapNode *node =
        world.add({level, caption, record, !lock.isEmpty(),
                   tried.isOfCampaign() ? QString() : tr("%n gem(s)", nullptr, Journey::gemsNeeded.at(tried.level))});
    describe(*node, lock.isEmpty() ? level.settings.hint + '\n' + recordText(level, record) : lock);
    if (lock.isEmpty())
        connect(node, &QPushButton::clicked, this, [this, tried] { m_host.tryLevel(tried); });
    if (tried == m_first)
        m_firstNode = node;
}

void MapPage::addExtras()
{
    auto *view = new WorldView(Journey::worlds - 1);
    const Pack bonus = builtInPack("bonus");
    for (int i = 0; i < bonus.levels.size(); ++i)
        addLevel(*view, {"bonus", i}, bonus.levels[i].name);

    const Pack rush = builtInPack("boss-rush");
    const QString lock = m_journey.lockOf("boss-rush", 0);
    MapNode *node = view->add(
        {.level = rush.levels.last(), .caption = tr("Boss rush"), .locked = !lock.isEmpty(), .hasPrizes = false});
    describe(*node, lock.isEmpty() ? tr("All eight bosses, on one stock of balls.") : lock);
    if (lock.isEmpty())
        connect(node, &QPushButton::clicked, this, [this] { m_host.playBossRush(); });
    m_tabs->addTab(view, tr("Extras"));
}

void MapPage::showWorld(int index)
{
    const int first = index * Journey::worldSize;
    setTitle(first < Journey::length ? builtInPack("campaign").levels[first].world : tr("Extras"));
    setWorld(std::min(index, Journey::worlds - 1));
    m_note->setText(first < Journey::length && !m_journey.isWorldOpen(index)
                        ? m_journey.lockOf("campaign", first + Journey::worldSize - 1)
                        : QString());
}

void MapPage::takeFocus()
{
    m_firstNode->setFocus();
    m_note->setText(m_firstNode->accessibleDescription());
}

void MapPage::rescale()
{
    m_note->setFixedHeight(pixels(34));
    m_tabs->setIconSize({pixels(11), pixels(11)});
}
