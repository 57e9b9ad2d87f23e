#include "app/window/screens.h"

#include "app/field/playfield.h"
#include "app/field/result_card.h"
#include "app/window/editor_link.h"
#include "app/window/page_stack.h"
#include "app/window/start_menu.h"
#include "app/window/verdict.h"
#include "core/play/game_names.h"
#include "core/play/perk_texts.h"
#include "core/text.h"

#include <QClipboard>
#include <QGuiApplication>

using enum MenuButton::Weight;

Screens::Screens(GameHost &host, const Actions &actions, const EditorLink &editor, Playfield &playfield,
                 const PageStack &pages)
    : m_host(host), m_actions(actions), m_editor(editor), m_playfield(playfield), m_pages(pages),
      m_panel(*new MenuPanel(&playfield))
{
    m_endDelay.setSingleShot(true);
    connect(&m_endDelay, &QTimer::timeout, this, [this] { showPage(endPage()); });
    connect(&host, &GameHost::changed, this, &Screens::sync);
    connect(&host, &GameHost::sessionStarted, this, [this] {
        if (m_host.screen() == GameHost::Screen::Ended) // The page is that of the game before.
            hidePage();
        m_endDelay.stop();
    });
    connect(&playfield, &Playfield::resized, this, &Screens::placePanel);
}

void Screens::placePanel()
{
    const Frontage frontage = m_playfield.frontage();
    const bool beside = frontage.around == Frontage::Around::Menu;
    const double x =
        beside ? -Frontage::frame - std::min(frontage.roomOnLeft(), Frontage::menuWidth + 60) / 2 : field::width / 2;
    m_panel.place(m_playfield.toWidget({x, m_panel.page().belowCard ? 372 : field::height / 2 - 4}),
                  frontage.viewport.scale / m_playfield.devicePixelRatio(), !beside);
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

    if (m_pages.showsPage()) {
        m_endDelay.stop();
        Q_EMIT promptChanged(tr("Esc goes back"));
    } else if (screen == Screen::Start) {
        showPage(m_choosingDuel ? duelPage() : startMenu(m_host, m_actions, [this](const QString &path) {
            Q_EMIT continueRequested(path);
        }));
    } else if (screen == Screen::Playing || screen == Screen::Choosing || replay) {
        if (!m_panel.isHidden() || !m_playfield.window()->focusWidget())
            m_playfield.setFocus();
        hidePage();
    } else if (screen == Screen::Paused) {
        showPage(m_askingToStop ? stopPage() : pausePage());
    } else if (m_panel.isHidden() || m_panel.page().id != u"end") {
        if (m_endDelay.isActive())
            return;
        hidePage();
        m_playfield.setFocus();
        // A player who is still hammering the serve key must not start a new game by accident.
        constexpr int calmDownMs = 900;
        constexpr int afterTryMs = 1500;
        constexpr int afterResultMs = 3800;
        m_endDelay.start(!m_host.session().ended()      ? 0
                         : m_host.levelTry()            ? afterTryMs
                         : hasResultCard(m_host.game()) ? afterResultMs
                                                        : calmDownMs);
    } else {
        m_panel.restoreFocus();
        Q_EMIT promptChanged(m_panel.page().prompt);
    }
}

void Screens::showPage(const MenuPage &page)
{
    m_panel.showPage(page);
    placePanel();
    Q_EMIT promptChanged(page.prompt);
    m_playfield.setCovered(!page.belowCard);
    m_playfield.setFocusPolicy(Qt::NoFocus); // A click beside the page must not take the keys from it.
}

