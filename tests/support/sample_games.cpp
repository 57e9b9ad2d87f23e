#include "tests/support/sample_games.h"

#include "core/level/pack_file.h"
#include "core/record/recording_file.h"
#include "tests/support/sandbox.h"

Level scrambledLevel(Random &random)
{
    const int side = random.chance(0.3) ? maxGridSide : 18;
    const Grid grid{1 + random.below(side), 1 + random.below(side), random.chance(0.4)};
    const double density = random.between(0.05, 0.9);
    const double dropShare = random.between(0, 0.5);
    const bool diagonal = random.chance(0.3);
    const auto pick = [&](auto kinds) { return kinds[random.below(int(kinds.size()))].id; };
    Level level(grid);
    grid.forEachCell([&](Cell cell) {
        const Brick brick = random.chance(density) ? pick(brickKinds()) : Brick::None;
        const Drop drop = random.chance(dropShare) ? pick(dropKinds()) : Drop::None;
        const bool onDiagonal = diagonal && cell.column + cell.row == std::min(grid.columns, grid.rows) - 1;
        level.set(cell, {onDiagonal ? Brick::Wall : brick, drop == Drop::NextLevel ? Drop::Split : drop});
    });
    return level;
}

Setup sampleSetup(Mode mode, std::uint64_t seed)
{
    static const auto pack = std::make_shared<const Pack>(loadPack(fixture("pack-format-1.json"))->pack);
    return {.mode = mode, .pack = pack, .seed = seed, .players = mode == Mode::Campaign ? 2 : 1};
}

std::shared_ptr<const Rules> firstCampaignRules()
{
    return loadRecording(fixture("format-1-campaign.replay"))->stateAt(0).setup.rules;
}

Setup marathonSetup()
{
    Level level = levelOf(QString("RR22GG**YY33BB|").repeated(12));
    level.placesDrops = false;
    return {.pack = std::make_shared<const Pack>(Pack{.levels = QList<Level>(48, level)}), .players = maxPlayers};
}

Input ShakyHand::play(const Game &game)
{
    constexpr int ticksPerFrame = 4;
    if (game.tick % ticksPerFrame != 0 || game.rally.balls.empty())
        return m_input;
    const Vec ball = std::ranges::max(game.rally.balls, {}, [](const Ball &b) { return b.position.y; }).position;
    for (std::size_t side = 0; side < game.paddles.size(); ++side) {
        const double position = dot(ball, game.paddles[side].along()) + m_random.between(-25, 25);
        m_input.paddles[side] = PaddleInput::at(position, m_random.chance(0.1));
        m_input.paddles[side].pull = game.rules().pullMeter > 0 && game.tick % ticksIn(2.3) < ticksIn(0.4);
    }
    return m_input;
}

Game sampleGame(Mode mode, std::uint64_t seed, int ticks)
{
    Game game(sampleSetup(mode, seed));
    Recording recording(game);
    playAndRecord(game, recording, ticks);
    return game;
}

void playAndRecord(Game &game, Recording &recording, int ticks)
{
    ShakyHand hand(game.setup.seed + game.tick);
    for (int i = 0; i < ticks; ++i) {
        const Input input = hand.play(game);
        recording.record(game, input);
        game.advance(input);
    }
}
