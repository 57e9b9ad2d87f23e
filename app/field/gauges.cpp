#include "app/field/gauges.h"

#include "core/level/level_ids.h"
#include "core/level/properties.h"
#include "core/play/game_names.h"
#include "core/sim/finale.h"
#include "core/sim/goals.h"
#include "core/text.h"

#include <QLocale>

using enum Gauge::Side;

namespace {

Gauge goalGauge(const Game &game)
{
    const Goal goal = goalOf(game);
    const int left = leftToDo(game);
    Gauge gauge{.label = Text::tr("Goal"), .colour = inFinale(game) ? ink::cool : ink::text, .stripWidth = 66};
    if (countsBricks(goal)) {
        gauge.label = inFinale(game) && left > 0 ? Text::tr("Finale")
                      : goal == Goal::Targets    ? Text::tr("Targets")
                                                 : Text::tr("Bricks");
        gauge.value = QLocale().toString(left);
        if (const int all = game.player().pace.bricks; all > 0)
            gauge.bar = double(left) / all;
    } else {
        gauge.value = Text::tr(optionsOf(goal)[int(goal)].sourceName);
        gauge.size = 11;
        gauge.stripWidth = 100;
    }
    return gauge;
}

void addLimits(const Game &game, std::vector<Gauge> &gauges)
{
    const Stage &stage = game.stage();
    if (!stage.script)
        return;
    const LevelSettings &settings = stage.script->settings;
    if (settings.seconds > 0) {
        const int left = std::max(0, ticksIn(settings.seconds) - game.board().clock);
        gauges.push_back({.label = Text::tr("Time left"),
                          .value = clockText(left + ticksPerSecond - 1),
                          .colour = left < ticksIn(10) && goalOf(game) != Goal::Survive ? ink::danger : ink::text,
                          .bar = double(left) / ticksIn(settings.seconds),
                          .stripWidth = 66});
    }
    if (settings.shots > 0) {
        const int left = std::max(0, settings.shots - stage.shots);
        gauges.push_back({.label = Text::tr("Shots"),
                          .value = QString::number(left),
                          .colour = left <= 2 ? ink::danger : ink::text,
                          .stripWidth = 50});
    }
    if (const auto gems = Journey::gemsIn(game.level()); gems > 0)
        gauges.push_back(
            {.label = Text::tr("Gems"), .value = QString("%1/%2").arg(stage.gems).arg(gems), .stripWidth = 50});
}

/// How much of the multiplier's topmost step has run out, in sixths.
double lapsedShare(const Game &game)
{
    const double hold = double(game.rules().multiplierHold) / game.multiplier();
    return game.rally.steps == 0 ? 0 : std::floor(6 * (1 - (game.rally.stepEnds - game.board().clock) / hold)) / 6;
}

void addSkills(const Game &game, std::vector<Gauge> &gauges)
{
    const Rules &rules = game.rules();
    if (rules.topMultiplier > 1) {
        gauges.push_back({.side = Right,
                          .label = Text::tr("Multiplier"),
                          .value = QString("×%1").arg(game.multiplier()),
                          .colour = game.multiplier() > 1 ? ink::accent : ink::dimText,
                          .size = 26,
                          .bar = (game.multiplier() - lapsedShare(game)) / rules.topMultiplier,
                          .notches = std::min(rules.topMultiplier, 20),
                          .stripWidth = 62});
    }
    if (rules.pullMeter > 0) {
        gauges.push_back({.side = Right,
                          .label = Text::tr("Pull"),
                          .colour = game.rally.pulling ? ink::text : ink::pull,
                          .bar = double(game.rally.pullLeft) / rules.pullMeter,
                          .stripWidth = 54});
    }
    const int spare = game.player().spareBalls;
    gauges.push_back({.side = Right,
                      .label = Text::tr("Spare balls"),
                      .value = spare == 0 ? Text::tr("None") : QString(),
                      .colour = ink::danger,
                      .size = 12,
                      .balls = spare,
                      .stripWidth = 72});
}

Gauge perkGauge(const Game &game)
{
    Gauge gauge{.label = Text::tr("Perks")};
    for (const Build::Held &held : game.build.held)
        gauge.perks << Gauge::Badge{game.setup.rules->perks[held.perk], held.stacks,
                                    held.actedAt > 0 && game.tick < held.actedAt + ticksIn(0.2)};
    return gauge;
}

void addEffects(const Game &game, std::vector<Gauge> &gauges)
{
    for (const DropKind &kind : dropKinds()) {
        if (game.running(kind.id)) {
            const int seconds = (game.ticksLeft(kind.id) + ticksPerSecond - 1) / ticksPerSecond;
            gauges.push_back({.side = Right,
                              .label = kind.name(),
                              .value = QString::number(seconds),
                              .colour = kind.worth == Worth::Bad ? ink::danger : ink::text,
                              .effect = kind.id});
        }
    }
}

} // namespace

