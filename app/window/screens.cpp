#include "app/window/screens.h"

#include "app/field/playfield.h"
#include "app/field/result_card.h"
#include "app/window/editor_link.h"
#include "app/window/verdict.h"
#include "core/play/game_names.h"

namespace {

MenuEntry entryFor(QAction *action)
{
    return {action->iconText(), [action] { action->trigger(); }};
}

} // namespace

Screens::Screens(GameHost &host, const Actions &actions, const EditorLink &editor, Playfield &playfield)
    : m_host(host), m_actions(actions), m_editor(editor), m_playfield(playfield), m_panel(*new MenuPanel(&playfield))
{
    m_endDelay.setSingleShot(true);
    connect(&m_endDelay, &QTimer::timeout, this, [this] { showPage(endPage()); });
    connect(&host, &GameHost::changed, this, &Screens::sync);
    connect(&host, &GameHost::sessionStarted, this, [this] {
        if (m_host.screen() == GameHost::Screen::Ended) // The page is that of the game before.
            hidePage();
    });
    connect(&playfield, &Playfield::resized, this, [this] {
        const double scale = (m_playfield.toWidget({1, 0}) - m_playfield.toWidget({})).x();
        m_panel.place(m_playfield.toWidget({field::width / 2, field::height / 2 - 10}), scale);
    });
}

void Screens::sync()
{
    using Screen = GameHost::Screen;
    const Screen screen = m_host.screen();
    const bool replay = m_host.session().purpose() == Purpose::Replay; // It has a bar of its own.
    m_choosingDuel = m_choosingDuel && screen == Screen::Start;
    m_askingToStop = m_askingToStop && screen == Screen::Paused;
    if (screen != Screen::Ended)
        m_endDelay.stop();

    if (screen == Screen::Start) {
        showPage(m_choosingDuel ? duelPage() : startPage());
    } else if (screen == Screen::Playing || replay) {
        if (!m_panel.isHidden() || !m_playfield.window()->focusWidget())
            m_playfield.setFocus();
        hidePage();
    } else if (screen == Screen::Paused) {
        showPage(m_askingToStop ? stopPage() : pausePage());
    } else if (m_panel.isHidden() || m_panel.pageId() != u"end") {
        hidePage();
        m_playfield.setFocus();
        // A player who is still hammering the serve key must not start a new game by accident.
        constexpr int calmDownMs = 900;
        constexpr int afterResultMs = 3200;
        m_endDelay.start(!m_host.session().ended() ? 0 : hasResultCard(m_host.game()) ? afterResultMs : calmDownMs);
    }
}

void Screens::showPage(const MenuPage &page)
{
    m_panel.showPage(page);
    m_playfield.setCovered(true);
    m_playfield.setFocusPolicy(Qt::NoFocus); // A click beside the page must not take the keys from it.
}

void Screens::hidePage()
{
    m_playfield.setFocusPolicy(Qt::StrongFocus);
    m_panel.hide();
    m_playfield.setCovered(false);
}

void Screens::showDuelChoice()
{
    if (m_host.screen() != GameHost::Screen::Start)
        m_host.showStart();
    m_choosingDuel = true;
    sync();
}

void Screens::stop()
{
    const Game &game = m_host.game();
    if (std::ranges::none_of(game.players,
                             [&](const Player &player) { return player.level > game.setup.firstLevel; })) {
        m_host.giveUp();
        return;
    }
    m_host.pause(); // Levels that were cleared are too much to lose to a slip of the mouse.
    m_askingToStop = true;
    sync();
}

bool Screens::goBack()
{
    if (!std::exchange(m_choosingDuel, false))
        return false;
    sync();
    return true;
}

MenuPage Screens::startPage()
{
    Settings &settings = m_host.settings;
    MenuPage page{"start"};
    if (const std::optional<StoredGame> save = m_host.saves.latestSave())
        page.rows << QList<MenuEntry>{{tr("Continue"), [this, path = save->path] { Q_EMIT continueRequested(path); }}};
    page.rows << QList<MenuEntry>{entryFor(m_actions.campaign)}
              << QList<MenuEntry>{entryFor(m_actions.classic), entryFor(m_actions.duel)}
              << QList<MenuEntry>{entryFor(m_actions.daily), entryFor(m_actions.levels)}
              << QList<MenuEntry>{{tr("Difficulty: %1").arg(nameOf(settings->difficulty)),
                                   [&settings] {
                                       settings.set(&Preferences::difficulty,
                                                    Difficulty((int(settings->difficulty) + 1) % difficultyCount));
                                   }},
                                  {tr("Players: %1").arg(settings->players),
                                   [&settings] {
                                       settings.set(&Preferences::players, settings->players % maxPlayers + 1);
                                   }}}
              << QList<MenuEntry>{entryFor(m_actions.editor), {tr("Scores"), entryFor(m_actions.records).act}}
              << QList<MenuEntry>{entryFor(m_actions.settings), entryFor(m_actions.quit)};
    return page;
}

