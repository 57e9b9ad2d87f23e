#pragma once

#include "core/art/theme.h"
#include "core/level/geometry.h"
#include "core/level/medals.h"

#include <QImage>

/// Words shown over the field: a level's title, its result, a countdown.
struct Card {
    struct Row {
        QString label;
        QString value;
        QRgb colour = ink::text;

        bool operator==(const Row &) const = default;
    };

    QString overline;
    QString title;
    QString text;
    double y = field::height / 2; ///< Of its middle.
    std::optional<Medals> medals; ///< Below the title; the rows follow, and then the text.
    QList<Row> rows;

    bool operator==(const Card &) const = default;

    bool isEmpty() const { return title.isEmpty() && text.isEmpty(); }
};

/// `scale` is in pixels for each field unit.
QImage paintCard(const Card &card, double scale, Theme theme);
