#pragma once

#include "editor/model/typed_map.h"

#include <QUndoStack>

#include <functional>

namespace editor {

/// The pack being edited, and its history. Every change is a named step that can be undone.
class Document : public QObject
{
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Starts afresh, with no history.
    void reset(const Pack &pack, int shown = 0, const QList<WaitingText> &waiting = {});

    const Pack &pack() const { return m_pack; }
    /// The level on show, which is the one that edits apply to.
    const Level &level() const { return m_pack.levels.at(m_shown); }
    int shownIndex() const { return m_shown; }
    void showLevel(int index);

    /// The cells that the tools work on: the level itself, or those of the group that is being painted.
    const Level &surface() const { return m_group < 0 ? level() : m_groupCells; }
    int paintedGroup() const { return m_group; }
    /// -1 goes back to the level's own cells.
    void paintGroup(int object);
    void editSurface(const QString &step, const Level &edited);

    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean() || !waitingText().isEmpty(); }

    const std::optional<TypedMap> &typedMap(Layer layer) const { return m_typed.at(m_shown)[int(layer)]; }
    QList<WaitingText> waitingText() const;
    void discardText(const QList<WaitingText> &texts);

    /// An edit that would put the objects past a limit is refused, here and below.
    void editLevel(const QString &step, const Level &edited);
    /// Whether an edit may cut so many bricks and drops off the grid. The window sets this, to ask.
    std::function<bool(int tiles)> mayCut = [](int) { return true; };

    /// For a field that is typed into: calls in a row with one name make one step. Each starts from the level as the
    /// first found it, so a size typed as "2", then "20", cuts nothing off.
    void reviseLevel(const QString &step, const std::function<void(Level &)> &revise);
    void revisePack(const QString &step, QString Pack::*member, const QString &text);
    /// A revision by one layer's map. Text with a mistake is kept beside the level, which stays as it is.
    void typeMap(Layer layer, const QString &text);
    /// The next revision is a step of its own, but still starts from the same level.
    void splitRevision() { ++m_revisions; }
    /// The next revision is a step of its own, and starts from the level as it is then.
    void endRevision() { m_revision.reset(); }

    /// After the level on show. Refused past the limit of a pack.
    Status insertLevels(const QString &step, const QList<Level> &levels);
    /// The same, or in place of the level on show if nothing has been done to that.
    Status adoptLevel(const QString &step, Level made);
    /// A pack's only level gives way to an empty one.
    void removeLevel();
    void moveLevel(int to);

Q_SIGNALS:
    /// The pack, or which level is on show.
    void changed();
    /// Comes before changed() when another level takes the place of the one on show.
    void levelSwitched();
    /// The same, and also when a group is entered or left.
    void surfaceSwitched();
    void refused(const QString &why);

private:
    class Step;
    struct Revision {
        QString step;
        Level base;
    };

    void beginRevision(const QString &step);
    Step *newEdit(const QString &step, const Level &edited);
    bool accepts(const Level &edited);
    void push(Step *step);
    void announce();

    Pack m_pack;
    QList<TypedMaps> m_typed = QList<TypedMaps>(1); ///< By level.
    int m_shown = 0;
    int m_group = -1;
    Level m_groupCells;
    qsizetype m_objectCount = 0;
    QUndoStack m_history;
    std::optional<Revision> m_revision;
    int m_revisions = 0;
    bool m_pushing = false;
    bool m_switched = false;
};

} // namespace editor
