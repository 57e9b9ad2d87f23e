#include "editor/playtest/curve_panel.h"

#include "core/bot/playtest.h"
#include "core/level/level_ids.h"
#include "core/record/recording.h"
#include "editor/playtest/bar_plot.h"

#include <QLocale>
#include <QProgressBar>
#include <QVBoxLayout>
#include <QtConcurrentMap>

namespace editor {

CurvePanel::CurvePanel(Document &document)
    : m_document(document), m_plot(new BarPlot(tr("Difficulty curve"), 10)), m_progress(new QProgressBar)
{
    m_progress->setAccessibleName(tr("Levels played"));
    m_progress->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_plot);
    layout->addWidget(m_progress);

    m_settle.setSingleShot(true);
    m_settle.setInterval(30);
    connect(&m_settle, &QTimer::timeout, this, &CurvePanel::rateNewLevels);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            m_settle.start();
    });
    connect(m_plot, &BarPlot::barClicked, &document, [&document](int level) { document.showLevel(level); });
    connect(&m_rating, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const Rating rating = m_rating.resultAt(index);
        m_ratings.insert(rating.key, rating);
    });
    connect(&m_rating, &QFutureWatcherBase::progressValueChanged, this, &CurvePanel::plot);
    connect(&m_rating, &QFutureWatcherBase::finished, this, &CurvePanel::plot);
}

CurvePanel::~CurvePanel()
{
    m_rating.cancel();
}

void CurvePanel::showEvent(QShowEvent * /*event*/)
{
    m_settle.start();
}

void CurvePanel::hideEvent(QHideEvent * /*event*/)
{
    m_settle.stop();
    m_rating.cancel();
}

void CurvePanel::rateNewLevels()
{
    const QList<Level> &levels = m_document.pack().levels;
    QList<std::pair<QString, Level>> unrated;
    m_keys.resize(levels.size());
    for (int i = 0; i < levels.size(); ++i) {
        if (i >= m_levels.size() || m_levels.at(i) != levels[i])
            m_keys[i] = contentKey(Pack::of(levels[i]));
        if (!m_ratings.contains(m_keys[i]))
            unrated.emplace_back(m_keys[i], levels[i]);
    }
    m_levels = levels;
    m_rating.cancel();
    m_rating.setFuture(QtConcurrent::mapped(&m_pool, std::move(unrated), [](const std::pair<QString, Level> &job) {
        const LevelReport report = playtestLevel(job.second, {.games = 50});
        return Rating{job.first, report.difficulty(), report.cleared() / double(report.games.size()),
                      report.medianSeconds()};
    }));
    plot();
}

void CurvePanel::plot()
{
    if (m_settle.isActive() || m_keys.size() != m_document.pack().levels.size())
        return; // The keys are about to be made anew.
    QList<BarPlot::Bar> bars;
    int rated = 0;
    for (int i = 0; i < m_keys.size(); ++i) {
        const Rating rating = m_ratings.value(m_keys[i]);
        QString tip = m_document.pack().titleOf(i);
        if (!rating.key.isEmpty()) {
            ++rated;
            tip = tr("%1: difficulty %2, median time %3")
                      .arg(tip, locale().toString(rating.difficulty, 'f', 1), clockText(ticksIn(rating.medianSeconds)));
        }
        bars << BarPlot::Bar{rating.difficulty / 10, 1 - rating.clearedShare, tip};
    }
    const int shown = m_document.shownIndex();
    m_plot->setBars(bars, bars[shown].tip, tr("%n level(s)", nullptr, int(bars.size())), shown);
    m_plot->setAccessibleDescription(bars[shown].tip);
    m_progress->setRange(0, int(bars.size()));
    m_progress->setValue(rated);
    m_progress->setVisible(rated < bars.size());
}

} // namespace editor
