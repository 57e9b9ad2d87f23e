#include "editor/files/file_choice.h"

#include "core/file/folders.h"
#include "core/text.h"
#include "editor/files/editor_memory.h"

#include <QFileDialog>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace editor {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int maxRecentFiles = 10;

/// With an extension, the file is one to write.
QString choose(QWidget *window, const QString &caption, const QString &start, const QStringList &filters,
               const QString &extension = {})
{
    QFileDialog dialog(window, caption, start);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extension);
    dialog.setAcceptMode(extension.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog.setFileMode(extension.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QDir madePacksFolder()
{
    QDir().mkpath(userPacksFolder());
    return {userPacksFolder()};
}

} // namespace

QString choosePackToOpen(QWidget *window)
{
    const QString latest = recentFiles().value(0);
    // LBreakout sets have no extension, so every file is shown at first.
    return choose(window, Text::tr("Open Pack"), latest.isEmpty() ? madePacksFolder().path() : QFileInfo(latest).path(),
                  {Text::tr("All files (*)"), Text::tr("Brickbat packs (*.json)")});
}

QString choosePackToSave(QWidget *window, const QString &suggestion)
{
    return choose(window, Text::tr("Save Pack"), suggestion, {Text::tr("Brickbat packs (*.json)")}, "json");
}

QString choosePictureToOpen(QWidget *window)
{
    const QString patterns = "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
    return choose(window, Text::tr("Open Picture"), QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                  {Text::tr("Pictures (%1)").arg(patterns), Text::tr("All files (*)")});
}

QString choosePictureToSave(QWidget *window, const QString &suggestion)
{
    return choose(window, Text::tr("Export Level"), suggestion, {Text::tr("PNG pictures (*.png)")}, "png");
}

QString suggestedPath(QString title, const QString &extension)
{
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f])");
    constexpr int longestName = 60;
    return madePacksFolder().filePath(title.replace(unfit, "-").left(longestName) + '.' + extension);
}

QStringList recentFiles()
{
    return recall(recentKey).toVariant().toStringList();
}

void rememberRecentFile(const QString &path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    remember({{recentKey, QJsonArray::fromStringList(paths.mid(0, maxRecentFiles))}});
}

} // namespace editor
