#pragma once

#include "app/pages/page.h"
#include "app/preferences.h"

/// The keys, how to score, and a legend made from the tables of bricks, power-ups and objects.
class HelpPage : public Page
{
    Q_OBJECT

public:
    explicit HelpPage(const Preferences &preferences);
};
