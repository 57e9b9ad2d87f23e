#include "editor/model/clipboard.h"

#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/level/wrapping.h"
#include "core/text.h"
#include "editor/model/area_edits.h"
#include "editor/model/shapes.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace editor {
namespace {

constexpr auto levelType = "application/x-brickbat-level";
constexpr auto leanType = "application/x-brickbat-lean";

/// A level that leaves its pack takes the pack's author along.
Level levelFor(const Pack &destination, const Pack &source, int index)
{
    Level level = source.levels[index];
    if (level.author.isEmpty() && source.author != destination.author)
        level.author = source.author;
    return level;
}

/// All of a level's cells stand for the whole level.
bool takesObjects(Easel &easel)
{
    const Level &level = easel.document().surface();
    return !level.objects.isEmpty() && easel.selection().areaOrAll() == areaOf(level.grid());
}

} // namespace

Result<Clipping> readClipping(const QMimeData *data)
{
    const QMimeData nothing;
    const QMimeData &held = data ? *data : nothing;
    const QString text = held.text();
    const Result<PackFile> file = readPack(held.hasFormat(levelType) ? held.data(levelType) : unwrapped(text).toUtf8());
    if (!file)
        return Failure{Text::tr("The clipboard holds no level: %1").arg(file.error())};
    return Clipping{file->pack, file->warnings,
                    held.hasFormat(leanType) ? std::optional(std::clamp(held.data(leanType).toInt(), -1, 1))
                                             : std::nullopt};
}

void copy(Easel &easel)
{
    const Document &document = easel.document();
    const QRect area = easel.selection().area();
    Pack pack = Pack::of(document.surface());
    pack.author = document.pack().author;
    auto *data = new QMimeData;
    if (easel.isArranging() && easel.arranger().object()) {
        pack.levels = {Level(Grid{1, 1})};
        pack.levels[0].objects = easel.arranger().chosenWithRiders();
    } else if (!area.isEmpty() && !takesObjects(easel)) {
        const Piece piece = Piece::of(document.surface(), area);
        pack.levels = {piece.tiles};
        data->setData(leanType, QByteArray::number(piece.lean));
    }
    data->setText(brickMap(pack.levels[0]));
    data->setData(levelType, packToJson(pack));
    QGuiApplication::clipboard()->setMimeData(data);
}

void cut(Easel &easel)
{
    copy(easel);
    if (easel.isArranging()) {
        easel.arranger().removeWithRiders();
        return;
    }
    Level left = erased(easel.document().surface(), easel.selection().areaOrAll(), Layer::Bricks);
    if (takesObjects(easel))
        left.objects.clear();
    easel.document().editSurface(Text::tr("Cut"), left);
}

Status paste(Easel &easel, const Clipping &clipping)
{
    const Level pasted = levelFor(easel.document().pack(), clipping.pack, 0);
    Piece piece = Piece::of(pasted);
    if (pasted.grid().size() == 1 && pasted.name.isEmpty() && pasted.settings == LevelSettings() &&
        countTiles(pasted).bricks == 0 && !pasted.objects.isEmpty()) {
        easel.chooseTool(Tool::Arrange);
        easel.arranger().add(pasted.objects);
    } else if (Level level = easel.document().surface(); !clipping.lean && countTiles(level).bricks == 0) {
        if (!pasted.objects.isEmpty())
            addObjects(level, pasted.objects);
        level.settings = level.settings == LevelSettings() ? pasted.settings : level.settings;
        level.setGrid(pasted.grid());
        level.placesDrops = level.placesDrops || pasted.placesDrops;
        level.name = level.name.isEmpty() ? pasted.name : level.name;
        level.author = pasted.author.isEmpty() ? level.author : pasted.author;
        easel.document().editSurface(Text::tr("Paste"), laidOn(level, piece, {}).level);
    } else {
        if (!pasted.objects.isEmpty())
            easel.arranger().add(pasted.objects);
        piece.lean = clipping.lean.value_or(piece.lean);
        easel.chooseTool(Tool::Select);
        easel.selection().paste(piece, {easel.cursor().column, easel.cursor().row});
    }
    return {};
}

Status pasteAsLevels(Easel &easel, const Clipping &clipping)
{
    QList<Level> levels;
    for (int i = 0; i < clipping.pack.levels.size(); ++i)
        levels << levelFor(easel.document().pack(), clipping.pack, i);
    return easel.document().insertLevels(Text::tr("Paste as new level"), levels);
}

} // namespace editor
