#pragma once

#include "core/level/level.h"

#include <QDir>
#include <QTemporaryDir>

/// A scratch folder that also stands in for the user's own data and settings while it lives.
class Sandbox
{
public:
    Sandbox();

    QString path(const QString &name) const { return QDir(m_folder.path()).filePath(name); }
    /// Writes a file and gives its path.
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentsOf(const QString &path);
/// The path of a file in tests/fixtures.
QString fixture(const QString &name);
/// A level from maps that are known to be good. It has the drops given and no others.
Level levelOf(const QString &bricks, const QString &drops = ".", bool stagger = false);