MenuPage Screens::duelPage()
{
    Settings &settings = m_host.settings;
    MenuPage page{"duel", kindOf(Mode::Duel).name(), tr("Choose your opponent.")};
    for (const Opponent opponent : {Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Person}) {
        const DuelTally tally = m_host.scores.records().tallyAgainst(opponent);
        page.rows << QList<MenuEntry>{
            {tally == DuelTally() ? nameOf(opponent) : nameOf(opponent) + " · " + tallyText(tally),
             [this, opponent] { m_host.play({.mode = Mode::Duel, .opponent = opponent}); }}};
    }
    page.rows << QList<MenuEntry>{{settings->duelWall ? tr("Brick wall: on") : tr("Brick wall: off"),
                                   [&settings] { settings.set(&Preferences::duelWall, !settings->duelWall); }},
                                  {tr("Back"), [this] { goBack(); }}};
    return page;
}

MenuEntry Screens::leaveEntry() const
{
    return {m_editor.waiting() ? tr("Back to the editor") : m_actions.leave->iconText(), entryFor(m_actions.leave).act};
}

QList<MenuEntry> Screens::waysOut()
{
    if (m_host.session().purpose() != Purpose::Play)
        return {leaveEntry()};
    return {m_editor.waiting() ? leaveEntry() : MenuEntry{tr("Save and leave"), leaveEntry().act},
            {tr("Give up"), [this] { m_host.giveUp(); }}};
}

MenuPage Screens::pausePage()
{
    const Setup &setup = m_host.game().setup;
    QList<MenuEntry> goOn{{tr("Resume"), [this] { m_host.resume(); }}};
    if (m_host.canRetry())
        goOn << MenuEntry{tr("Retry level"), [this] { m_host.retry(); }};
    return {"pause",
            tr("Paused"),
            describeGame(setup.mode, setup.pack->name, m_host.game().mode().gradeOf(setup)).left(120),
            {},
            {goOn, {entryFor(m_actions.settings), {tr("Help"), entryFor(m_actions.help).act}}, waysOut()}};
}

MenuPage Screens::stopPage()
{
    return {"stop",
            tr("Stop this game?"),
            tr("A game that is given up cannot be continued, but its score counts."),
            {},
            {waysOut(), {{tr("Resume"), [this] { m_host.resume(); }}}}};
}

QList<NameField> Screens::nameFields()
{
    const quint64 game = m_host.session().recording().label.id;
    const QList<ScoreEntry> table = m_host.scores.records().entries(ScoreKeeper::tableOf(m_host.session()));
    QList<NameField> fields;
    for (int place = 0; place < table.size(); ++place) {
        if (table[place].game != game)
            continue;
        fields << NameField{tr("Place %1. Your name:").arg(place + 1), table[place].name,
                            [this, game, player = table[place].player](const QString &name) {
                                QStringList names = m_host.settings->names;
                                names.resize(maxPlayers);
                                names[player] = name.trimmed();
                                m_host.settings.set(&Preferences::names, names);
                                m_host.scores.rename(game, player, m_host.settings->playerNames()[player]);
                            }};
    }
    return fields;
}

MenuPage Screens::endPage()
{
    const Session &session = m_host.session();
    const Game &game = session.game();
    const bool duel = game.mode().versus;
    const Verdict verdict = verdictOf(m_host);
    MenuPage page{"end", verdict.title, verdict.lines.join('\n'), nameFields()};
    page.rows << QList<MenuEntry>{{duel ? tr("Rematch") : tr("Play again"), [this] { m_host.playAgain(); }}};
    if (const int level = game.player().level; !game.player().won && !session.isWatched() &&
                                               level > game.setup.firstLevel && game.mode().followsPack &&
                                               game.players.size() == 1)
        page.rows << QList<MenuEntry>{
            {tr("Start from level %1").arg(level + 1), [this, level] { m_host.playAgain(level); }}};
    page.rows << QList<MenuEntry>{leaveEntry()};
    if (session.purpose() == Purpose::Play)
        page.rows.last().prepend({tr("Scores"), entryFor(m_actions.records).act});
    page.namesGiven = [this] { showPage(tablePage()); };
    return page;
}

MenuPage Screens::tablePage()
{
    const Session &session = m_host.session();
    MenuPage page{"end", tr("Best scores"), {}, {}, endPage().rows};
    for (const ScoreEntry &entry : m_host.scores.records().entries(ScoreKeeper::tableOf(session)))
        page.table << ScoreLine{entry.name, scoreText(session.game().setup.mode, entry.score, entry.conceded),
                                entry.game == session.recording().label.id};
    return page;
}
