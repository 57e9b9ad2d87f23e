#pragma once

#include "core/level/level.h"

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
    void reset(const Pack &pack, int shown = 0);

    const Pack &pack() const { return m_pack; }
    /// The level on show, which is the one that edits apply to.
    const Level &level() const { return m_pack.levels.at(m_shown); }
    int shownIndex() const { return m_shown; }
    void showLevel(int index);

    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Whether a field holds text with a mistake, which is in no step. changed() makes the field drop it.
    bool hasUnappliedText = false;

    void editLevel(const QString &step, const Level &edited);

    /// For a field that is typed into: calls in a row with one name make one step. Each starts from the level as the
    /// first found it, so a size typed as "2", then "20", cuts nothing off.
    void reviseLevel(const QString &step, const std::function<void(Level &)> &revise);
    void revisePack(const QString &step, const QString &name, const QString &author);
    /// The next revision starts a step of its own.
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

private:
    class Step;
    struct Revision {
        QString step;
        Level base;
        int serial;
    };

    void beginRevision(const QString &step);
    void push(Step *step);
    void announce();

    Pack m_pack;
    int m_shown = 0;
    QUndoStack m_history;
    std::optional<Revision> m_revision;
    int m_revisions = 0;
    bool m_pushing = false;
    bool m_switched = false;
};

} // namespace editor
