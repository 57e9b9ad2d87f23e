#pragma once

#include "core/sim/input.h"
#include "core/sim/setup.h"

#include <span>

struct Game;

/// How a game runs from its first serve to its end.
struct Course {
    /// Sets out the players, the paddles and the first serve.
    void (*start)(Game &game);
    /// One tick. `pressed`: the fire button went down in it.
    void (*advance)(Game &game, const Input &input, bool pressed);
};

/// What sets the score tables of one mode and pack apart.
enum class Grading { None, Difficulty, Opponent };

/// All that differs between modes. Other code asks the row, or the Rules that it gave; it never asks which mode is on.
struct ModeKind {
    Mode id;
    const char *key; ///< In files and on the command line.
    const char *sourceName;
    const char *sourceLevelTitle; ///< For a level with no name.
    Rules (*rules)(Difficulty);
    Course course;
    const char *ownPack; ///< What it plays when it is given no pack.
    Grading grading;
    /// Two sides play a match on one court, where the pack is an optional wall. Else players take turns.
    bool versus;
    /// It is the way to play a pack: it goes by the pack's name, and remembers the levels cleared.
    bool followsPack;
    /// It makes its own levels and has perks; see run_rules.h.
    bool isRun;

    bool allowsPartner() const { return followsPack || isRun; }
    QString name() const;
    QString levelTitle(const Pack &pack, int index) const;
    int gradeOf(const Setup &setup) const;
};

std::span<const ModeKind> modeKinds();
const ModeKind &kindOf(Mode mode);
std::optional<Mode> modeFromKey(QStringView key);
