#include "app/game_host.h"

#include "core/level/level_ids.h"
#include "core/level/pack_file.h"

GameHost::GameHost()
{
    connect(&loop, &GameLoop::stateChanged, this, &GameHost::changed);
    connect(&m_parSearch, &QFutureWatcherBase::finished, this, &GameHost::changed);
    connect(&loop, &GameLoop::ended, this, &GameHost::finish);
    connect(&loop, &GameLoop::advanced, this, [this](const std::vector<Event> &events) {
        scores.follow(session(), events);
        saves.follow(session(), events);
        if (game().phase == Phase::Cleared && !session().isWatched() && settings->hints)
            settings.set(&Preferences::hints, false);
        if (const bool choosing = screen() == Screen::Choosing; std::exchange(m_choosing, choosing) != choosing) {
            saves.save(session());
            Q_EMIT changed();
        }
    });
    connect(&settings, &Settings::changed, this, [this](const Preferences &before) {
        if (before.gameSpeed != settings->gameSpeed)
            applySpeed();
        setAttended(m_attended);
        Q_EMIT changed();
    });
}

Pack GameHost::ownPack(Mode mode, const Preferences &preferences)
{
    const ModeKind &kind = kindOf(mode);
    return kind.versus && !preferences.duelWall ? Pack::of(Level({1, 1})) : builtInPack(kind.ownPack);
}

GameHost::Screen GameHost::screen() const
{
    if (m_attracting)
        return Screen::Start;
    if (m_givenUp || session().ended())
        return Screen::Ended;
    if (game().phase == Phase::Choosing && !session().isWatched())
        return Screen::Choosing;
    return loop.state() == GameLoop::State::Paused ? Screen::Paused : Screen::Playing;
}

qint64 GameHost::highScore() const
{
    qint64 best = m_try ? scores.records().levels.value(m_triedId).score
                        : scores.records().entries(ScoreKeeper::tableOf(session())).value(0).score;
    for (const Player &player : game().players)
        best = std::max<qint64>(best, session().ranked() ? player.score : 0);
    return best;
}

void GameHost::applySpeed()
{
    loop.setSpeed(session().isWatched() ? 100 : settings->gameSpeed);
}

void GameHost::begin(Session next, bool attracting)
{
    if (loop.session() && screen() != Screen::Ended)
        saves.save(session());
    saves.holdOnly(next);
    m_runsBefore = scores.records().runs;
    m_attracting = attracting;
    m_givenUp = false;
    m_try = LevelTry::ofKey(next.recording().label.packKey);
    m_triedId = m_try ? levelId(*next.game().setup.pack, 0) : QString();
    if (next.game().tick == 0)
        next.noteSpeed(settings->gameSpeed);
    loop.start(std::move(next));
    applySpeed();
    Q_EMIT sessionStarted();
    if (session().ended()) // A save of its last moment, or a level with nothing to break.
        finish();
}

void GameHost::play(const GameChoice &choice)
{
    const bool real = choice.purpose == Purpose::Play;
    const ModeKind &mode = kindOf(choice.mode);
    const quint64 seed = choice.seed.value_or(Session::freshId());
    QString key = choice.packKey;
    Setup setup;
    if (mode.isRun) {
        key = choice.run.key();
        setup = runSetup(choice.run, seed, settings->difficulty,
                         [this](const PerkKind &kind) { return scores.records().runs.hasOpened(kind); });
    } else {
        const auto pack = std::make_shared<const Pack>(choice.pack ? *choice.pack : ownPack(choice.mode, *settings));
        if (key.isEmpty())
            key = choice.pack || mode.versus ? contentKey(*pack) : mode.ownPack;
        setup = {choice.mode,
                 pack,
                 choice.level,
                 seed,
                 settings->difficulty,
                 real && !mode.versus && !key.startsWith(tryPrefix) ? settings->players : 1,
                 true,
                 choice.opponent};
    }
    if (real && mode.allowsPartner() && settings->players == 1)
        setup.partner = settings->partner;
    begin(Session(setup, choice.purpose, key), false);
}

