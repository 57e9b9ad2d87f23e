#include "editor/playtest/playtest_panel.h"

#include "core/art/sprites.h"
#include "core/record/recording_file.h"
#include "editor/playtest/bar_plot.h"
#include "editor/widgets/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace editor {

PlaytestPanel::PlaytestPanel(Document &document)
    : m_document(document), m_figures(plainLabel()), m_histogram(new BarPlot(tr("Histogram of times"))),
      m_skill(new QComboBox), m_heat(new QCheckBox(tr("Heat map")))
{
    m_skill->setAccessibleName(tr("Bot"));
    m_skill->setToolTip(tr("The bots are models of players, not measured people."));
    m_skill->addItems({tr("Novice"), tr("Average"), tr("Expert")});
    m_skill->setCurrentIndex(int(Skill::Average));
    m_heat->setToolTip(tr("Large, bright spots go last. Red rings never go."));

    m_heat->setIconSize({42, 12});
    m_heat->setIcon(QPixmap::fromImage(paintedImage(m_heat->iconSize() * 2, [](QPainter &painter, const QRectF &box) {
        constexpr std::array legend{Heat(1), Heat(4), Heat::Last, Heat::Never};
        const double step = box.width() / legend.size();
        for (int i = 0; i < int(legend.size()); ++i)
            paintHeat(painter, {i * step, 0, step, box.height()}, legend[i]);
    })));

    auto *controls = new QHBoxLayout;
    controls->addWidget(m_skill);
    controls->addWidget(m_heat);
    controls->addStretch();
    const auto addWatch = [&](const QString &text, const QString &tip, const GameReport &(LevelReport::*pick)() const) {
        auto *button = new QPushButton(QString("▶ %1").arg(text));
        button->setAccessibleName(tip);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, pick] {
            Q_EMIT watchRequested(Level(m_tested->first), ((*m_report).*pick)().seed, m_tested->second);
        });
        controls->addWidget(button);
        m_watchButtons << button;
    };
    addWatch(tr("Typical"), tr("Watch a typical game"), &LevelReport::typical);
    addWatch(tr("Worst"), tr("Watch the worst game"), &LevelReport::worst);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_figures, 0, 0);
    layout->addWidget(m_histogram, 0, 1);
    layout->addLayout(controls, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(&document, &Document::changed, this, &PlaytestPanel::follow);
    connect(m_skill, &QComboBox::currentIndexChanged, this, &PlaytestPanel::follow);
    connect(m_heat, &QCheckBox::toggled, this, &PlaytestPanel::showReport);
    connect(&m_games, &QFutureWatcherBase::finished, this, [this] {
        if (m_games.isCanceled())
            return;
        m_report = LevelReport{m_games.future().results()};
        showReport();
    });
    showReport();
}

PlaytestPanel::~PlaytestPanel()
{
    m_games.cancel();
}

PlaytestOptions PlaytestPanel::options() const
{
    return {.games = 100, .skill = Skill(m_skill->currentIndex()), .heatMap = true};
}

void PlaytestPanel::showEvent(QShowEvent * /*event*/)
{
    follow();
}

void PlaytestPanel::follow()
{
    Level played = m_document.level();
    if (m_tested) { // A new name does not change the games.
        played.name = m_tested->first.name;
        if (*m_tested == std::pair(played, options().skill))
            return;
    }
    m_games.cancel();
    m_tested.reset();
    m_report.reset();
    showReport();
    if (!isVisible() && !m_heat->isChecked())
        return;
    m_tested.emplace(m_document.level(), options().skill);
    m_games.setFuture(startPlaytest({m_document.level()}, options()));
}

void PlaytestPanel::showReport()
{
    // The old figures stay, greyed, so that the panel does not flicker with every stroke.
    m_figures->setEnabled(m_report.has_value());
    for (QPushButton *button : std::as_const(m_watchButtons))
        button->setEnabled(m_report.has_value());
    Q_EMIT heatChanged(m_report && m_heat->isChecked() ? heatOf(m_tested->first, *m_report) : HeatMap());
    if (!m_report)
        return;
    const double games = double(m_report->games.size());
    m_figures->setText(QStringList{tr("Difficulty %L1 of 10").arg(m_report->difficulty(), 0, 'f', 1),
                                   tr("%1% cleared, in %2")
                                       .arg(qRound(100 * m_report->cleared() / games))
                                       .arg(clockText(ticksIn(m_report->medianSeconds()))),
                                   tr("Balls lost %L1, assists %L2")
                                       .arg(m_report->ballsLost() / games, 0, 'f', 1)
                                       .arg(m_report->assists() / games, 0, 'f', 1)}
                           .join('\n'));
    m_figures->setToolTip(
        tr("From %n game(s): the median time, and the balls and assists of one game.", nullptr, int(games)));
    showHistogram(*m_report);
}

void PlaytestPanel::showHistogram(const LevelReport &report)
{
    constexpr int bins = 20;
    const int binSeconds = 1 + int(std::ranges::max(report.games, {}, &GameReport::seconds).seconds) / bins;
    std::array<int, bins> all{};
    std::array<int, bins> failed{};
    for (const GameReport &game : report.games) {
        ++all[int(game.seconds) / binSeconds];
        failed[int(game.seconds) / binSeconds] += int(!game.cleared);
    }
    const auto timeAt = [&](int bin) { return clockText(ticksIn(bin * binSeconds)); };
    QList<BarPlot::Bar> bars;
    for (int bin = 0; bin < bins; ++bin) {
        bars << BarPlot::Bar{double(all[bin]) / std::ranges::max(all), double(failed[bin]) / std::max(1, all[bin]),
                             tr("%1 to %2: %3 cleared, %4 not")
                                 .arg(timeAt(bin), timeAt(bin + 1))
                                 .arg(all[bin] - failed[bin])
                                 .arg(failed[bin])};
    }
    m_histogram->setBars(bars, timeAt(0), timeAt(bins));
}

} // namespace editor
