#pragma once

#include "editor/model/document.h"
#include "editor/model/object_edits.h"

namespace editor {

/// The tool for objects: which one is chosen, the time at which they are shown, and the drag that is under way.
class Arranger : public QObject
{
    Q_OBJECT

public:
    explicit Arranger(Document &document);

    Document &document() const { return m_document; }
    /// -1 if none is.
    int chosen() const { return m_chosen; }
    const Object *object() const { return m_chosen < 0 ? nullptr : &m_document.level().objects[m_chosen]; }
    /// See handlesOf.
    int handle() const { return m_handle; }
    void choose(int object, int handle = 0);
    void chooseNext(int step);
    void chooseNextHandle();

    double seconds() const { return m_seconds; }
    int phase() const { return m_phase; }
    void showMoment(double seconds, int phase);

    /// The level with the drag so far.
    Level level() const;
    /// Where the chosen switch's wire can be picked up, or where it has been dragged to.
    std::optional<Vec> plug() const;

    /// Handles within `reach` come before objects.
    void press(Vec point, double reach);
    void dragTo(Vec point, bool fine);
    void release();
    bool isDragging() const { return m_drag.has_value(); }
    /// Backs out of the drag, else the choice. False if there was neither.
    bool cancel();

    void nudge(Vec direction, bool fine);
    void add(const QList<Object> &objects);
    QList<Object> chosenWithRiders() const;
    void duplicate();
    void centreOnCarrier();
    void removeWithRiders();
    /// The chosen point of its path, or else the object.
    void remove();
    /// After the chosen point, or else at the end; a little way on, if no place is given.
    void addPathPoint(std::optional<Vec> place = {});

Q_SIGNALS:
    /// Which object or handle is chosen, or the level.
    void choiceChanged();
    /// Anything that the canvas shows.
    void changed();

private:
    struct Drag {
        Vec from;
        Vec by;
        bool wires = false;
    };

    bool isOnPathPoint() const { return m_handle > 0 && m_handle <= object()->path.size(); }
    int objectUnder(Vec point) const;

    Document &m_document;
    int m_chosen = -1;
    int m_handle = 0;
    double m_seconds = 0;
    int m_phase = 0;
    std::optional<Drag> m_drag;
};

/// As if the level had been in this phase from its start.
std::vector<Pose> posesAt(const Level &level, double seconds, int phase);

} // namespace editor
