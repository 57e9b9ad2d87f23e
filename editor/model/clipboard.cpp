#include "editor/model/clipboard.h"

#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/text.h"
#include "editor/model/area_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace editor {
namespace {

constexpr auto levelType = "application/x-brickbat-level";
constexpr auto pieceType = "application/x-brickbat-piece";

/// Without the code fence or the quotes that a message puts around a map.
QString unwrapped(const QString &text)
{
    static const QRegularExpression wrapping(R"(\A\s*(?:```\w*\R|`+|["\x{201c}])(.*?)(?:`+|["\x{201d}])\s*\z)",
                                             QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = wrapping.match(text);
    return match.hasMatch() ? match.captured(1) : text;
}

struct Clipping {
    QList<Level> levels;
    bool isPiece;
};

Result<Clipping> readClipboard()
{
    const QMimeData nothing;
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    const QMimeData &data = held ? *held : nothing;
    const bool isPiece = data.hasFormat(pieceType);
    const QByteArray json = data.data(isPiece ? pieceType : levelType);
    const Result<PackFile> file = readPack(json.isEmpty() ? unwrapped(data.text()).toUtf8() : json);
    if (!file)
        return Failure{Text::tr("The clipboard holds no level: %1").arg(file.error())};
    return Clipping{file->pack.levels, isPiece};
}

} // namespace

void copy(Easel &easel)
{
    const QRect area = easel.selection().area();
    const Level level = area.isEmpty() ? easel.document().level() : pieceOf(easel.document().level(), area);
    auto *data = new QMimeData;
    data->setText(brickMap(level));
    data->setData(area.isEmpty() ? levelType : pieceType, packToJson(Pack::of(level)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void cut(Easel &easel)
{
    copy(easel);
    easel.document().editLevel(Text::tr("Cut"),
                               erased(easel.document().level(), easel.selection().areaOrAll(), Layer::Bricks));
}

Status paste(Easel &easel)
{
    const Result<Clipping> clipping = readClipboard();
    if (!clipping)
        return clipping.failure();
    const Level &pasted = clipping->levels.first();
    if (Level level = easel.document().level(); !clipping->isPiece && countTiles(level).bricks == 0) {
        level.setGrid(pasted.grid());
        level.placesDrops = level.placesDrops || pasted.placesDrops;
        easel.document().editLevel(Text::tr("Paste"), stamped(level, pasted, {}));
    } else {
        easel.chooseTool(Tool::Select);
        easel.selection().paste(pasted, {easel.cursor().column, easel.cursor().row});
    }
    return {};
}

Status pasteAsLevels(Document &document)
{
    const Result<Clipping> clipping = readClipboard();
    if (!clipping)
        return clipping.failure();
    return document.insertLevels(Text::tr("Paste as new level"), clipping->levels);
}

} // namespace editor
