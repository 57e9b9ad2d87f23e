#include "tests/fuzz/fuzzing.h"
#include "tests/support/sandbox.h"

namespace {

/// A game of each mode, and one with objects.
const QList<Setup> &setups()
{
    static const QList<Setup> all{
        sampleSetup(Mode::Classic, 0),
        sampleSetup(Mode::Campaign, 0),
        sampleSetup(Mode::Duel, 0),
        {.pack = std::make_shared<const Pack>(loadPack(fixture("pack-format-2.json"))->pack)}};
    return all;
}

} // namespace

/// Now and then it starts afresh from a real game, so it needs no seed files.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random{seed};
    if (!random.chance(0.001))
        return LLVMFuzzerMutate(data, size, maxSize);
    Setup setup = setups()[random.below(int(setups().size()))];
    setup.firstLevel = random.below(int(setup.pack->levels.size()));
    Game game(setup);
    ShakyHand hand(seed);
    for (int ticks = random.below(ticksIn(30)); ticks > 0; --ticks)
        game.advance(hand.play(game));
    return handBack(snapshotOf(game), data, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    for (const Setup &setup : setups()) {
        if (const auto game = restoreSnapshot(bytesOf(data, size), Game(setup)))
            playOn(*game, false);
    }
    return 0;
}
