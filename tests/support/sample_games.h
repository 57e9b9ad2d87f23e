#pragma once

#include "core/record/recording.h"

inline constexpr std::array<Mode, 3> everyMode{Mode::Classic, Mode::Campaign, Mode::Duel};

/// Any grid, staggered or not, with any bricks and drops; some have a diagonal wall.
Level scrambledLevel(Random &random);

/// With objects of every kind in any motion, many of them just within the limit of speed, and any settings.
Level busyLevel(Random &random);

/// A game of the pack in tests/fixtures, which has every brick and drop. Two players take turns in the campaign.
Setup sampleSetup(Mode mode, std::uint64_t seed);

/// Those of 1.0.0, on normal difficulty.
std::shared_ptr<const Rules> firstCampaignRules();

/// A campaign of many full levels, which a shaky hand neither wins nor loses in ten minutes.
Setup marathonSetup();

/// A hand on a mouse: it follows a ball unsteadily, moves once a frame, clicks often, and pulls.
/// It owes nothing to the bots, so that tuning them moves no pinned hash.
class ShakyHand
{
public:
    explicit ShakyHand(std::uint64_t seed) : m_random{seed} {}

    Input play(const Game &game);

private:
    Random m_random;
    Input m_input;
};

/// The sample game after a shaky hand has played it for a while.
Game sampleGame(Mode mode, std::uint64_t seed, int ticks);

/// Plays on with a shaky hand, and records it.
void playAndRecord(Game &game, Recording &recording, int ticks);
