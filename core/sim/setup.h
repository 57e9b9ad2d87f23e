#pragma once

#include "core/level/level.h"
#include "core/sim/rules.h"

#include <memory>

/// In the order of the table in modes.cpp.
enum class Mode : std::uint8_t { Classic, Campaign, Duel, Run };

// Recordings store these by number: add at the end only.
enum class Difficulty : std::uint8_t { Child, Easy, Normal, Hard };
enum class Opponent : std::uint8_t { Easy, Medium, Hard, Person };
/// Who moves a second paddle beside the first.
enum class Partner : std::uint8_t { None, Person, Bot };

constexpr int difficultyCount = int(Difficulty::Hard) + 1;
constexpr int maxPlayers = 4;

/// All that is chosen before a game starts.
struct Setup {
    Mode mode = Mode::Campaign;
    /// In a duel, `firstLevel` is the wall in mid-court, and may be empty.
    std::shared_ptr<const Pack> pack;
    int firstLevel = 0;
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::Normal;
    int players = 1;
    bool assists = true;
    Opponent opponent = Opponent::Easy;
    /// Null: those that the mode has today, for this difficulty.
    std::shared_ptr<const Rules> rules;
    Partner partner = Partner::None;
};

/// A game of one level.
inline Setup setupFor(const Level &level, std::uint64_t seed, Mode mode = Mode::Campaign)
{
    return {mode, std::make_shared<const Pack>(Pack::of(level)), 0, seed};
}
