#pragma once

#include <QCoreApplication>

/// The translation context of code that is in no QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};
