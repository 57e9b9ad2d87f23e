#include "editor/model/arranger.h"

#include "core/level/choreography.h"

namespace editor {
namespace {

constexpr double coarseStep = 10;

Vec snapped(Vec place, bool fine = false)
{
    const double step = fine ? 1 : coarseStep;
    return Vec{std::round(place.x / step), std::round(place.y / step)} * step;
}

} // namespace

std::vector<Pose> posesAt(const Level &level, double seconds, int phase)
{
    Moment moment{.secondsDescended = seconds};
    moment.secondsInPhase[phase] = seconds;
    std::vector<Pose> poses;
    Choreography(level.objects).place(moment, poses);
    return poses;
}

Arranger::Arranger(Document &document) : m_document(document)
{
    connect(&document, &Document::levelSwitched, this, [this] {
        m_chosen = -1;
        m_seconds = 0;
    });
    connect(&document, &Document::changed, this, [this] {
        m_phase = std::min(m_phase, int(m_document.level().phaseShares().size()));
        choose(m_chosen, m_handle);
    });
    connect(this, &Arranger::choiceChanged, this, &Arranger::changed);
}

void Arranger::choose(int object, int handle)
{
    m_chosen = object < m_document.level().objects.size() ? object : -1;
    m_handle = m_chosen >= 0 && handle < handlePlaces(*this->object()).size() ? handle : 0;
    m_drag.reset();
    Q_EMIT choiceChanged();
}

void Arranger::chooseNext(int step)
{
    if (const int count = int(m_document.level().objects.size()); count > 0)
        choose((std::max(m_chosen, step < 0 ? 0 : -1) + step + count) % count);
}

void Arranger::chooseNextHandle()
{
    choose(m_chosen, m_handle + 1);
}

void Arranger::showMoment(double seconds, int phase)
{
    m_seconds = seconds;
    m_phase = phase;
    Q_EMIT changed();
}

Level Arranger::level() const
{
    Level level = m_document.level();
    if (m_drag && !m_drag->wires)
        moveHandle(level, m_chosen, m_handle, m_drag->by);
    return level;
}

std::optional<Vec> Arranger::plug() const
{
    if (!object() || object()->part != Part::Switch)
        return std::nullopt;
    return object()->at + Vec{object()->size / 2 + coarseStep, 0} + (m_drag && m_handle == 0 ? m_drag->by : Vec());
}

int Arranger::objectUnder(Vec point) const
{
    return objectAt(m_document.level(), posesAt(m_document.level(), m_seconds, m_phase), point);
}

void Arranger::press(Vec point, double reach)
{
    m_drag.reset();
    const std::optional<Vec> wire = plug();
    const bool wires = wire && length(*wire - point) <= reach;
    const QList<Vec> places = object() ? handlePlaces(*object()) : QList<Vec>();
    int handle = int(places.size()) - 1;
    while (handle >= 0 && length(places[handle] - point) > reach)
        --handle;
    if (wires || handle >= 0) {
        choose(m_chosen, wires ? 0 : handle);
    } else {
        choose(objectUnder(point));
        if (object() && object()->part == Part::Portal && object()->extent().contains(point - object()->to))
            choose(m_chosen, int(object()->path.size()) + 1);
    }
    if (object())
        m_drag = Drag{point, {}, wires};
}

void Arranger::dragTo(Vec point, bool fine)
{
    if (!m_drag)
        return;
    // What is dragged off the canvas could not be dragged back.
    m_drag->by =
        snapped(Box{0, 0, field::width, field::laneTop}.nearestTo(point) - m_drag->from, fine || m_drag->wires);
    Q_EMIT changed();
}

void Arranger::release()
{
    if (!m_drag)
        return;
    Level edited = level();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (const int gate = objectUnder(drag.from + drag.by); drag.wires && gate >= 0 && gate != m_chosen)
        linkObjects(edited, m_chosen, &Object::opens, gate);
    m_document.editLevel(drag.wires ? tr("Wire switch") : tr("Move object"), edited);
    Q_EMIT changed();
}

bool Arranger::cancel()
{
    const bool had = m_chosen >= 0;
    choose(m_drag ? m_chosen : -1, m_handle);
    return had;
}

void Arranger::nudge(Vec direction, bool fine)
{
    if (!object())
        return;
    Level edited = m_document.level();
    moveHandle(edited, m_chosen, m_handle, direction * (fine ? 1 : coarseStep));
    m_document.editLevel(tr("Move object"), edited);
}

void Arranger::add(const QList<Object> &objects)
{
    Level edited = m_document.level();
    const int first = int(edited.objects.size());
    addObjects(edited, objects);
    m_document.editLevel(tr("Add object"), edited);
    choose(first);
}

QList<Object> Arranger::chosenWithRiders() const
{
    QList<Object> objects;
    for (const int index : object() ? withRiders(m_document.level(), m_chosen) : QList<int>())
        objects << m_document.level().objects[index];
    return objects;
}

void Arranger::duplicate()
{
    if (object())
        add(chosenWithRiders());
}

void Arranger::centreOnCarrier()
{
    Level edited = m_document.level();
    if (const int carrier = object() ? Choreography(edited.objects)[m_chosen].carrier : -1; carrier >= 0)
        moveHandle(edited, m_chosen, 0, edited.objects[carrier].at - object()->at);
    m_document.editLevel(tr("Move object"), edited);
}

void Arranger::removeWithRiders()
{
    Level edited = m_document.level();
    QList<int> gone = object() ? withRiders(edited, m_chosen) : QList<int>();
    std::ranges::sort(gone, std::greater());
    for (const int index : std::as_const(gone))
        edited.objects.removeAt(index);
    m_chosen = -1;
    m_document.editLevel(tr("Delete object"), edited);
}

void Arranger::remove()
{
    if (!object())
        return;
    Level edited = m_document.level();
    if (isOnPathPoint()) {
        edited.objects[m_chosen].path.removeAt(--m_handle);
    } else {
        renameObject(edited, m_chosen, {});
        edited.objects.removeAt(m_chosen);
        m_chosen = -1;
    }
    m_document.editLevel(m_chosen < 0 ? tr("Delete object") : tr("Delete path point"), edited);
}

void Arranger::addPathPoint(std::optional<Vec> place)
{
    if (!object() || object()->path.size() >= maxPathPoints)
        return;
    const int after = isOnPathPoint() ? m_handle : int(object()->path.size());
    const Vec last = handlePlaces(*object())[after];
    const Vec onward{last.x < field::width * 0.75 ? 100.0 : -100.0, after == 0 ? 0.0 : 30.0};
    Level edited = m_document.level();
    edited.objects[m_chosen].path.insert(after, farthestPlaces.nearestTo(place ? snapped(*place) : last + onward));
    m_document.editLevel(tr("Add path point"), edited);
    choose(m_chosen, after + 1);
}

} // namespace editor