void GameHost::playAgain(std::optional<int> fromLevel)
{
    if (session().isWatched()) {
        watch(session().again());
        return;
    }
    const Setup &setup = game().setup;
    const QString &key = session().recording().label.packKey;
    play({setup.mode, *setup.pack, key, fromLevel.value_or(setup.firstLevel), session().purpose(), setup.opponent,
          std::nullopt, RunChoice::ofKey(key)});
}

bool GameHost::canRetry() const
{
    return !session().isWatched() && game().mode().followsPack && game().players.size() == 1;
}

void GameHost::retry()
{
    if (!canRetry() || (game().phase == Phase::Serving && game().board().clock == 0 && screen() == Screen::Playing))
        return;
    const int level = game().player().level;
    const bool kept =
        screen() != Screen::Ended && level > game().setup.firstLevel && session().purpose() == Purpose::Play;
    if (!kept)
        giveUp();
    playAgain(level);
    if (kept)
        Q_EMIT notice(tr("Your longer game is kept under Scores, in Saved games."));
}

std::optional<int> GameHost::par()
{
    if (game().mode().isRun)
        return ticksIn(game().level().settings.par);
    if (m_attracting || !game().mode().followsPack)
        return std::nullopt;
    const std::optional<int> known = scores.pars.known(game().setup, game().player().level);
    if (!known)
        m_parSearch.setFuture(scores.pars.search(game().setup, game().player().level));
    return known;
}

void GameHost::tryLevel(const LevelTry &level)
{
    if (settings->players > 1 && level.isOfCampaign())
        play({.level = level.level});
    else
        play({.pack = level.asPack(), .packKey = level.key()});
}

void GameHost::playBossRush()
{
    play({.pack = builtInPack("boss-rush"), .packKey = "boss-rush"});
}

void GameHost::watch(Session session)
{
    begin(std::move(session), false);
}

Status GameHost::continueSaved(const QString &path)
{
    if (screen() != Screen::Ended)
        saves.save(session()); // It may be this very game.
    Result<Recording> recording = saves.resume(path);
    if (!recording) {
        Q_EMIT changed();
        return recording.failure();
    }
    begin(Session(*std::move(recording), Purpose::Play), false);
    pause();
    return {};
}

void GameHost::showStart()
{
    const Pack campaign = builtInPack("campaign");
    const quint64 seed = Session::freshId();
    // The first level, or one that the player knows: the rest stay a surprise.
    const int known = std::max(1, journey().current());
    begin(Session({Mode::Campaign, std::make_shared<const Pack>(campaign), int(seed % known), seed}, Purpose::Demo),
          true);
    setAttended(m_attended);
}

void GameHost::pause()
{
    if (screen() != Screen::Playing)
        return;
    saves.save(session());
    loop.pause();
}

void GameHost::resume()
{
    if (screen() == Screen::Paused)
        loop.resume();
}

void GameHost::giveUp()
{
    if (screen() == Screen::Start || screen() == Screen::Ended)
        return;
    m_givenUp = true;
    loop.pause();
    finish();
}

void GameHost::finish()
{
    if (m_attracting) {
        QTimer::singleShot(0, this, [this] {
            if (m_attracting)
                showStart();
        });
        return;
    }
    scores.noteRun(session());
    saves.finish(session(), settings->playerNames());
    if (session().purpose() == Purpose::Play && !game().mode().versus && !m_givenUp)
        settings.set(&Preferences::hints, false);
    Q_EMIT changed();
}

void GameHost::setAttended(bool attended)
{
    if (std::exchange(m_attended, attended) != attended && loop.session())
        Q_EMIT changed();
    if (!m_attracting)
        return;
    if (attended && !settings->reducedMotion)
        loop.resume();
    else
        loop.pause();
}

Status GameHost::saveForQuitting()
{
    pause();
    if (screen() == Screen::Choosing)
        saves.save(session());
    return writer.flush();
}
