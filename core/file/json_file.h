#pragma once

#include "core/result.h"

#include <QJsonObject>

/// A versioned JSON file among the user's data, which several running copies may change.
struct JsonFile {
    using Notify = std::function<void(const QString &)>;

    QString path;
    int format = 1;
    /// Whether the contents make sense, beyond being JSON of this format or an earlier one.
    std::function<bool(const QJsonObject &)> isSound = [](const QJsonObject &) { return true; };

    /// Empty if there is no file. A damaged file is set aside and `notify` is told; a newer one is a failure.
    Result<QJsonObject> read(const Notify &notify) const;

    /// Locks, reads again, changes and writes, so that no other copy's change is lost.
    Status update(const std::function<void(QJsonObject &)> &change, const Notify &notify) const;
    /// Sets these keys and keeps the others.
    Status merge(const QJsonObject &values, const Notify &notify) const;
};

/// Renames a damaged file, so that it is never written over. Gives the message for the user.
Result<QString> setAside(const QString &path);
