#include "core/store/save_keeper.h"

#include "core/file/safe_file.h"
#include "core/store/save_file.h"

namespace {

/// A game that was never served is not worth keeping.
bool isKept(const Session &session)
{
    return session.purpose() == Purpose::Play && session.game().hasBegun();
}

Status writeReplay(const Recording &recording, const Filing &ofSave)
{
    Filing filing = ofSave;
    const QString path = replayPath(recording.label.id);
    filing.serial = serialAfter(keptReplays());
    filing.levelsFile.clear();
    const Status folder = makeFolderFor(path);
    return folder ? saveRecording(path, asReplay(recording), filing) : folder;
}

} // namespace

struct SaveKeeper::OpenGame {
    OpenGame(quint64 gameId, SaveFile saveFile, std::optional<Recording> read = {})
        : id(gameId), path(saveFile.path()), latest(std::move(read)), file(std::move(saveFile))
    {
    }

    const quint64 id;
    const QString path;
    // The interface thread's
    std::optional<Recording> latest; ///< As last read, or given to the writer.
    bool madeLatest = false;
    bool ended = false;
    // The writer's
    SaveFile file;
    qint64 serial = 0;
};

SaveKeeper::SaveKeeper(BackgroundWriter &writer, ScoreKeeper &scores) : m_writer(writer), m_scores(scores)
{
    m_sinceSave.start();
    for (const auto &[path, summary] : savedGames()) {
        if (!summary || !summary->filing.ended)
            continue;
        FileClaim claim(path);
        const Result<RecordingFile> file = claim.isHeldByAnother() ? Failure() : readSave(path);
        if (file)
            settle(std::make_shared<OpenGame>(summary->label.id, SaveFile(std::move(claim), *file), file->recording),
                   *summary);
    }
}

SaveKeeper::~SaveKeeper()
{
    static_cast<void>(m_writer.flush()); // The jobs use this object. Failures were reported as they came.
}

std::shared_ptr<SaveKeeper::OpenGame> SaveKeeper::find(const std::function<bool(const OpenGame &)> &isWanted) const
{
    for (auto entry = m_open.rbegin(); entry != m_open.rend(); ++entry) {
        if (std::shared_ptr<OpenGame> game = entry->lock(); game && isWanted(*game))
            return game;
    }
    return nullptr;
}

std::shared_ptr<SaveKeeper::OpenGame> SaveKeeper::open(quint64 id)
{
    std::shared_ptr<OpenGame> game = find([id](const OpenGame &known) { return known.id == id; });
    if (!game)
        game = std::make_shared<OpenGame>(id, SaveFile(savePath(id)));
    hold(game);
    return game;
}

void SaveKeeper::hold(const std::shared_ptr<OpenGame> &game)
{
    if (m_held.endsWith(game))
        return;
    m_held << game;
    m_open.removeIf([&](const std::weak_ptr<OpenGame> &entry) { return entry.expired() || entry.lock() == game; });
    m_open << game;
}

void SaveKeeper::holdOnly(const Session &session)
{
    m_held.removeIf([&](const auto &game) { return game->id != session.recording().label.id || session.isWatched(); });
}

void SaveKeeper::follow(const Session &session, const std::vector<Event> &events)
{
    constexpr int longestGapMs = 1000 * Recording::chapterTicks / ticksPerSecond + 200; // For play at a slow speed.
    if (!isKept(session) || session.ended())
        return;
    const Recording &recording = session.recording();
    const std::optional<Recording> &saved = open(recording.label.id)->latest;
    const int savedUntil = saved ? saved->chapters().last().endTick() : 0;
    if (session.atRest() ? !events.empty() : m_sinceSave.hasExpired(longestGapMs))
        post(session.closedRecording(), false);
    else if (recording.chapters().last().endTick() > savedUntil)
        post(recording, false);
}

void SaveKeeper::save(const Session &session)
{
    if (isKept(session))
        post(session.closedRecording(), true);
}

void SaveKeeper::post(const Recording &recording, bool becomesLatest)
{
    m_sinceSave.start();
    const std::shared_ptr<OpenGame> game = open(recording.label.id);
    const bool changed = !game->latest || game->latest->chapters().last() != recording.chapters().last();
    if (game->ended || (!changed && (game->madeLatest || !becomesLatest)))
        return;
    game->latest = recording;
    game->madeLatest = becomesLatest;
    m_writer.post(game->path, [game, recording, becomesLatest] {
        if (game->serial == 0 || becomesLatest)
            game->serial = serialAfter(savedGames());
        return game->file.write(recording, {game->serial, QDateTime::currentDateTimeUtc()});
    });
}

void SaveKeeper::finish(const Session &session, const QStringList &playerNames)
{
    if (!isKept(session))
        return;
    const std::shared_ptr<OpenGame> game = open(session.recording().label.id);
    game->latest = session.closedRecording();
    settle(game, GameSummary::of(session.recording().label, session.game(),
                                 {.written = QDateTime::currentDateTimeUtc(), .ended = true, .names = playerNames}));
}

/// The save is marked first and removed last, so a crash or a failure in between leaves it to the next run.
void SaveKeeper::settle(const std::shared_ptr<OpenGame> &game, const GameSummary &summary)
{
    game->ended = true;
    m_scores.count(summary);
    m_writer.post(game->path,
                  [this, game, recording = *game->latest, filing = summary.filing, marked = false,
                   replayWritten = false]() mutable -> Status {
                      marked = marked || game->file.write(recording, filing);
                      if (Status replay = replayWritten ? Status() : writeReplay(recording, filing); !replay)
                          return replay;
                      replayWritten = true;
                      const Result<Records> records = m_scores.write();
                      if (!records)
                          return records.failure();
                      game->file.remove();
                      pruneReplays(ScoreKeeper::mentionsIn(*records));
                      pruneLevelFiles(game->file.levelsFile());
                      return {};
                  });
}

std::optional<StoredGame> SaveKeeper::latestSave() const
{
    if (const auto game = find([](const OpenGame &open) { return open.latest && !open.ended; }))
        return StoredGame{game->path, GameSummary::of(*game->latest)};
    for (const StoredGame &save : savedGames()) {
        if (const auto isThis = [&](const OpenGame &open) { return open.path == save.path; }; find(isThis))
            continue; // It has just ended.
        // Choosing a damaged one tells the player what became of it.
        if (save.summary ? !save.summary->filing.ended && !m_scores.records().finished.contains(save.summary->label.id)
                         : save.summary.failure().isDamaged)
            return save;
    }
    return std::nullopt;
}

Result<Recording> SaveKeeper::resume(const QString &path)
{
    const Failure over = fileFailure(path, Text::tr("this game has ended"));
    if (const auto game = find([&](const OpenGame &open) { return open.latest && open.path == path; })) {
        if (game->ended)
            return over;
        hold(game);
        return *game->latest;
    }
    FileClaim claim(path);
    Result<RecordingFile> file = readSave(path);
    if (!file)
        return file.failure();
    if (file->filing.ended)
        return over;
    if (claim.isHeldByAnother()) {
        file->recording.label.id = Session::freshId();
    } else {
        hold(std::make_shared<OpenGame>(file->recording.label.id, SaveFile(std::move(claim), *file), file->recording));
    }
    m_sinceSave.start();
    return file->recording;
}
