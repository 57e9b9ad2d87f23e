#include "editor/model/document.h"

#include <QScopedValueRollback>

namespace editor {

/// Swaps a run of levels, and the pack's name and author, with its own. Undo and redo are the same swap.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &text, int first, int count, QList<Level> levels)
        : QUndoCommand(text), name(document.m_pack.name), author(document.m_pack.author), shownAfter(first),
          m_document(document), m_shownBefore(document.m_shown), m_first(first), m_count(count),
          m_levels(std::move(levels))
    {
    }

    void undo() override { swap(m_shownBefore); }
    void redo() override { swap(shownAfter); }
    int id() const override { return revision; }

    bool mergeWith(const QUndoCommand *) override
    {
        setObsolete(changesNothing());
        return true;
    }

    bool changesNothing() const
    {
        const Pack &pack = m_document.m_pack;
        return name == pack.name && author == pack.author && m_levels == pack.levels.mid(m_first, m_count);
    }

    QString name;
    QString author;
    int shownAfter;
    int revision = -1;

private:
    void swap(int shown)
    {
        Pack &pack = m_document.m_pack;
        pack.name.swap(name);
        pack.author.swap(author);
        const QList<Level> outgoing = pack.levels.mid(m_first, m_count);
        const bool resizes = m_levels.size() != m_count;
        if (resizes)
            pack.levels = pack.levels.first(m_first) + m_levels + pack.levels.sliced(m_first + m_count);
        else
            std::ranges::copy(std::as_const(m_levels), pack.levels.begin() + m_first);
        m_count = int(m_levels.size());
        m_levels = outgoing;

        shown = std::min(shown, int(pack.levels.size()) - 1);
        m_document.m_switched |= resizes || shown != m_document.m_shown;
        m_document.m_shown = shown;
    }

    Document &m_document;
    int m_shownBefore;
    int m_first;
    int m_count;
    QList<Level> m_levels;
};

Document::Document() : m_pack(Pack::of(Level()))
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::announce);
}

Document::~Document()
{
    m_history.disconnect();
}

void Document::reset(const Pack &pack, int shown)
{
    m_pack = pack;
    if (m_pack.levels.isEmpty())
        m_pack.levels << Level();
    m_shown = std::clamp(shown, 0, int(m_pack.levels.size()) - 1);
    m_switched = true;
    m_history.clear();
    if (m_switched) // An empty history reports nothing.
        announce();
}

void Document::showLevel(int index)
{
    if (index == m_shown || index < 0 || index >= m_pack.levels.size())
        return;
    m_shown = index;
    m_switched = true;
    announce();
}

void Document::editLevel(const QString &step, const Level &edited)
{
    endRevision();
    push(new Step(*this, step, m_shown, 1, {edited}));
}

void Document::reviseLevel(const QString &step, const std::function<void(Level &)> &revise)
{
    beginRevision(step);
    Level revised = m_revision->base;
    revise(revised);
    push(new Step(*this, step, m_shown, 1, {revised}));
}

void Document::revisePack(const QString &step, const QString &name, const QString &author)
{
    beginRevision(step);
    auto *renaming = new Step(*this, step, m_shown, 0, {});
    renaming->name = name;
    renaming->author = author;
    push(renaming);
}

Status Document::insertLevels(const QString &step, const QList<Level> &levels)
{
    if (m_pack.levels.size() + levels.size() > maxLevels)
        return tooManyLevels();
    endRevision();
    push(new Step(*this, step, m_shown + 1, 0, levels));
    return {};
}

Status Document::adoptLevel(const QString &step, Level made)
{
    Level blank;
    blank.world = made.world = level().world;
    if (level() != blank)
        return insertLevels(step, {made});
    editLevel(step, made);
    return {};
}

void Document::removeLevel()
{
    endRevision();
    push(new Step(*this, tr("Delete level"), m_shown, 1, QList<Level>(m_pack.levels.size() == 1 ? 1 : 0)));
}

void Document::moveLevel(int to)
{
    if (to < 0 || to >= m_pack.levels.size())
        return;
    const int first = std::min(to, m_shown);
    const int count = std::abs(to - m_shown) + 1;
    QList<Level> levels = m_pack.levels.mid(first, count);
    levels.move(m_shown - first, to - first);
    auto *move = new Step(*this, tr("Move level"), first, count, levels);
    move->shownAfter = to;
    endRevision();
    push(move);
    showLevel(to); // Among equal levels a move is no step.
}

void Document::beginRevision(const QString &step)
{
    if (!m_revision || m_revision->step != step)
        m_revision = Revision{step, level(), ++m_revisions};
}

void Document::push(Step *step)
{
    if (step->changesNothing()) {
        delete step;
        return;
    }
    step->revision = m_revision ? m_revision->serial : -1;
    const QScopedValueRollback pushing(m_pushing, true);
    m_history.push(step);
}

void Document::announce()
{
    if (!m_pushing)
        endRevision();
    if (std::exchange(m_switched, false))
        Q_EMIT levelSwitched();
    Q_EMIT changed();
}

} // namespace editor
