#pragma once

#include "app/pages/page.h"
#include "core/sim/game.h"

/// The perks that are held in a run, and what each does.
class BuildPage : public Page
{
    Q_OBJECT

public:
    explicit BuildPage(const Game &game);
};

/// What a perk does with so many stacks, among so many of its family.
QString stackedText(Perk perk, int stacks, bool amongKin);
