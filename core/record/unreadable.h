#pragma once

#include "core/result.h"
#include "core/text.h"

/// Why a recording is refused. The readers throw it, and their public functions catch it.
struct Unreadable : Failure {
    bool isDamaged = false; ///< Else there may be nothing wrong with the file.
};

inline Unreadable damaged()
{
    return {{Text::tr("the file is damaged: it is cut short or holds an impossible value")}, true};
}

inline Unreadable newer()
{
    return {{Text::tr("the file comes from a newer Brickbat")}};
}

inline void require(bool holds)
{
    if (!holds)
        throw damaged();
}
