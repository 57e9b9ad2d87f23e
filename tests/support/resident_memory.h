#pragma once

#include "tests/support/sandbox.h"

/// "VmRSS: 12345 kB" on Linux; elsewhere empty.
inline QByteArray residentMemory()
{
    const QByteArray status = contentsOf("/proc/self/status");
    const qsizetype start = status.indexOf("VmRSS:");
    return start < 0 ? QByteArray() : status.sliced(start, status.indexOf('\n', start) - start).simplified();
}
