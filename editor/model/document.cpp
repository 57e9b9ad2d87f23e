#include "editor/model/document.h"

#include "core/level/object_problems.h"

#include <QScopedValueRollback>

namespace editor {

namespace {

/// Puts `run` in the place of `count` items, and those in `run`.
template <typename Item>
void swapRun(QList<Item> &items, int first, int count, QList<Item> &run)
{
    const QList<Item> outgoing = items.mid(first, count);
    if (run.size() != count)
        items = items.first(first) + run + items.sliced(first + count);
    else
        std::ranges::copy(std::as_const(run), items.begin() + first);
    run = outgoing;
}

Pack textsOf(Pack pack)
{
    pack.levels = {};
    return pack;
}

} // namespace

/// Swaps a run of levels with their typed maps, and the pack's own texts, with its own. Undo and redo are the
/// same swap.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &text, int first, int count, QList<Level> levels)
        : QUndoCommand(text), texts(textsOf(document.m_pack)), typed(levels.size()), shownAfter(first),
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
        return texts == textsOf(pack) && m_levels == pack.levels.mid(m_first, m_count) &&
               typed == m_document.m_typed.mid(m_first, m_count);
    }

    Pack texts;
    QList<TypedMaps> typed;
    int shownAfter;
    int revision = -1;

private:
    void swap(int shown)
    {
        Pack &pack = m_document.m_pack;
        std::swap(pack, texts);
        pack.levels.swap(texts.levels);
        const bool resizes = m_levels.size() != m_count;
        const int count = std::exchange(m_count, int(m_levels.size()));
        swapRun(pack.levels, m_first, count, m_levels);
        swapRun(m_document.m_typed, m_first, count, typed);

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

void Document::reset(const Pack &pack, int shown, const QList<WaitingText> &waiting)
{
    m_pack = pack;
    if (m_pack.levels.isEmpty())
        m_pack.levels << Level();
    m_typed = QList<TypedMaps>(m_pack.levels.size());
    for (const WaitingText &text : waiting) {
        if (text.level >= 0 && text.level < m_typed.size())
            m_typed[text.level][int(text.layer)] = {text.text, false, text.mapBeforeEdits};
    }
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

void Document::paintGroup(int object)
{
    if (std::exchange(m_group, object) == object)
        return;
    m_groupCells = Level(level().objects.value(object).tiles);
    Q_EMIT surfaceSwitched();
    announce();
}

void Document::editSurface(const QString &step, const Level &edited)
{
    Level whole = m_group < 0 ? edited : level();
    if (m_group >= 0)
        whole.objects[m_group].tiles = edited.tiles();
    editLevel(step, whole);
}

bool Document::accepts(const Level &edited)
{
    const Status fine = edited.objects == level().objects ? Status() : checkObjects(edited);
    if (!fine)
        Q_EMIT refused(tr("Not applied: %1").arg(fine.error()));
    return bool(fine);
}

void Document::editLevel(const QString &step, const Level &edited)
{
    endRevision();
    if (edited != level() && accepts(edited))
        push(newEdit(step, edited));
}

void Document::reviseLevel(const QString &step, const std::function<void(Level &)> &revise)
{
    beginRevision(step);
    Level revised = m_revision->base;
    revise(revised);
    if (revised != level() && accepts(revised))
        push(newEdit(step, revised));
}

void Document::typeMap(Layer layer, const QString &text)
{
    const QString step = layer == Layer::Bricks ? tr("Edit brick map") : tr("Edit drop map");
    beginRevision(step);
    const Result<Level, MapFailure> typed = withMap(m_revision->base, layer, splitMap(text));
    const TypedMap old = typedMap(layer).value_or(TypedMap());
    if (typed && !old.mapBeforeEdits.isEmpty()) {
        // The text no longer says all of the level, so it gives way to the level's own map.
        Step *mend = newEdit(step, withEdits(*typed, layer, level(), old.mapBeforeEdits));
        mend->typed[0][int(layer)].reset();
        endRevision();
        push(mend);
        return;
    }
    if (!typed && old.applied) // So that one undo takes back just the slip.
        splitRevision();
    Step *typing = newEdit(step, typed ? *typed : level());
    typing->typed[0][int(layer)] = {text, bool(typed), old.mapBeforeEdits};
    push(typing);
}

QList<WaitingText> Document::waitingText() const
{
    QList<WaitingText> waiting;
    for (int index = 0; index < m_typed.size(); ++index) {
        for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
            if (const std::optional<TypedMap> &typed = m_typed[index][int(layer)]; typed && typed->waits())
                waiting << WaitingText{index, layer, typed->text, typed->mapBeforeEdits};
        }
    }
    return waiting;
}

void Document::discardText(const QList<WaitingText> &texts)
{
    auto *discard = new Step(*this, tr("Discard typed text"), 0, int(m_typed.size()), m_pack.levels);
    discard->typed = m_typed;
    discard->shownAfter = m_shown;
    for (const WaitingText &text : texts)
        discard->typed[text.level][int(text.layer)].reset();
    endRevision();
    push(discard);
}

void Document::revisePack(const QString &step, QString Pack::*member, const QString &text)
{
    beginRevision(step);
    auto *renaming = new Step(*this, step, m_shown, 0, {});
    renaming->texts.*member = text;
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
    if (level() != blank || m_typed.at(m_shown) != TypedMaps())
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
    move->typed = m_typed.mid(first, count);
    move->typed.move(m_shown - first, to - first);
    move->shownAfter = to;
    endRevision();
    push(move);
    showLevel(to); // Among equal levels a move is no step.
}

void Document::beginRevision(const QString &step)
{
    if (m_revision && m_revision->step == step)
        return;
    m_revision = Revision{step, level()};
    splitRevision();
}

Document::Step *Document::newEdit(const QString &step, const Level &edited)
{
    auto *edit = new Step(*this, step, m_shown, 1, {edited});
    for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
        std::optional<TypedMap> typed = typedMap(layer);
        if (!typed || !typed->waits())
            continue;
        if (typed->mapBeforeEdits.isEmpty() && mapOf(edited, layer) != mapOf(level(), layer))
            typed->mapBeforeEdits = mapOf(level(), layer);
        edit->typed[0][int(layer)] = typed;
    }
    return edit;
}

void Document::push(Step *step)
{
    if (step->changesNothing()) {
        delete step;
        return;
    }
    step->revision = m_revision ? m_revisions : -1;
    const QScopedValueRollback pushing(m_pushing, true);
    m_history.push(step);
}

void Document::announce()
{
    if (!m_pushing)
        endRevision();
    // When an object comes or goes, the group's index may have become another's.
    const bool leaves = std::exchange(m_objectCount, level().objects.size()) != level().objects.size() && m_group >= 0;
    if (leaves || m_switched) {
        m_group = -1;
        Q_EMIT surfaceSwitched();
    }
    if (m_group >= 0)
        m_groupCells = Level(level().objects[m_group].tiles);
    if (std::exchange(m_switched, false))
        Q_EMIT levelSwitched();
    Q_EMIT changed();
}

} // namespace editor
