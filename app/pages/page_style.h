#pragma once

#include <QString>

/// The style sheet of a page, with `unit` pixels for each unit of length.
QString pageStyle(double unit);
