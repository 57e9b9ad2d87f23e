#include "core/sim/stage_contacts.h"

#include "core/level/enemies.h"

namespace {

bool isWithin(Vec a, Vec b, double distance)
{
    return dot(a - b, a - b) < distance * distance;
}

/// For what a ball need only touch, from whichever side and however it got there.
std::optional<Contact> touch(const Sweep &sweep, Vec centre, double radius)
{
    if (!isWithin(sweep.from, centre, radius + sweep.radius))
        return firstContact(sweep, centre, radius);
    const Vec away = sweep.from - centre;
    return Contact{0, dot(away, sweep.direction) < 0 ? normalized(away) : sweep.direction * -1};
}

bool isFree(const Arena &arena, Vec centre, double radius)
{
    const StageView &view = *arena.stage;
    for (int i = 0; i < int(view.poses.size()); ++i) {
        if (view.stage.actors[i].present && kindOf(view.stage.script->object(i).part).solid &&
            overlapsObject(view.stage, i, view.poses[i], centre, radius))
            return false;
    }
    return Box{radius, radius, field::width - radius, field::laneTop}.contains(centre) &&
           !arena.board.overlaps(centre, radius);
}

} // namespace

std::optional<BrickContact> contactInOwnFrame(const Stage &stage, int object, const Sweep &sweep, Sight sight)
{
    const Choreography::Role &role = stage.script->dance[object];
    const Part part = stage.script->object(object).part;
    if (part == Part::Group)
        return sweep.bounds().overlaps(role.extent) ? stage.boards[object].firstContact(sweep, sight) : std::nullopt;
    // A plate stops only a ball that is clear of it, on the side to which its arrows point.
    constexpr double slack = 1e-4;
    if (part == Part::Plate &&
        (sweep.from.y > 0 || sweep.direction.y <= 0 || role.extent.overlaps(sweep.from, sweep.radius - slack)))
        return std::nullopt;
    const std::optional<Contact> contact =
        part == Part::Plate ? firstContact(sweep, role.extent) : firstContact(sweep, {}, role.reach);
    return contact ? std::optional(BrickContact{*contact}) : std::nullopt;
}

Hit hitOn(const StageView &view, int object, const BrickContact &contact, Vec place)
{
    const Pose &pose = view.poses[object];
    const bool brick = view.stage.script->object(object).part == Part::Group;
    return {{contact.distance, pose.turned(contact.normal)},
            brick ? Hit::What::Brick : Hit::What::Object,
            brick ? Stage::numberOf(object, contact.square) : object,
            (place - view.posesBefore[object].toField(pose.toOwn(place))) * ticksPerSecond};
}

bool overlapsObject(const Stage &stage, int object, const Pose &pose, Vec centre, double radius)
{
    const Choreography::Role &role = stage.script->dance[object];
    const Object &described = stage.script->object(object);
    if (described.part == Part::Portal && isWithin(centre, described.to, role.reach + radius))
        return true;
    if (!isWithin(centre, pose.at, role.reach + radius))
        return false;
    if (described.part == Part::Group)
        return stage.boards[object].overlaps(pose.toOwn(centre), radius);
    return (described.part != Part::Plate && described.part != Part::Wind) ||
           role.extent.overlaps(pose.toOwn(centre), radius);
}

std::optional<Hit> firstStageHit(const Arena &arena, const Sweep &sweep, int passing)
{
    const StageView &view = *arena.stage;
    const Stage &stage = view.stage;
    std::optional<Hit> first;
    const auto isFirst = [&](const auto &contact) {
        return contact && (!first || contact->distance < first->distance);
    };
    const double range = sweep.reach + sweep.radius + contactGap;

    for (int i = 0; i < int(view.poses.size()); ++i) {
        const Object &object = stage.script->object(i);
        const Pose &pose = view.poses[i];
        const double reach = stage.script->dance[i].reach;
        if (!stage.actors[i].present || i == passing ||
            (object.part != Part::Portal && !isWithin(sweep.from, pose.at, reach + range)))
            continue;
        if (kindOf(object.part).solid) {
            const Sweep own{pose.toOwn(sweep.from), pose.unturned(sweep.direction), sweep.reach, sweep.radius};
            if (const auto contact = contactInOwnFrame(stage, i, own, arena.sight); isFirst(contact))
                first = hitOn(view, i, *contact, sweep.at(contact->distance));
        } else if (object.part == Part::Portal) {
            for (const auto &[entry, exit] : {std::pair(pose.at, object.to), std::pair(object.to, pose.at)}) {
                if (const auto contact = touch(sweep, entry, reach); isFirst(contact))
                    first = {*contact,
                             Hit::What::Object,
                             i,
                             {},
                             isFree(arena, exit, arena.board.ballRadius()) ? std::optional(exit) : std::nullopt};
            }
        } else if (object.part == Part::Gem ||
                   (object.part == Part::Switch && stage.actors[i].openUntil <= view.clock)) {
            if (const auto contact = touch(sweep, pose.at, reach); isFirst(contact))
                first = {*contact, Hit::What::Object, i};
        }
    }
    for (int i = 0; i < int(view.foes.size()); ++i) {
        const Foe &foe = view.foes[i];
        const double radius = kindOf(foe.kind).radius;
        if (!isWithin(sweep.from, foe.position, radius + range) || foe.hitsLeft == 0 ||
            view.clock <= foe.lastHit + stage.script->rules.recovery)
            continue;
        if (const auto contact = touch(sweep, foe.position, radius); isFirst(contact))
            first = {*contact, Hit::What::Foe, i};
    }
    return first;
}
