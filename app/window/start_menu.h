#pragma once

#include "app/game_host.h"
#include "app/window/actions.h"
#include "app/window/menu_panel.h"

/// Gets the path of a saved game.
using Continuer = std::function<void(const QString &)>;

MenuPage startMenu(GameHost &host, const Actions &actions, const Continuer &goOn);
