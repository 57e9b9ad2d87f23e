#pragma once

#include "core/level/properties.h"

#include <functional>

class QWidget;

// A field for each type of value that a Property can have.
namespace editor {

template <typename Value>
struct Field {
    QWidget *widget;
    /// The caller blocks the signals of the widget and its children meanwhile.
    std::function<void(const Value &)> show;
};

template <typename Value>
using Take = std::function<void(const Value &)>;

struct Range {
    double low;
    double high;
    int most;
    QString unit;
    QString lowest;
};

Field<bool> newField(const Range &range, const Take<bool> &take);
Field<int> newField(const Range &range, const Take<int> &take);
Field<double> newField(const Range &range, const Take<double> &take);
Field<QString> newField(const Range &range, const Take<QString> &take);
Field<Vec> newField(const Range &range, const Take<Vec> &take);
Field<std::optional<Vec>> newField(const Range &range, const Take<std::optional<Vec>> &take);
Field<QList<Drop>> newField(const Range &range, const Take<QList<Drop>> &take);
Field<int> newChoice(const QList<Option> &options, const Take<int> &take);
/// A box to tick for each phase; none in the list is all.
Field<QList<double>> newPhaseTicks(const Take<QList<double>> &take);
/// A number for each item that the list can have. `absent` stands for those past its end.
Field<QList<double>> newNumberRow(const Range &range, double absent, double scale, const Take<QList<double>> &take);

} // namespace editor