void Screens::hidePage()
{
    m_playfield.setFocusPolicy(Qt::StrongFocus);
    m_panel.hide();
    m_playfield.setCovered(false);
    Q_EMIT promptChanged({});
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

MenuEntry Screens::leaveEntry()
{
    const bool toMap = m_host.levelTry() && !m_host.session().isWatched();
    return {m_editor.waiting() ? tr("Back to the editor")
            : toMap            ? tr("World map")
                               : m_actions.leave->iconText(),
            [this] { Q_EMIT leaveRequested(); }};
}

QList<MenuEntry> Screens::waysOut()
{
    if (m_host.session().purpose() != Purpose::Play)
        return {leaveEntry()};
    return {m_editor.waiting() ? leaveEntry() : MenuEntry{tr("Save and leave"), leaveEntry().act},
            {tr("Give up"), [this] { m_askingToStop ? m_host.giveUp() : stop(); }}};
}

MenuPage Screens::pausePage()
{
    const Setup &setup = m_host.game().setup;
    QList<MenuEntry> tools{entryFor(m_actions.settings), {tr("Help"), entryFor(m_actions.help).act}};
    if (m_host.canRetry())
        tools.prepend({tr("Retry"), [this] { m_host.retry(); }});
    if (!m_host.game().build.held.empty())
        tools.prepend({Text::tr("Perks"), [this] { Q_EMIT buildRequested(); }});
    return {
        "pause",
        tr("Paused"),
        describeGame(setup.mode, setup.pack->name, m_host.game().mode().gradeOf(setup), m_host.game().hasPartner()) +
            (m_host.game().build.held.empty() ? QString() : '\n' + buildText(m_host.game())),
        {},
        {{{tr("Resume"), [this] { m_host.resume(); }, Leading}}, tools, waysOut()}};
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
    if (m_host.game().mode().versus && !m_host.game().players[0].won) // A defeat is no place to put a name to.
        return fields;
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

MenuPage Screens::triedPage(const LevelTry &tried)
{
    const Player &player = m_host.game().player();
    const MenuEntry retry{tr("Retry"), [this] { m_host.playAgain(); }};
    if (!player.won)
        return {"end",
                tr("Out of balls"),
                m_host.game().setup.pack->name,
                {},
                {{{retry.text, retry.act, Leading}}, {leaveEntry()}}};
    MenuPage page{.id = "end", .rows = {{retry, leaveEntry()}}, .belowCard = true};
    const int next = m_host.journey().nextAfter(tried.level);
    if (!tried.isOfCampaign() || !m_host.session().ranked())
        return page;
    if (tried.level == Journey::length - 1)
        page.rows[0].prepend({tr("The end"), [this] { Q_EMIT endingRequested(); }});
    else if (Journey::isBoss(tried.level)) // The map shows the world that has opened.
        page.rows = {{leaveEntry(), retry}};
    else
        page.rows[0].prepend({tr("Next level"), [this, next] { m_host.tryLevel({"campaign", next}); }});
    return page;
}

MenuPage Screens::endPage()
{
    if (m_host.levelTry() && !m_host.session().isWatched())
        return triedPage(*m_host.levelTry());
    const Session &session = m_host.session();
    const Game &game = session.game();
    const bool duel = game.mode().versus;
    const Verdict verdict = verdictOf(m_host);
    MenuPage page{"end", verdict.title, verdict.lines.join('\n'), nameFields(), {}, verdict.standings};
    page.rows << QList<MenuEntry>{{duel ? tr("Rematch") : tr("Play again"), [this] { m_host.playAgain(); }, Leading}};
    if (const int level = game.player().level; !game.player().won && !session.isWatched() &&
                                               level > game.setup.firstLevel && game.mode().followsPack &&
                                               game.players.size() == 1)
        page.rows << QList<MenuEntry>{
            {tr("Start from level %1").arg(level + 1), [this, level] { m_host.playAgain(level); }}};
    if (game.mode().isRun && session.purpose() == Purpose::Play)
        page.rows << QList<MenuEntry>{{Text::tr("Perks"), [this] { Q_EMIT buildRequested(); }},
                                      {tr("Copy the result"), [this] {
                                           QGuiApplication::clipboard()->setText(runResultText(m_host));
                                           Q_EMIT m_host.notice(tr("The result is in the clipboard."));
                                       }}};
    page.rows << QList<MenuEntry>{leaveEntry()};
    if (session.purpose() == Purpose::Play)
        page.rows.last().prepend({tr("Scores"), entryFor(m_actions.records).act});
    page.prompt = page.names.isEmpty() ? tr("Enter starts anew") : tr("Type your name, then press Enter");
    page.namesGiven = [this] { showPage(tablePage()); };
    return page;
}

MenuPage Screens::tablePage()
{
    const Session &session = m_host.session();
    MenuPage page{"end", tr("Best scores"), {}, {}, endPage().rows};
    page.prompt = tr("Enter starts anew");
    for (const ScoreEntry &entry : m_host.scores.records().entries(ScoreKeeper::tableOf(session)))
        page.table << ScoreLine{entry.name, scoreText(session.game().setup.mode, entry.score, entry.conceded),
                                entry.game == session.recording().label.id};
    return page;
}
