#pragma once

#include <QJsonValue>

// The window's layout and the recent files. They are conveniences: if they cannot be kept, nothing is said.
namespace editor {

QJsonValue recall(const QString &key);
void remember(const QJsonObject &values);

} // namespace editor
