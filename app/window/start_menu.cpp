#include "app/window/start_menu.h"

#include "app/window/verdict.h"
#include "core/play/game_names.h"
#include "core/text.h"

using enum MenuButton::Weight;

namespace {

QString companyText(const Preferences &preferences)
{
    if (preferences.players > 1 || preferences.partner == Partner::None)
        return Text::tr("Players: %1").arg(preferences.players);
    return preferences.partner == Partner::Bot ? Text::tr("Co-op with a bot") : Text::tr("Co-op for two");
}

/// Alone, with a friend, with a bot, and then in turn.
void nextCompany(Settings &settings)
{
    const bool inTurn = settings->players > 1 || settings->partner == Partner::Bot;
    settings.set(&Preferences::partner, inTurn ? Partner::None : Partner(int(settings->partner) + 1));
    settings.set(&Preferences::players, inTurn ? settings->players % maxPlayers + 1 : 1);
}

QString describeSave(const GameSummary &game)
{
    const GameSummary::Standing &player = game.players[game.turn];
    QStringList parts{describeGame(game.mode, game.packName, game.grade, game.together)};
    if (!kindOf(game.mode).versus && !LevelTry::ofKey(game.label.packKey))
        parts << Text::tr("Level %1").arg(player.level + 1);
    parts << scoreText(game.mode, game.players[kindOf(game.mode).versus ? 0 : game.turn].score,
                       game.players.last().score);
    return parts.join(" · ");
}

QList<QList<MenuEntry>> leadingRows(GameHost &host, const Actions &actions, const Continuer &goOn)
{
    QList<QList<MenuEntry>> rows;
    if (const std::optional<StoredGame> save = host.saves.latestSave())
        rows << QList<MenuEntry>{{Text::tr("Continue"), [goOn, path = save->path] { goOn(path); }, Leading, "f108418",
                                  save->summary ? describeSave(*save->summary) : QString()}};
    const QString next = LevelTry{"campaign", host.journey().current()}.asPack().name;
    rows << QList<MenuEntry>{entryFor(actions.campaign, Leading, "1018 f10825315", next),
                             entryFor(actions.run, Leading, "4844 441101 447181", Text::tr("Perks and a boss"))};
    return rows;
}

} // namespace

MenuPage startMenu(GameHost &host, const Actions &actions, const Continuer &goOn)
{
    Settings &settings = host.settings;
    const int streak = host.scores.records().runs.streakOn(QDate::currentDate());
    const MenuEntry daily =
        entryFor(actions.daily, Usual, "0181880801 0383 2022 6062 46", streak > 0 ? streakText(streak) : QString());
    const auto nextDifficulty = [&settings] {
        settings.set(&Preferences::difficulty, Difficulty((int(settings->difficulty) + 1) % difficultyCount));
    };
    MenuPage page{.id = "start", .rows = leadingRows(host, actions, goOn)};
    page.rows << QList<MenuEntry>{entryFor(actions.classic, Usual, "0030 5080 0212 3252 7282 55 2868"),
                                  entryFor(actions.duel, Usual, "0105 8387 44")}
              << QList<MenuEntry>{daily, entryFor(actions.levels, Usual, "f00303303 f50808353 f05353808 f55858858")}
              << QList<MenuEntry>{{Text::tr("Difficulty: %1").arg(nameOf(settings->difficulty)), nextDifficulty, Quiet},
                                  {companyText(*settings), [&settings] { nextCompany(settings); }, Quiet}}
              << QList<MenuEntry>{entryFor(actions.editor, Quiet),
                                  {Text::tr("Scores"), entryFor(actions.records).act, Quiet}}
              << QList<MenuEntry>{entryFor(actions.settings, Quiet),
                                  {Text::tr("Help"), entryFor(actions.help).act, Quiet},
                                  entryFor(actions.quit, Quiet)};
    return page;
}