void GaugeReader::learnLevel()
{
    const Game &game = m_host.game();
    const Records &records = m_host.scores.records();
    m_level = game.player().level;
    m_par = m_host.par();
    m_record = game.mode().followsPack ? records.levels.value(levelId(*game.setup.pack, m_level)) : LevelRecord();
    m_table = records.entries(ScoreKeeper::tableOf(m_host.session()));
    if (m_host.levelTry() && m_record.score > 0)
        m_table = {{.score = m_record.score}};
    m_names = m_host.settings->playerNames();
}

Gauge GaugeReader::levelGauge() const
{
    const Game &game = m_host.game();
    const Pack &pack = *game.setup.pack;
    return {.label = !game.level().world.isEmpty() ? shortened(game.level().world)
                     : game.mode().followsPack     ? shortened(pack.name)
                                                   : game.mode().name(),
            .value = shortened(game.mode().levelTitle(pack, m_level)),
            .note = m_host.levelTry() && m_host.levelTry()->isOfCampaign()
                        ? Text::tr("Level %1").arg(Journey::placeOf(m_host.levelTry()->level))
                    : pack.levels.size() > 1
                        ? Text::tr("Level %1 of %2").arg(game.placeOf(game.player()) + 1).arg(game.placeCount())
                        : QString()};
}

Gauge GaugeReader::timeGauge() const
{
    const Player &player = m_host.game().player();
    Gauge gauge{.label = Text::tr("Time"), .value = clockText(player.board.clock), .stripWidth = 60};
    if (m_par) {
        gauge.note = Text::tr("Par %1").arg(clockText(*m_par));
        gauge.medals = m_record.medals;
        gauge.missed = ~LevelRecord::of(m_host.game(), player, *m_par).medals;
        gauge.stripWidth = 112;
    }
    return gauge;
}

Gauge GaugeReader::scoreGauge() const
{
    const Game &game = m_host.game();
    const qint64 score = game.player().score;
    Gauge gauge{.side = Right,
                .label = game.players.size() > 1 ? m_names[game.turn] : Text::tr("Score"),
                .value = QLocale().toString(score),
                .size = 22,
                .stripWidth = 120};
    const auto next = std::ranges::find_if(m_table.rbegin(), m_table.rend(),
                                           [&](const ScoreEntry &entry) { return entry.score > score; });
    if (m_host.session().ranked() && !m_table.isEmpty())
        gauge.note = next == m_table.rend() ? Text::tr("High score!") : Text::tr("To beat: %L1").arg(next->score);
    return gauge;
}

void GaugeReader::addSides(std::vector<Gauge> &gauges) const
{
    const Game &game = m_host.game();
    for (const int side : {0, 1}) {
        const bool computer =
            m_host.session().purpose() == Purpose::Demo || (side == 1 && game.setup.opponent != Opponent::Person);
        gauges.push_back({.side = Gauge::Side(side),
                          .label = computer ? Text::tr("Computer") : m_names[side],
                          .value = QString::number(game.players[side].score),
                          .colour = side == 0 ? ink::cool : ink::accent,
                          .size = 44,
                          .note = computer && side == 1 ? nameOf(game.setup.opponent)
                                                        : Text::tr("First to %1").arg(game.rules().pointsToWin),
                          .bar = double(game.players[side].score) / game.rules().pointsToWin,
                          .notches = std::min(game.rules().pointsToWin, 20),
                          .stripWidth = side == 0 ? 3.5 : 1});
    }
}

std::vector<Gauge> GaugeReader::read()
{
    const Game &game = m_host.game();
    std::vector<Gauge> gauges;
    if (m_host.screen() == GameHost::Screen::Start)
        return gauges;
    if (m_level != game.player().level)
        learnLevel();
    if (game.mode().versus) {
        addSides(gauges);
        return gauges;
    }
    gauges = {levelGauge(), goalGauge(game)};
    addLimits(game, gauges);
    gauges.push_back(timeGauge());
    if (!game.build.held.empty())
        gauges.push_back(perkGauge(game));
    for (int side = 0; side < 2 && game.hasPartner(); ++side) {
        gauges.push_back(
            {.label = side == 1 && game.setup.partner == Partner::Bot ? Text::tr("Computer") : m_names[side],
             .value = QLocale().toString(qint64(game.player().shares[side])),
             .colour = side == 0 ? ink::cool : ink::accent,
             .size = 12,
             .stripWidth = 62});
    }
    gauges.push_back(scoreGauge());
    addSkills(game, gauges);
    for (int i = 0; i < int(game.players.size()); ++i) {
        if (i != game.turn)
            gauges.push_back({.label = m_names[i],
                              .value = QLocale().toString(qint64(game.players[i].score)),
                              .colour = ink::dimText,
                              .size = 12,
                              .stripWidth = 66});
    }
    addEffects(game, gauges);
    return gauges;
}
